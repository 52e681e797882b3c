#pragma once

#include <QByteArray>
#include <QHash>

namespace twstats {

/// The streams at the top of an OLE compound file, [MS-CFB]. No size that the file states is trusted, so time and
/// memory stay in proportion to its length.
class CompoundFile {
public:
    explicit CompoundFile(QByteArray bytes);

    /// Letter case is ignored.
    bool contains(const QString& name) const { return m_streams.contains(name.toLower()); }
    QByteArray stream(const QString& name) const;

private:
    struct Entry {
        quint32 firstSector = 0;
        qsizetype size = 0;
    };
    /// Bytes cut into sectors, each of which names the one that follows it.
    struct Sectors {
        QByteArrayView bytes;
        qsizetype size = 0;
        QByteArray links;

        QByteArrayView at(quint32 sector) const;
        QByteArray chainFrom(quint32 first) const;
    };

    void readLinks();
    void readDirectory();

    QByteArray m_bytes;
    Sectors m_sectors;
    /// Its stream holds the small sectors, in which short streams are kept.
    Entry m_root;
    QHash<QString, Entry> m_streams;
};

} // namespace twstats
