#include "models/read/formats/SheetChoice.h"

#include "models/base/Match.h"

#include <QFileInfo>

namespace twstats {
namespace {

/// From worst to best.
enum class Promise { Empty, HiddenOther, Notes, HiddenTable, Description, Text, Table };

/// Agencies pack a list of the files and a list of the columns beside the data, and start a workbook with its contents.
bool describesOthers(const QString& name)
{
    const std::string file = squeezed(QFileInfo(name).fileName()).toStdString();
    const std::string sheet = squeezed(name.section(" › ", -1)).toStdString();
    return startsWithAny(file, {"manifest", "readme"}) || containsAny(file, {"schema"}) ||
           isAnyOf(sheet, {"目錄", "目次", "總目錄", "封面", "說明", "編製說明", "欄位說明", "contents", "cover"});
}

bool hasFigures(const RawColumn& column)
{
    return std::ranges::any_of(column.cells, [&](Cell cell) {
        if (decimal::is(cell))
            return true;
        const std::string_view text = column.texts[cell];
        return text.size() > 1 && text.front() != '0' &&
               text.find_first_not_of("0123456789.,-%") == std::string_view::npos &&
               text.find('-', 1) == std::string_view::npos && (isDigit(text.back()) || text.back() == '%');
    });
}

Promise promiseOf(const Sheet& sheet, const Grid& grid)
{
    constexpr Row longestNotes = 20;
    if (grid.columns.empty())
        return Promise::Empty;
    const bool isWide = grid.columns.size() > 1;
    const bool isTable = isWide && (grid.rowCount > longestNotes || std::ranges::any_of(grid.columns, hasFigures));
    if (sheet.isHidden)
        return isTable ? Promise::HiddenTable : Promise::HiddenOther;
    if (!isWide)
        return Promise::Notes;
    if (describesOthers(sheet.name))
        return Promise::Description;
    return isTable ? Promise::Table : Promise::Text;
}

} // namespace

Grid readLikeliestSheet(const Document& document, ReadContext& context)
{
    std::optional<Grid> chosen;
    std::pair<Promise, size_t> best;
    for (size_t index = 0; index < document.sheets().size() && best.first != Promise::Table; ++index) {
        const Sheet& sheet = document.sheets()[index];
        ReadReport report;
        report.sheet = int(index) + 1;
        ReadContext sheetContext{context.options, report, context.progress};
        Result<Grid> grid = attempt([&] { return document.read(index, sheetContext); });
        context.progress.check();
        // A sheet that would not have been chosen may be unreadable. Any other might be the table that is wanted.
        const bool isLast = index + 1 == document.sheets().size();
        if (!grid && ((!sheet.isHidden && !describesOthers(sheet.name)) || (isLast && !chosen)))
            fail(grid.error());
        if (!grid)
            continue;
        if (const std::pair promise(promiseOf(sheet, *grid), grid->columns.size()); !chosen || promise > best) {
            best = promise;
            chosen = std::move(*grid);
            context.report = std::move(report);
        }
    }
    return std::move(*chosen);
}

} // namespace twstats
