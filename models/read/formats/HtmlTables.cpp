#include "models/read/formats/HtmlTables.h"

#include "models/base/Progress.h"

#include <set>

namespace twstats {
namespace {

std::string textOf(RowOfCells cells)
{
    std::string text;
    for (const HtmlCell& cell : cells)
        text += squeezed(cell.text) + '\n';
    return text;
}

bool isFigure(const HtmlCell& cell)
{
    const std::string_view text = trimmed(cell.text);
    return !cell.isLink && std::ranges::any_of(text, isDigit) &&
           text.find_first_not_of("0123456789,.%+-") == std::string_view::npos &&
           text.find('-', 1) == std::string_view::npos && std::ranges::count(text, '.') < 2;
}

/// What tells a table of data from one that lays a page out, or from the details of an error.
struct BlockShape {
    /// Those with at least two cells that are not links, and those with at least three.
    int rows = 0;
    int wideRows = 0;
    int mostFiguresInColumn = 0;
    /// The texts of the rows above the first with a figure.
    std::set<std::string> headings;
    /// The texts before the figures in the first rows that have any.
    std::vector<std::string> labels;

    explicit BlockShape(const HtmlBlock& block)
    {
        constexpr size_t mostHeadings = 8;
        constexpr size_t mostLabels = 4;
        std::map<int, int> figures;
        for (const RowOfCells row : rowsOf(block)) {
            checkCancelled();
            const auto plain = std::ranges::count(row, false, &HtmlCell::isLink);
            rows += int(plain >= 2 || (row.size() >= 2 && std::ranges::any_of(row, isFigure)));
            wideRows += int(plain >= 3);
            for (const HtmlCell& cell : row) {
                if (row.size() >= 2 && isFigure(cell))
                    mostFiguresInColumn = std::max(mostFiguresInColumn, ++figures[cell.column]);
            }
            if (const auto figure = std::ranges::find_if(row.subspan(1), isFigure);
                figure != row.end() && labels.size() < mostLabels)
                labels.push_back(textOf(row.first(size_t(figure - row.begin()))));
            if (row.size() >= 2 && figures.empty() && headings.size() < mostHeadings)
                headings.insert(textOf(row));
        }
    }

    bool holdsData() const
    {
        // An error page lists names and values, of which a few are numbers: a code, a port.
        const bool hasFigures = mostFiguresInColumn >= 2 && mostFiguresInColumn * 2 >= rows;
        return hasFigures || wideRows >= 3 || (wideRows == 2 && mostFiguresInColumn > 0);
    }
};

/// Blocks that are one table, which may or may not hold data.
struct BlockRun {
    size_t first;
    size_t last;
    BlockShape shape;
    bool holdsData;
};

bool continues(const BlockRun& run, const HtmlBlock& before, const HtmlBlock& block, const BlockShape& shape,
               size_t index)
{
    // The same labels again are the same breakdown of something else: another year, or the other sex.
    if (before.columnCount != block.columnCount || (!shape.labels.empty() && shape.labels == run.shape.labels))
        return false;
    const bool repeatsHeading = std::ranges::any_of(
        shape.headings, [&](const std::string& heading) { return run.shape.headings.contains(heading); });
    const bool followsBareHeading = !run.holdsData && run.shape.mostFiguresInColumn == 0;
    return repeatsHeading || (index == run.last + 1 && (followsBareHeading || shape.headings.empty()));
}

} // namespace

std::vector<RowOfCells> rowsOf(const HtmlBlock& block)
{
    std::vector<RowOfCells> rows;
    for (auto start = block.cells.begin(); start != block.cells.end();) {
        const auto end =
            std::find_if(start, block.cells.end(), [&](const HtmlCell& cell) { return cell.row != start->row; });
        checkCancelled();
        rows.emplace_back(start, end);
        start = end;
    }
    return rows;
}

std::vector<HtmlTable> tablesIn(const std::vector<HtmlBlock>& blocks)
{
    std::vector<BlockRun> runs;
    for (size_t index = 0; index < blocks.size(); ++index) {
        const BlockShape shape(blocks[index]);
        if (shape.rows == 0)
            continue;
        // A small table between two pages holds their title or their page number.
        const size_t beforeLast = runs.size() - 2;
        if (runs.size() > 1 && !runs.back().holdsData && runs[beforeLast].holdsData &&
            continues(runs[beforeLast], blocks[runs[beforeLast].last], blocks[index], shape, index))
            runs.pop_back();
        if (runs.empty() || !continues(runs.back(), blocks[runs.back().last], blocks[index], shape, index)) {
            runs.push_back({index, index, shape, shape.holdsData()});
            continue;
        }
        BlockRun& run = runs.back();
        run.last = index;
        if (run.shape.labels.empty())
            run.shape.labels = shape.labels;
        run.shape.rows += shape.rows;
        run.shape.wideRows += shape.wideRows;
        run.shape.mostFiguresInColumn += shape.mostFiguresInColumn;
        run.holdsData = run.holdsData || shape.holdsData() || run.shape.holdsData();
    }
    // A page that is one table and nothing else is an export, whatever the table holds.
    const bool isExport = blocks.size() == 1 && runs.size() == 1 && runs.front().shape.rows > 1;
    std::vector<HtmlTable> tables;
    for (const BlockRun& run : runs) {
        if (run.holdsData || isExport)
            tables.push_back({run.first, run.last});
    }
    return tables;
}

void untangleRowNames(HtmlBlock& table)
{
    const std::vector<RowOfCells> rows = rowsOf(table);
    std::vector<HtmlCell> cells;
    cells.reserve(table.cells.size());
    std::set<int> filledColumns;
    for (size_t at = 0; at < rows.size(); ++at) {
        checkCancelled();
        const RowOfCells row = rows[at];
        const RowOfCells next = at + 1 < rows.size() ? rows[at + 1] : RowOfCells();
        const auto spansBoth = [](const HtmlCell& cell) { return cell.rowCount == 2; };
        const auto figures = std::ranges::find_if(row, spansBoth);
        const bool isTangled = !next.empty() && figures != row.begin() && figures != row.end() &&
                               next.front().row == figures->row + 1 && next.back().column < figures->column &&
                               std::all_of(figures, row.end(), spansBoth) &&
                               std::any_of(figures, row.end(), isFigure) && row.front().isHeading;
        for (HtmlCell cell : row) {
            if (isTangled && spansBoth(cell)) {
                ++cell.row;
                cell.rowCount = 1;
            } else if (isTangled && cell.row > 0 && !filledColumns.contains(cell.column)) {
                --cell.row;
            }
            filledColumns.insert(cell.column);
            cells.push_back(std::move(cell));
        }
    }
    const auto placeOf = [](const HtmlCell& cell) { return std::pair(cell.row, cell.column); };
    if (!std::ranges::is_sorted(cells, {}, placeOf))
        std::ranges::stable_sort(cells, {}, placeOf);
    table.cells = std::move(cells);
}

} // namespace twstats
