#include "models/read/formats/CompoundFile.h"

#include "models/read/formats/Archive.h"

#include <QtEndian>

namespace twstats {
namespace {

/// The offsets of fields.
namespace header {
constexpr qsizetype sectorShift = 30;
constexpr qsizetype firstDirectorySector = 48;
constexpr qsizetype shortestLongStream = 56;
constexpr qsizetype firstSmallLinkSector = 60;
constexpr qsizetype firstListSector = 68;
constexpr qsizetype linkSectors = 76;
constexpr qsizetype size = 512;
} // namespace header

namespace entry {
constexpr qsizetype type = 66;
constexpr qsizetype leftSibling = 68;
constexpr qsizetype rightSibling = 72;
constexpr qsizetype child = 76;
constexpr qsizetype firstSector = 116;
constexpr qsizetype streamSize = 120;
constexpr qsizetype size = 128;
} // namespace entry

constexpr qsizetype linkBytes = 4;
constexpr qsizetype smallSectorBytes = 64;

template <class T = quint32>
T fieldAt(QByteArrayView bytes, qsizetype offset)
{
    if (offset < 0 || offset + qsizetype(sizeof(T)) > bytes.size())
        failAsDamaged();
    return qFromLittleEndian<T>(bytes.data() + offset);
}

QString nameOf(QByteArrayView fields)
{
    constexpr qsizetype nameBytes = 64;
    QString name;
    for (qsizetype at = 0; at < nameBytes && fieldAt<quint16>(fields, at) != 0; at += 2)
        name += QChar(fieldAt<quint16>(fields, at));
    return name;
}

} // namespace

/// Empty past the end, as for the numbers that end a chain. Some programs leave the last sector short.
QByteArrayView CompoundFile::Sectors::at(quint32 sector) const
{
    const qsizetype start = std::min(sector * size, bytes.size());
    return bytes.sliced(start, std::min(size, bytes.size() - start));
}

QByteArray CompoundFile::Sectors::chainFrom(quint32 first) const
{
    QByteArray chain;
    for (quint32 sector = first; !at(sector).isEmpty(); sector = fieldAt(links, sector * linkBytes)) {
        chain += at(sector);
        if (const bool isLoop = chain.size() > bytes.size(); isLoop)
            failAsDamaged();
    }
    return chain;
}

CompoundFile::CompoundFile(QByteArray bytes) : m_bytes(std::move(bytes))
{
    const auto shift = fieldAt<quint16>(m_bytes, header::sectorShift);
    if ((shift != 9 && shift != 12) || m_bytes.size() < (qsizetype(1) << shift))
        failAsDamaged();
    m_sectors.size = qsizetype(1) << shift;
    m_sectors.bytes = QByteArrayView(m_bytes).sliced(m_sectors.size);
    readLinks();
    readDirectory();
}

/// The header lists the first sectors of links. Further lists fill a sector each, and end in the number of the next.
void CompoundFile::readLinks()
{
    const qsizetype wanted = (m_sectors.bytes.size() / m_sectors.size + 1) * linkBytes;
    QByteArrayView list = QByteArrayView(m_bytes).first(header::size).sliced(header::linkSectors);
    for (quint32 nextList = fieldAt(m_bytes, header::firstListSector);;) {
        for (qsizetype at = 0; at < list.size(); at += linkBytes) {
            const QByteArrayView links = m_sectors.at(fieldAt(list, at));
            if (links.isEmpty() || m_sectors.links.size() >= wanted)
                return;
            m_sectors.links += links;
        }
        list = m_sectors.at(nextList);
        if (list.size() < m_sectors.size)
            return;
        nextList = fieldAt(list, list.size() - linkBytes);
        list.chop(linkBytes);
    }
}

/// The entries of a storage form a tree of siblings. An embedded workbook has the same names, but in a storage below.
void CompoundFile::readDirectory()
{
    constexpr quint8 streamType = 2;
    const QByteArray directory = m_sectors.chainFrom(fieldAt(m_bytes, header::firstDirectorySector));
    const auto entryOf = [](QByteArrayView fields) {
        return Entry{fieldAt(fields, entry::firstSector), fieldAt(fields, entry::streamSize)};
    };
    m_root = entryOf(directory);
    std::vector<bool> isSeen(size_t(directory.size() / entry::size));
    for (std::vector<quint32> waiting{fieldAt(directory, entry::child)}; !waiting.empty();) {
        const quint32 number = waiting.back();
        waiting.pop_back();
        if (number >= isSeen.size() || isSeen[number])
            continue;
        isSeen[number] = true;
        const QByteArrayView fields = QByteArrayView(directory).sliced(number * entry::size, entry::size);
        waiting.insert(waiting.end(), {fieldAt(fields, entry::leftSibling), fieldAt(fields, entry::rightSibling)});
        if (fieldAt<quint8>(fields, entry::type) == streamType)
            m_streams.insert(nameOf(fields).toLower(), entryOf(fields));
    }
}

QByteArray CompoundFile::stream(const QString& name) const
{
    const Entry found = m_streams.value(name.toLower());
    QByteArray bytes;
    if (found.size >= fieldAt(m_bytes, header::shortestLongStream)) {
        bytes = m_sectors.chainFrom(found.firstSector);
    } else {
        const QByteArray pool = m_sectors.chainFrom(m_root.firstSector);
        const Sectors small{pool, smallSectorBytes,
                            m_sectors.chainFrom(fieldAt(m_bytes, header::firstSmallLinkSector))};
        bytes = small.chainFrom(found.firstSector);
    }
    if (bytes.size() < found.size)
        failAsDamaged();
    bytes.truncate(found.size);
    return bytes;
}

} // namespace twstats
