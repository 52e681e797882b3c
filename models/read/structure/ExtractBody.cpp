#include "models/read/structure/ExtractBody.h"

#include "models/read/structure/Captions.h"
#include "models/read/structure/ColumnNames.h"
#include "models/read/structure/Lines.h"
#include "models/read/structure/RaggedRows.h"
#include "models/read/structure/Sections.h"
#include "models/table/Table.h"

#include <algorithm>

namespace twstats {
namespace {

void reportSurroundings(const Grid& grid, const SheetTable& table, ReadReport& report)
{
    const Page& first = table.pages.front();
    const Row top = first.heading.empty() ? first.begin : first.heading.front();
    report.skipRows = int(top);
    report.headingRows = first.heading.empty() ? 0 : int(first.heading.back() + 1 - top);
    const Captions captions = readCaptions(grid, first);
    if (!captions.title.isEmpty())
        report.title = captions.title;
    report.unit = captions.units.value(0);
    for (const Row row : first.titles)
        report.notes.insert(report.titleCount++, grid.line(row));
    QSet<QString> seen(report.notes.begin(), report.notes.end());
    const auto addNote = [&](Row row) {
        if (const QString line = grid.line(row); !line.isEmpty() && !seen.contains(line)) {
            seen << line;
            report.notes << line;
        }
    };
    int repeats = 0;
    for (const Page& page : table.pages) {
        repeats += &page != &first ? int(page.heading.size()) : 0;
        std::ranges::for_each(page.titles, addNote);
        for (const auto& [row, role] : page.otherRows) {
            if (role == RowRole::Note)
                addNote(row);
        }
    }
    report.notes << grid.footnotes;
    if (repeats > 0)
        report.warnings.emplace_back(
            [repeats] { return Tr::tr("Skipped %Ln row(s) that repeat the heading.", nullptr, repeats); });
    if (first.heading.empty())
        report.warnings.emplace_back([] { return Tr::tr("There is no heading row, so the columns are numbered."); });
}

/// Moves the texts of a line onto the data row that they are part of.
void joinLabel(Grid& grid, Row line, Row row)
{
    for (RawColumn& column : grid.columns) {
        if (column.cells[line] == emptyCell ||
            (column.cells[row] != emptyCell && shapeOf(column, row) == CellShape::Figure))
            continue;
        std::string upper = column.text(std::min(line, row));
        const std::string lower = column.text(std::max(line, row));
        const bool isWrapped =
            upper.empty() || lower.empty() || (uchar(upper.back()) >= 0x80 && beginsIdeograph(lower.front()));
        column.cells[row] = column.cellFor(upper.append(isWrapped ? "" : " ").append(lower));
        if (line < row && line < column.styles.size()) {
            column.styles.resize(std::max<size_t>(column.styles.size(), row + 1));
            column.styles[row] = column.styles[line];
        }
    }
}

void joinWrappedLabels(Grid& grid, const SheetTable& table, const Rows& rows)
{
    for (const Page& page : table.pages) {
        for (const auto& [line, role] : page.otherRows) {
            const auto next = std::ranges::upper_bound(rows, line);
            if (role == RowRole::LabelEnd && next != rows.begin())
                joinLabel(grid, line, *(next - 1));
        }
        for (auto other = page.otherRows.rbegin(); other != page.otherRows.rend(); ++other) {
            const auto next = std::ranges::upper_bound(rows, other->first);
            if (other->second == RowRole::LabelStart && next != rows.end())
                joinLabel(grid, other->first, *next);
        }
    }
}

/// A merged label applies to each of its rows. A merged figure still counts once.
void fillMergedLabels(const Grid& grid, const SheetTable& table, Body& body)
{
    const size_t labelCount = grid.merges.empty() ? 0 : body.labelCount();
    for (const MergedRange& range : grid.merges) {
        if (range.bottom == range.top || range.left < table.left || range.left >= table.right)
            continue;
        const auto first = Row(std::ranges::lower_bound(body.sheetRows, range.top) - body.sheetRows.begin());
        const auto end = Row(std::ranges::upper_bound(body.sheetRows, range.bottom) - body.sheetRows.begin());
        BodyColumn& column = body.columns[range.left - table.left];
        if (end - first < 2 || body.sheetRows[first] != range.top)
            continue;
        const CellShape shape = shapeOf(column.raw, first);
        if (shape == CellShape::Text || shape == CellShape::Period ||
            (range.left - table.left < labelCount && column.holdsLabels())) {
            std::fill(column.raw.cells.begin() + first, column.raw.cells.begin() + end, column.raw.cells[first]);
            column.hasMergedLabels = true;
        }
    }
}

/// Drops the columns that only space others out. A name above such a column belongs to an unnamed neighbour.
void dropSpacers(Body& body, const std::vector<NamedColumn>& names)
{
    const auto isEmpty = [&](size_t column) {
        return std::ranges::all_of(body.columns[column].raw.cells, [](Cell cell) { return cell == emptyCell; });
    };
    std::vector<BodyColumn> kept;
    for (size_t column = 0; column < body.columns.size(); ++column) {
        const bool namesNext = column + 1 < names.size() && !names[column + 1].hasOwnName && !isEmpty(column + 1);
        if (!isEmpty(column) || (names[column].hasOwnName && !namesNext))
            kept.push_back(std::move(body.columns[column]));
        else if (names[column].hasOwnName)
            body.columns[column + 1].info = body.columns[column].info;
    }
    body.columns = std::move(kept);
}

using TakeColumn = std::function<RawColumn(size_t column, const Rows& rows)>;

/// `take` gives a column's cells; those of `rows` alone, or all.
Body assemble(Grid& grid, const SheetTable& table, const Rows& rows, std::vector<NamedColumn> names,
              const TakeColumn& take)
{
    joinWrappedLabels(grid, table, rows);
    std::vector<RawColumn> sections = sectionColumns(grid, table, rows);
    Body body{{}, {}, readCaptions(grid, table.pages.front()).units};
    for (size_t column = table.left; column < table.right; ++column)
        body.columns.push_back({take(column, rows), names[column - table.left].info, body.units.value(0)});
    if (body.columns.front().raw.cells.size() > rows.size())
        body.keepRows(rows);
    body.sheetRows = rows;
    fillMergedLabels(grid, table, body);
    dropSpacers(body, names);
    for (size_t level = sections.size(); level-- > 0;) {
        const QString number = level == 0 ? QString() : QString(" %1").arg(level + 1);
        body.addSections(std::move(sections[level]), "section" + number.trimmed(),
                         inBothLanguages([&] { return Tr::tr("Section") + number; }));
    }
    return body;
}

std::vector<NamedColumn> namesOf(const Grid& grid, const SheetTable& table)
{
    return nameColumns(spanHeading(grid, table), table.right - table.left);
}

} // namespace

Rows dataRows(const Grid& grid, const SheetTable& table)
{
    const auto columns = std::span(grid.columns).subspan(table.left, table.right - table.left);
    Rows rows;
    rows.reserve(table.pages.back().end - table.pages.front().begin);
    for (const Page& page : table.pages) {
        auto other = page.otherRows.begin();
        for (Row row = page.begin; row < page.end; ++row) {
            if (other != page.otherRows.end() && other->first == row)
                ++other;
            else if (std::ranges::any_of(columns,
                                         [&](const RawColumn& column) { return column.cells[row] != emptyCell; }))
                rows.push_back(row);
        }
    }
    return rows;
}

Body extractBody(Grid& grid, const SheetTable& table, ReadContext& context)
{
    reportSurroundings(grid, table, context.report);
    const TakeColumn copy = [&](size_t column, const Rows& rows) {
        RawColumn raw;
        for (const Row row : rows) {
            raw.cells.push_back(raw.cellFor(grid.columns[column].text(row)));
            raw.styles.push_back(grid.columns[column].style(row));
        }
        return raw;
    };
    std::vector<Body> continuations;
    continuations.reserve(table.continuations.size());
    for (const SheetTable& part : table.continuations)
        continuations.push_back(assemble(grid, part, dataRows(grid, part), namesOf(grid, part), copy));

    const Rows rows = dataRows(grid, table);
    std::vector<NamedColumn> names = namesOf(grid, table);
    if (table.right - table.left == grid.columns.size())
        reportRaggedRows(grid, table, rows, names, context);
    Body body = assemble(grid, table, rows, std::move(names),
                         [&](size_t column, const Rows&) { return std::move(grid.columns[column]); });
    for (Body& part : continuations)
        body.widen(std::move(part));
    return body;
}

} // namespace twstats
