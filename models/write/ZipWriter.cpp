#include "models/write/ZipWriter.h"

#include "models/base/Error.h"

#include <QIODevice>
#include <archive.h>
#include <archive_entry.h>

namespace twstats {

ZipWriter::ZipWriter(QIODevice& out) : m_archive(archive_write_new(), archive_write_free)
{
    // The device remembers a failed write, and knows the cause better.
    const auto toDevice = [](archive*, void* device, const void* bytes, size_t size) {
        static_cast<QIODevice*>(device)->write(static_cast<const char*>(bytes), qint64(size));
        return la_ssize_t(size);
    };
    check(archive_write_set_format_zip(m_archive.get()) == ARCHIVE_OK);
    // Some spreadsheets refuse the 64-bit extension, which a file of unknown size would otherwise get.
    check(archive_write_set_options(m_archive.get(), "zip:!zip64,zip:compression-level=2") == ARCHIVE_OK);
    check(archive_write_set_bytes_in_last_block(m_archive.get(), 1) == ARCHIVE_OK);
    check(archive_write_open(m_archive.get(), &out, nullptr, toDevice, nullptr) == ARCHIVE_OK);
}

void ZipWriter::startFile(const char* name)
{
    const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(), archive_entry_free);
    archive_entry_set_pathname(entry.get(), name);
    archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
    check(archive_write_header(m_archive.get(), entry.get()) == ARCHIVE_OK);
}

void ZipWriter::write(std::string_view bytes)
{
    check(archive_write_data(m_archive.get(), bytes.data(), bytes.size()) == la_ssize_t(bytes.size()));
}

void ZipWriter::finish()
{
    check(archive_write_close(m_archive.get()) == ARCHIVE_OK);
}

void ZipWriter::check(bool succeeded) const
{
    if (!succeeded)
        fail({[reason = QString(archive_error_string(m_archive.get()))] {
            return Tr::tr("It could not be written (%1).").arg(reason);
        }});
}

} // namespace twstats
