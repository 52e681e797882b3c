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
