#pragma once

#include "models/sources/net/Downloader.h"

#include <QDateTime>

namespace twstats {

/// The files of one dataset or address, as the publisher sent them.
struct SavedCopy {
    std::vector<Download> files;
    QDateTime fetched;
    /// Academic years that may exist but could not be had, or not be refreshed, and why.
    std::map<int, Name> failures;
    /// Every address that failed, for a download just made. Not saved.
    std::vector<Error> errors = {};
    /// False for a copy from a release that took the first page of a reply for all of it.
    bool hasAllPages = true;

    const Download* find(const QString& address) const;
    QByteArrayList bodies() const;
    bool isOlderThan(int days) const { return fetched.addDays(days) <= QDateTime::currentDateTime(); }
};

/// A copy is one file, replaced in one rename, so a kill or a second instance can never leave half of one.
/// Nothing that a server says has any part in its name.
class CopyStore {
public:
    /// Copies are kept apart by mirror, so that a mirror's file never passes for the publisher's.
    CopyStore(QString folder, QString mirror) : m_folder(std::move(folder)), m_mirror(std::move(mirror)) {}

    /// Nothing if there is no copy. Fails if it is damaged.
    std::optional<SavedCopy> load(const QString& key) const;
    void save(const QString& key, const SavedCopy& copy) const;
    void remove(const QString& key) const;
    QString pathOf(const QString& key) const;

private:
    QString m_folder;
    QString m_mirror;
};

} // namespace twstats
