#include "models/read/structure/Lines.h"

#include <algorithm>

namespace twstats {
namespace {

/// Titles, headings and footnotes lie within this many rows of either end.
constexpr Row endRows = 300;
/// Up to this many cells, every row is judged.
constexpr size_t fewCells = 100'000;

/// Marks the rows that have words in the column which most surely holds values, as a later heading has.
void markWordsAmongValues(const Grid& grid, std::vector<uint8_t>& standsOut)
{
    const auto fewestTexts = [](const RawColumn& column) { return column.texts.size(); };
    const RawColumn* probe = nullptr;
    for (const RawColumn& column : grid.columns) {
        if ((probe == nullptr || fewestTexts(column) < fewestTexts(*probe)) && holdsFigures(column))
            probe = &column;
    }
    const bool hasFigures = probe != nullptr;
    if (!hasFigures)
        probe = &*std::ranges::min_element(grid.columns, {}, fewestTexts);
    constexpr uint32_t mostTexts = 100'000;
    if (probe->texts.size() > mostTexts)
        return;
    // Words that most rows could have are values. Among words, only the rare ones at the top may be a heading.
    const std::vector<uint32_t> uses = countEntries(probe->cells, probe->texts.size());
    std::vector<uint8_t> isWord(uses.size());
    std::vector<uint8_t> isSeen(uses.size());
    constexpr Row headingRows = 10;
    for (Row row = 0; row < (hasFigures ? grid.rowCount : headingRows); ++row) {
        const Cell entry = decimal::entryOr0(probe->cells[row]);
        if (isSeen[entry] != 0)
            continue;
        isSeen[entry] = 1;
        const CellShape shape = shapeOf(*probe, row);
        isWord[entry] = (shape == CellShape::Text || shape == CellShape::Period) && uses[entry] < grid.rowCount / 15;
    }
    for (Row row = 0; row < grid.rowCount; ++row)
        standsOut[row] |= isWord[decimal::entryOr0(probe->cells[row])];
}

std::vector<uint8_t> rowsToJudge(const Grid& grid, const std::vector<uint8_t>& filled)
{
    std::vector<uint8_t> judged(grid.rowCount, 1);
    if (grid.rowCount <= 2 * endRows || grid.rowCount * grid.columns.size() <= fewCells)
        return judged;
    std::fill(judged.begin() + endRows, judged.end() - endRows, 0);
    if (grid.keyed)
        return judged;
    std::vector<uint8_t> standsOut(grid.rowCount);
    // Where many rows have one cell, they are data that lacks its values.
    if (size_t(std::ranges::count(filled, 1)) * 4 < filled.size())
        std::ranges::transform(filled, standsOut.begin(), [](uint8_t count) { return count == 1; });
    markWordsAmongValues(grid, standsOut);
    constexpr Row surroundings = 4;
    const auto end = standsOut.end() - surroundings;
    for (auto at = standsOut.begin() + surroundings; (at = std::find(at, end, 1)) != end; ++at)
        std::fill_n(judged.begin() + (at - standsOut.begin()) - surroundings, 2 * surroundings + 1, 1);
    return judged;
}

} // namespace

std::vector<uint8_t> countFilled(const Grid& grid)
{
    std::vector<uint8_t> filled(grid.rowCount);
    const auto add = [](uint8_t count, Cell cell) { return std::min<uint8_t>(2, count + uint8_t(cell != emptyCell)); };
    // The ends are counted apart, since titles and notes would keep the middle from ever being done.
    const Row margin = std::min(endRows, grid.rowCount / 2);
    const std::array<Row, 4> bounds{0, margin, grid.rowCount - margin, grid.rowCount};
    for (size_t part = 0; part + 1 < bounds.size(); ++part) {
        const auto first = filled.begin() + bounds[part];
        const auto last = filled.begin() + bounds[part + 1];
        for (const RawColumn& column : grid.columns) {
            std::transform(first, last, column.cells.begin() + bounds[part], first, add);
            if (std::all_of(first, last, [](uint8_t count) { return count == 2; }))
                break;
        }
    }
    return filled;
}

std::vector<Line> linesToJudge(const Grid& grid)
{
    const std::vector<uint8_t> filled = countFilled(grid);
    const std::vector<uint8_t> judged = rowsToJudge(grid, filled);
    std::vector<Line> lines;
    bool followsData = false;
    for (Row row = 0; row < grid.rowCount; ++row) {
        if (filled[row] == 0 || judged[row] == 0) {
            followsData = followsData || filled[row] != 0;
            continue;
        }
        Line& line = lines.emplace_back(Line{row, {}, row > 0 && filled[row - 1] == 0, followsData});
        followsData = false;
        for (uint32_t column = 0; column < grid.columns.size(); ++column) {
            if (const CellShape shape = shapeOf(grid.columns[column], row); shape != CellShape::Empty)
                line.items.push_back({column, shape});
        }
    }
    // In a file with an empty row after every row, the gaps say nothing.
    constexpr size_t enoughToTell = 4;
    if (lines.size() >= enoughToTell &&
        size_t(std::ranges::count_if(lines, &Line::followsGap)) * 4 >= lines.size() * 3) {
        for (size_t at = 1; at < lines.size(); ++at)
            lines[at].followsGap = lines[at].row > lines[at - 1].row + 2;
    }
    return lines;
}

} // namespace twstats
