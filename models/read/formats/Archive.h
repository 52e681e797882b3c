#pragma once

#include "models/base/Progress.h"
#include "models/read/formats/XmlParser.h"

#include <QStringList>

namespace twstats {

/// A ZIP file in memory, read through libarchive. Nothing is ever written to disk.
class Archive {
public:
    Archive(QByteArray bytes, Progress& progress);

    /// The files, with Big5 names decoded.
    const QStringList& names() const { return m_names; }
    /// Unpacks a block at a time. Fails if there is no such file.
    ByteSource open(const QString& name) const;
    QByteArray unpack(const QString& name) const;

private:
    QByteArray m_bytes;
    Progress& m_progress;
    QStringList m_names;
};

[[noreturn]] void failAsDamaged();

} // namespace twstats
