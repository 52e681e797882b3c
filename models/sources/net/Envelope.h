#pragma once

#include <QByteArray>
#include <QHash>
#include <QString>
#include <optional>

namespace twstats {

/// What a reply in JSON has around its records. Empty for any other reply.
struct Envelope {
    /// The single values, by their keys in lower case and without punctuation: "totalpage".
    QHash<QString, QString> values;
    /// The lengths of the lists that could hold records, by their paths.
    QHash<QString, qint64> lists;

    static Envelope of(const QByteArray& body);

    /// Under the first of these keys that has one.
    std::optional<qint64> number(const QStringList& keys) const;
    /// The path of the longest list.
    std::optional<QString> records() const;
    /// How many records there are on all pages, if it says so.
    std::optional<qint64> statedRows() const;
    /// A bare "total" or "count", which is that only in a reply that is known to have pages.
    std::optional<qint64> bareTotal() const { return number({"total", "count"}); }
    /// Whether it says that more pages follow, if it says either.
    std::optional<bool> statesMore() const;
    std::optional<qint64> statedPages() const;
    QString nextAddress() const;
};

/// A key or a parameter's name in the form in which they are compared.
QString plainKey(const QString& key);

/// The names that servers give to the size of a page, to the number of its first row, and to its own number.
const QStringList& pageSizeKeys();
const QStringList& offsetKeys();
const QStringList& pageNumberKeys();

} // namespace twstats
