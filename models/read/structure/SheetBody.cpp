#include "models/read/structure/SheetBody.h"

#include "models/base/Error.h"
#include "models/read/structure/ExtractBody.h"
#include "models/read/structure/Labels.h"
#include "models/read/structure/SideBySide.h"

namespace twstats {
namespace {

QString nameOf(const Grid& grid, const SheetTable& table)
{
    const Page& page = table.pages.front();
    QString name = table.right - table.left == grid.columns.size() ? readCaptions(grid, page).title : QString();
    const Row row = page.heading.empty() ? page.begin : page.heading.front();
    for (size_t column = table.left; column < table.right && (name.isEmpty() || name.endsWith(' ')); ++column)
        name += toQString(grid.columns[column].text(row)) + ' ';
    constexpr qsizetype longest = 40;
    return name.simplified().left(longest);
}

/// The first table, unless it is a mere scrap beside the largest.
size_t chooseTable(const std::vector<SheetTable>& tables, int wanted)
{
    const int count = int(tables.size());
    if (wanted > count)
        fail({[=] { return Tr::tr("There is no table %1: the sheet has %2.").arg(wanted).arg(count); }});
    if (wanted > 0)
        return size_t(wanted - 1);
    const auto rowsOf = [](const SheetTable& table) {
        size_t rows = 0;
        for (const Page& page : table.pages)
            rows += page.end - page.begin - page.otherRows.size();
        return rows;
    };
    const size_t most = rowsOf(*std::ranges::max_element(tables, {}, rowsOf));
    constexpr size_t scrapRows = 3;
    const auto isScrap = [&](const SheetTable& table) {
        return rowsOf(table) <= scrapRows && rowsOf(table) * 5 < most;
    };
    return size_t(std::ranges::find_if_not(tables, isScrap) - tables.begin());
}

} // namespace

SheetBody readSheet(Grid grid, ReadContext& context)
{
    if (grid.columns.empty())
        fail({[] { return Tr::tr("It is empty."); }, [] { return Tr::tr("Download or save it again."); }});
    const std::vector<SheetTable> tables = findTables(grid, context);
    const size_t chosen = chooseTable(tables, context.options.table);
    ReadReport& report = context.report;
    for (const SheetTable& table : tables)
        report.tables << nameOf(grid, table);
    report.table = int(chosen) + 1;
    if (tables.size() > 1 && context.options.table <= 0)
        report.warnings.emplace_back([count = tables.size(), number = report.table] {
            return Tr::tr("The sheet holds %1 tables, and only table %2 was read. Choose another with --table.")
                .arg(count)
                .arg(number);
        });
    SheetBody sheet{{}, readCaptions(grid, tables[chosen].pages.front())};
    sheet.body = extractBody(grid, tables[chosen], context);
    if (sheet.body.columns.empty() || sheet.body.rowCount() == 0)
        fail({[] { return Tr::tr("It has a heading but no rows."); },
              [] { return Tr::tr("Download or save it again."); }});
    if (grid.keyed)
        return sheet;
    gatherLabels(sheet.body);
    foldBlocks(sheet.body);
    return sheet;
}

} // namespace twstats
