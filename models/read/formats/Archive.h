#pragma once

#include "models/base/Progress.h"
#include "models/read/formats/XmlParser.h"

#include <QHash>
#include <QStringList>

#include <memory>

struct archive;

namespace twstats {

/// A ZIP file in memory, read through libarchive. Nothing is ever written to disk. For one thread at a time.
class Archive {
public:
    Archive(QByteArray bytes, Progress& progress);

    /// The files, with Big5 names decoded.
    const QStringList& names() const { return m_names; }
    bool contains(const QString& name) const { return m_places.contains(name.toLower()); }
    /// Unpacks a block at a time. Letter case is ignored. Fails if there is no such file.
    ByteSource open(const QString& name) const { return open(m_places.value(name.toLower(), -1)); }
    /// By its place in names(). Files that are taken in that order cost one pass over the archive together.
    QByteArray unpack(qsizetype place) const;

private:
    ByteSource open(qsizetype place) const;

    QByteArray m_bytes;
    Progress& m_progress;
    QStringList m_names;
    QHash<QString, qsizetype> m_places;
    /// libarchive only goes forward, and reads the whole directory when it starts, so the last reader is kept.
    mutable std::shared_ptr<archive> m_reader;
    mutable qsizetype m_nextPlace = 0;
};

[[noreturn]] void failAsDamaged();

} // namespace twstats
