#include "models/read/structure/RaggedRows.h"

#include "models/base/Error.h"
#include "models/read/structure/CellShape.h"

#include <algorithm>

namespace twstats {
namespace {

/// Nothing here can put such a cell together again, so the answer only says that the file is as it should be.
Doubt splitCell(Row row)
{
    return {[row] {
                return Tr::tr(
                           "Row %1 has more cells than the heading. If a comma inside a number or a name split a "
                           "cell, put that cell in quotation marks and open the file again. Is the row right as it is?")
                    .arg(row + 1);
            },
            {{[] { return Tr::tr("Yes: every comma starts a new cell"); }, {.separator = ","}, "--separator ,"}}};
}

} // namespace

void reportRaggedRows(const Grid& grid, const SheetTable& table, const Rows& rows,
                      const std::vector<NamedColumn>& names, ReadContext& context)
{
    const auto lastNamed =
        std::find_if(names.rbegin(), names.rend(), [](const NamedColumn& name) { return !name.info.id.isEmpty(); });
    const size_t expected = table.pages.front().heading.empty() ? names.size() : size_t(names.rend() - lastNamed);
    // In a sheet saved as text the heading has as many fields as the rows, even where it names no column.
    size_t headingFields = 0;
    for (const Grid::Width& width : grid.widths) {
        if (width.from < table.pages.front().begin)
            headingFields = width.fields;
    }
    Rows shortRows;
    Rows longRows;
    bool splitsNumber = false;
    for (size_t at = 0; at < grid.widths.size(); ++at) {
        const size_t fields = grid.widths[at].fields;
        const Row end = at + 1 < grid.widths.size() ? grid.widths[at + 1].from : grid.rowCount;
        if (fields == expected || (fields > expected && (fields == headingFields || expected >= grid.columns.size())))
            continue;
        for (auto row = std::ranges::lower_bound(rows, grid.widths[at].from); row != rows.end() && *row < end; ++row) {
            if (fields < expected) {
                shortRows.push_back(*row);
            } else if (grid.columns[expected].cells[*row] != emptyCell) {
                longRows.push_back(*row);
                splitsNumber = splitsNumber || shapeOf(grid.columns[expected], *row) == CellShape::Figure;
            }
        }
    }
    constexpr size_t enoughToJudge = 5;
    if (grid.unfinishedLine > 0 && shortRows == Rows{grid.rowCount - 1} && rows.size() > enoughToJudge)
        fail({[] { return Tr::tr("The last row stops part of the way through."); },
              [] {
                  return Tr::tr(
                      "The file may be cut off: download it again. If it is whole, add a line break at its end.");
              },
              grid.unfinishedLine});
    ReadReport& report = context.report;
    if (!shortRows.empty())
        report.warnings.emplace_back([count = int(shortRows.size()), first = shortRows.front() + 1] {
            return Tr::tr("Kept %Ln row(s) with fewer cells than the heading; the first is row %1.", nullptr, count)
                .arg(first);
        });
    if (!longRows.empty())
        report.warnings.emplace_back([count = int(longRows.size()), first = longRows.front() + 1] {
            return Tr::tr("Kept %Ln row(s) with more cells than the heading; the first is row %1.", nullptr, count)
                .arg(first);
        });
    if (splitsNumber && report.separator == "," && context.options.separator.isEmpty())
        report.doubts.push_back(splitCell(longRows.front()));
}

} // namespace twstats
