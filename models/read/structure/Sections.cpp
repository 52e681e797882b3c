#include "models/read/structure/Sections.h"

#include "models/read/meaning/Words.h"

#include <algorithm>

namespace twstats {
namespace {

constexpr size_t mostLevels = 3;

struct SectionLine {
    std::string text;
    size_t column = 0;
    Row row = 0;
};
/// Section lines that follow each other, and the first data row below them.
struct Opening {
    std::vector<SectionLine> lines;
    size_t start = 0;
};

std::vector<Opening> findOpenings(const Grid& grid, const SheetTable& table, const Rows& rows)
{
    std::vector<Opening> openings;
    for (const Page& page : table.pages) {
        RowRole before = RowRole::Data;
        for (const auto& [row, role] : page.otherRows) {
            size_t column = table.left;
            while (column < table.right && grid.columns[column].cells[row] == emptyCell)
                ++column;
            const auto start = size_t(std::ranges::upper_bound(rows, row) - rows.begin());
            const bool isSameOpening = !openings.empty() && openings.back().start == start;
            const bool endsSection = role == RowRole::LabelEnd && before == RowRole::Section && isSameOpening;
            before = role;
            if (column == table.right || (role != RowRole::Section && !endsSection))
                continue;
            if (!isSameOpening)
                openings.push_back({{}, start});
            std::vector<SectionLine>& lines = openings.back().lines;
            if (endsSection || lines.size() == mostLevels)
                lines.back().text += ' ' + grid.columns[column].text(row);
            else
                lines.push_back({grid.columns[column].text(row), column, row});
        }
    }
    return openings;
}

/// A section whose rows are indented ends at the first that is not. The last one ends at the table's only grand total.
size_t endOf(const Grid& grid, const SectionLine& line, const Rows& rows, size_t start, size_t next)
{
    const RawColumn& labels = grid.columns[line.column];
    const auto isDeeper = [&](size_t at) {
        return labels.cells[rows[at]] == emptyCell || labels.style(rows[at]).indent > labels.style(line.row).indent;
    };
    size_t end = start;
    while (end < next && isDeeper(end))
        ++end;
    // A subtotal that closes the section may stand as far left as its name.
    if (end > start && end < next && totalWord(labels.text(rows[end])) != TotalWord::Certain)
        return end;
    const Cell last = labels.cells[rows[next - 1]];
    const bool endsInGrandTotal = next == rows.size() && start > 0 &&
                                  isWord("grand-total", keyword(labels.text(rows[next - 1]))) &&
                                  std::ranges::count_if(rows, [&](Row row) { return labels.cells[row] == last; }) == 1;
    return endsInGrandTotal ? next - 1 : next;
}

RawColumn pageSections(const SheetTable& table, const Rows& rows)
{
    RawColumn sections;
    for (const Page& page : table.pages) {
        const auto end = size_t(std::ranges::lower_bound(rows, page.end) - rows.begin());
        sections.cells.resize(end, sections.cellFor(page.section.toStdString()));
    }
    return sections;
}

} // namespace

std::vector<RawColumn> sectionColumns(const Grid& grid, const SheetTable& table, const Rows& rows)
{
    const std::vector<Opening> openings = findOpenings(grid, table, rows);
    size_t levels = 0;
    for (const Opening& opening : openings)
        levels = std::max(levels, opening.lines.size());
    std::vector<RawColumn> columns(levels);
    for (RawColumn& column : columns)
        column.cells.resize(rows.size());
    // Lines that follow each other open sections inside each other, and replace as many of the innermost.
    std::vector<Cell> current(levels);
    for (size_t at = 0; at < openings.size(); ++at) {
        const Opening& opening = openings[at];
        const size_t next = at + 1 < openings.size() ? openings[at + 1].start : rows.size();
        const size_t first = levels - opening.lines.size();
        for (size_t level = first; level < levels; ++level)
            current[level] = columns[level].cellFor(opening.lines[level - first].text);
        if (opening.start == next)
            continue;
        const size_t end = endOf(grid, opening.lines.back(), rows, opening.start, next);
        for (size_t level = 0; level < levels; ++level)
            std::fill_n(columns[level].cells.begin() + qsizetype(opening.start),
                        (level + 1 == levels ? end : next) - opening.start, current[level]);
    }
    if (!table.pages.back().section.isEmpty())
        columns.insert(columns.begin(), pageSections(table, rows));
    return columns;
}

} // namespace twstats
