#include "models/read/formats/CompoundFile.h"

#include "models/read/formats/Archive.h"

#include <QScopeGuard>
#include <libbfio.h>
#include <libolecf.h>

namespace twstats {

std::optional<QByteArray> compoundFileStream(const QByteArray& file, std::string_view name)
{
    // Some programs leave the last sector short, which Excel accepts and libolecf does not.
    constexpr qsizetype largestSector = 4096;
    QByteArray padded = file + QByteArray(largestSector - file.size() % largestSector, '\0');

    libbfio_handle_t* memory = nullptr;
    libolecf_file_t* compound = nullptr;
    libolecf_item_t* item = nullptr;
    const auto release = qScopeGuard([&] {
        libolecf_item_free(&item, nullptr);
        libolecf_file_free(&compound, nullptr);
        libbfio_handle_free(&memory, nullptr);
    });
    libbfio_memory_range_initialize(&memory, nullptr);
    libbfio_memory_range_set(memory, reinterpret_cast<uint8_t*>(padded.data()), size_t(padded.size()), nullptr);
    libolecf_file_initialize(&compound, nullptr);
    if (libolecf_file_open_file_io_handle(compound, memory, LIBOLECF_OPEN_READ, nullptr) != 1)
        failAsDamaged();
    if (libolecf_file_get_item_by_utf8_path(compound, reinterpret_cast<const uint8_t*>(name.data()), name.size(), &item,
                                            nullptr) != 1)
        return {};
    uint32_t size = 0;
    if (libolecf_item_get_size(item, &size, nullptr) != 1 || size > file.size())
        failAsDamaged();
    QByteArray bytes(size, '\0');
    if (libolecf_stream_read_buffer(item, reinterpret_cast<uint8_t*>(bytes.data()), size, nullptr) != qint64(size))
        failAsDamaged();
    return bytes;
}

} // namespace twstats
