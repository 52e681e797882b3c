#include "models/read/structure/Labels.h"

#include "models/read/structure/Look.h"
#include "models/values/PeriodParser.h"

#include <algorithm>
#include <set>

namespace twstats {
namespace {

bool isPeriodAt(const RawColumn& column, Row row)
{
    return parsePeriod(column.text(row)).period.isValid();
}

/// A lone cell may also be a row that lacks its values. Sections are told by standing over labels of another
/// kind, or over the same labels again.
bool headSections(const Grid& grid, const RawColumn& column, const Rows& heads, const std::vector<uint8_t>& isData)
{
    const auto firstData = Row(std::ranges::find(isData, 1) - isData.begin());
    if (heads.size() < 2 || heads.front() > firstData + 1)
        return false;
    std::set<std::string> firstLabels;
    size_t unlike = 0;
    for (const Row head : heads) {
        const auto next = Row(std::find(isData.begin() + head + 1, isData.end(), 1) - isData.begin());
        if (next == grid.rowCount || std::ranges::binary_search(heads, next))
            return false;
        firstLabels.insert(column.text(next));
        const Look look = lookOf(column, next);
        unlike += look == Look::Empty || (isPeriodAt(column, head) && look == Look::Text);
        if (parsePeriod(column.text(next)).form == ParsedPeriod::Form::MonthOnly)
            return false; // A year above its months, which typing handles.
    }
    return unlike == heads.size() || firstLabels.size() * 2 <= heads.size();
}

bool holdsLabels(const RawColumn& column)
{
    const auto first = std::ranges::find_if(column.cells, [](Cell cell) { return cell != emptyCell; });
    const auto row = Row(first - column.cells.begin());
    return first != column.cells.end() &&
           (lookOf(column, row) != Look::Figure || isPeriodAt(column, row) || column.text(row).starts_with('0'));
}

/// A label that was merged over its rows is never repeated right below itself, and leaves many blanks.
bool wasMerged(const RawColumn& column)
{
    size_t blanks = 0;
    Cell previous = emptyCell;
    for (const Cell cell : column.cells) {
        if (cell != emptyCell && cell == previous)
            return false;
        blanks += cell == emptyCell;
        previous = cell;
    }
    const bool startsAtTop = column.at(0) != emptyCell || column.at(1) != emptyCell;
    return startsAtTop && blanks * 4 >= column.cells.size() && holdsLabels(column);
}

} // namespace

std::optional<RawColumn> takeSections(const Grid& grid, const Rows& loneCells, std::vector<uint8_t>& isData)
{
    if (loneCells.empty())
        return {};
    const RawColumn& column = *std::ranges::find_if(
        grid.columns, [&](const RawColumn& candidate) { return candidate.cells[loneCells.front()] != emptyCell; });
    const bool byPeriod = isPeriodAt(column, loneCells.front());
    Rows heads = loneCells;
    std::erase_if(heads,
                  [&](Row row) { return column.cells[row] == emptyCell || isPeriodAt(column, row) != byPeriod; });
    if (!headSections(grid, column, heads, isData))
        return {};

    RawColumn sections;
    Cell section = emptyCell;
    auto head = heads.begin();
    for (Row row = 0; row < grid.rowCount; ++row) {
        if (head != heads.end() && row == *head) {
            section = sections.cellFor(column.text(*head++));
            isData[row] = 0;
        }
        sections.cells.push_back(section);
    }
    return sections;
}

size_t fillLabelsDown(std::vector<RawColumn>& columns)
{
    size_t count = 0;
    while (count < columns.size() && wasMerged(columns[count]))
        ++count;
    // The rows under one label are told apart by the next column.
    const auto tellsRowsApart = [](const RawColumn& column) {
        const bool countsUp = column.text(0) == "1" && column.text(1) == "2";
        return size_t(std::ranges::count(column.cells, emptyCell)) * 2 < column.cells.size() &&
               (countsUp || holdsLabels(column));
    };
    if (count == 0 || count == columns.size() || !tellsRowsApart(columns[count]))
        return 0;
    // From the right, so that each column still sees where the labels to its left change.
    for (size_t column = count; column-- > 0;) {
        std::vector<Cell>& cells = columns[column].cells;
        for (Row row = 1; row < cells.size(); ++row) {
            const auto startsAnew = [&](const RawColumn& left) { return left.cells[row] != emptyCell; };
            if (cells[row] == emptyCell && std::ranges::none_of(std::span(columns).first(column), startsAnew))
                cells[row] = cells[row - 1];
        }
    }
    return count;
}

} // namespace twstats
