#include "models/read/formats/Archive.h"
#include "models/read/formats/Readers.h"
#include "models/read/formats/SheetGrid.h"
#include "models/read/formats/XlsRecords.h"

#include <QTemporaryFile>
#include <freexl.h>

namespace twstats {
namespace {

using Handle = std::shared_ptr<const void>;

Grid readSheet(const Handle& book, unsigned short index, XlsCells cells, ReadContext& context)
{
    unsigned rows = 0;
    unsigned short columns = 0;
    if (freexl_select_active_worksheet(book.get(), index) != FREEXL_OK ||
        freexl_worksheet_dimensions(book.get(), &rows, &columns) != FREEXL_OK)
        failAsDamaged();
    for (unsigned row = 0; row < rows; ++row) {
        context.progress.check();
        for (unsigned short column = 0; column < columns; ++column) {
            FreeXL_CellValue cell{};
            if (freexl_get_cell_value(book.get(), row, column, &cell) == FREEXL_OK &&
                (cell.type == FREEXL_CELL_TEXT || cell.type == FREEXL_CELL_SST_TEXT) &&
                cell.value.text_value != nullptr)
                cells.emplace(std::pair(row, column), cell.value.text_value);
        }
    }
    SheetGrid grid;
    for (const auto& [place, text] : cells) {
        if (text == "#FORMULA")
            grid.putUncomputed(place.first, place.second);
        else
            grid.put(place.first, place.second, text);
    }
    return grid.take(context.report);
}

} // namespace

std::vector<Sheet> xlsSheets(const QByteArray& bytes)
{
    // Both libraries open only a named file.
    const auto file = std::make_shared<QTemporaryFile>();
    if (!file->open() || file->write(bytes) != bytes.size() || !file->flush())
        fail({[reason = file->errorString()] { return Tr::tr("It could not be read (%1).").arg(reason); }});
    const auto cells = std::make_shared<std::vector<XlsCells>>(cellsBeyondFreeXl(file->fileName()));

    const void* opened = nullptr;
    const int status = freexl_open(QFile::encodeName(file->fileName()).constData(), &opened);
    const Handle book(opened, [file](const void* handle) { freexl_close(handle); });
    if (status != FREEXL_OK)
        failAsDamaged();

    std::vector<Sheet> sheets;
    for (size_t at = 0; at < cells->size(); ++at) {
        const auto index = static_cast<unsigned short>(at);
        const char* name = nullptr;
        if (freexl_get_worksheet_name(book.get(), index, &name) == FREEXL_OK)
            sheets.push_back({QString::fromUtf8(name), [book, cells, index](ReadContext& context) {
                                  return readSheet(book, index, (*cells)[index], context);
                              }});
    }
    return sheets;
}

} // namespace twstats
