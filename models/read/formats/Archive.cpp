#include "models/read/formats/Archive.h"

#include "models/base/Text.h"
#include "models/read/Encoding.h"
#include "models/read/Limits.h"

#include <archive.h>
#include <archive_entry.h>

#include <memory>

namespace twstats {
namespace {

using Handle = std::shared_ptr<archive>;

Handle openArchive(const QByteArray& bytes)
{
    Handle handle(archive_read_new(), archive_read_free);
    archive_read_support_format_zip_seekable(handle.get());
    if (archive_read_open_memory(handle.get(), bytes.constData(), size_t(bytes.size())) != ARCHIVE_OK)
        failAsDamaged();
    return handle;
}

/// Null after the last.
archive_entry* nextFile(const Handle& handle)
{
    archive_entry* entry = nullptr;
    int status = ARCHIVE_OK;
    do {
        status = archive_read_next_header(handle.get(), &entry);
        if (status < ARCHIVE_WARN)
            failAsDamaged();
    } while (status != ARCHIVE_EOF && archive_entry_filetype(entry) != AE_IFREG);
    return status == ARCHIVE_EOF ? nullptr : entry;
}

/// ZIP does not say how names are encoded unless it is UTF-8, so they are read as a text file would be.
QStringList decodeNames(const QByteArrayList& names)
{
    constexpr qsizetype sampleBytes = 65536;
    QByteArray sample;
    for (const QByteArray& name : names) {
        if (sample.size() < sampleBytes && std::ranges::any_of(name, [](char c) { return uchar(c) >= 0x80; }))
            sample += name + '\n';
    }
    // A name only labels a sheet, so one that is in doubt is shown as Big5, and one that does not decode as it is.
    const QString encoding = detectEncoding(viewOf(sample)).value_or("Big5");
    QStringList decoded;
    for (const QByteArray& name : names) {
        const auto text = attempt([&] { return Decoder(encoding).decode(viewOf(name)); });
        decoded << toQString(text ? *text : viewOf(name)).replace('\\', '/');
    }
    return decoded;
}

} // namespace

void failAsDamaged()
{
    fail({[] { return Tr::tr("The workbook or archive is damaged, cut off, or locked with a password."); },
          [] { return Tr::tr("Download it again, or save it again without a password."); }});
}

Archive::Archive(QByteArray bytes, Progress& progress) : m_bytes(std::move(bytes)), m_progress(progress)
{
    const Handle handle = openArchive(m_bytes);
    QByteArrayList names;
    qint64 unpacked = 0;
    while (archive_entry* entry = nextFile(handle)) {
        // There is no name where the system's locale cannot spell it.
        const char* name = archive_entry_pathname(entry);
        names << (name != nullptr ? QByteArray(name) : QByteArray::number(names.size() + 1));
        unpacked += std::clamp<qint64>(archive_entry_size(entry), 0, limits::fileBytes + 1);
        if (unpacked > limits::fileBytes)
            limits::refuse(limits::Limit::FileBytes);
        if (size_t(names.size()) > limits::archiveEntries)
            limits::refuse(limits::Limit::ArchiveEntries);
    }
    m_names = decodeNames(names);
    for (qsizetype place = m_names.size(); place-- > 0;)
        m_places.insert(m_names[place].toLower(), place);
}

ByteSource Archive::open(qsizetype place) const
{
    // Taken out while it moves, so that a reader that has failed is not kept.
    Handle handle = std::exchange(m_reader, {});
    if (handle.use_count() != 1 || place < m_nextPlace) {
        handle = openArchive(m_bytes);
        m_nextPlace = 0;
    }
    archive_entry* entry = nullptr;
    for (; m_nextPlace <= place; ++m_nextPlace)
        entry = nextFile(handle);
    if (entry == nullptr)
        failAsDamaged();
    m_reader = handle;
    return [this, handle, size = archive_entry_size(entry), done = qint64(0)](std::string& out) mutable {
        // One byte more than is left shows a file that is longer than it says.
        const auto blockBytes = size_t(std::clamp<qint64>(size - done, 0, qint64(256) * 1024) + 1);
        m_progress.check();
        m_progress.report(done, size);
        const size_t start = out.size();
        out.resize(start + blockBytes);
        const la_ssize_t count = archive_read_data(handle.get(), &out[start], blockBytes);
        done += count;
        if (count < 0 || done > size) {
            m_reader.reset();
            failAsDamaged();
        }
        out.resize(start + size_t(count));
        return count > 0;
    };
}

QByteArray Archive::unpack(qsizetype place) const
{
    const ByteSource source = open(place);
    QByteArray bytes;
    for (std::string block; source(block); block.clear())
        bytes.append(block.data(), qsizetype(block.size()));
    return bytes;
}

} // namespace twstats
