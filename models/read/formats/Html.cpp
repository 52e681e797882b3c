#include "models/base/Match.h"
#include "models/read/formats/HtmlBlocks.h"
#include "models/read/formats/Readers.h"

#include <QRegularExpression>

#include <set>

namespace twstats {
namespace {

/// How many lines of the page's text count as a table's title, and as its notes.
constexpr size_t titleLines = 4;
constexpr size_t noteLines = 20;

using RowOfCells = std::span<const HtmlCell>;

std::vector<RowOfCells> rowsOf(const HtmlBlock& block)
{
    std::vector<RowOfCells> rows;
    for (auto start = block.cells.begin(); start != block.cells.end();) {
        const auto end =
            std::find_if(start, block.cells.end(), [&](const HtmlCell& cell) { return cell.row != start->row; });
        rows.emplace_back(start, end);
        start = end;
    }
    return rows;
}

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
struct Shape {
    /// Those with at least two cells that are not links, and those with at least three.
    int rows = 0;
    int wideRows = 0;
    int mostFiguresInColumn = 0;
    /// The texts of the rows above the first with a figure.
    std::set<std::string> headings;
    /// The texts before the figures in the first rows that have any.
    std::vector<std::string> labels;

    explicit Shape(const HtmlBlock& block)
    {
        constexpr size_t mostHeadings = 8;
        constexpr size_t mostLabels = 4;
        std::map<int, int> figures;
        for (const RowOfCells row : rowsOf(block)) {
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

/// The blocks from `first` to `last`: one table, or its pages and the text between them.
struct Run {
    size_t first;
    size_t last;
    Shape shape;
    bool holdsData;
};

bool continues(const Run& run, const HtmlBlock& before, const HtmlBlock& block, const Shape& shape, size_t index)
{
    // The same labels again are the same breakdown of something else: another year, or the other sex.
    if (before.columnCount != block.columnCount || (!shape.labels.empty() && shape.labels == run.shape.labels))
        return false;
    const bool repeatsHeading = std::ranges::any_of(
        shape.headings, [&](const std::string& heading) { return run.shape.headings.contains(heading); });
    const bool followsBareHeading = !run.holdsData && run.shape.mostFiguresInColumn == 0;
    return repeatsHeading || (index == run.last + 1 && (followsBareHeading || shape.headings.empty()));
}

std::vector<Run> tablesIn(const std::vector<HtmlBlock>& blocks)
{
    std::vector<Run> runs;
    for (size_t index = 0; index < blocks.size(); ++index) {
        const Shape shape(blocks[index]);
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
        Run& run = runs.back();
        run.last = index;
        if (run.shape.labels.empty())
            run.shape.labels = shape.labels;
        run.shape.rows += shape.rows;
        run.shape.wideRows += shape.wideRows;
        run.shape.mostFiguresInColumn += shape.mostFiguresInColumn;
        run.holdsData = run.holdsData || shape.holdsData() || run.shape.holdsData();
    }
    // A page that is one table and nothing else is an export, whatever the table holds.
    if (blocks.size() == 1 && runs.size() == 1 && runs.front().shape.rows > 1)
        return runs;
    std::erase_if(runs, [](const Run& run) { return !run.holdsData; });
    return runs;
}

/// The text of blocks that are not tables, a row a line, without the links.
std::vector<std::string> linesOf(std::span<const HtmlBlock> blocks)
{
    std::vector<std::string> lines;
    for (const HtmlBlock& block : blocks) {
        for (const RowOfCells row : rowsOf(block)) {
            std::string line;
            for (const HtmlCell& cell : row) {
                if (!cell.isLink)
                    line.append(line.empty() ? "" : " ").append(trimmed(cell.text));
            }
            for (const QString& part : toQString(line).split('\n', Qt::SkipEmptyParts))
                lines.push_back(part.toStdString());
        }
    }
    return lines;
}

/// SAS names the rows' variable in a row of its own, and has the figures of the first label span both rows. Gives the
/// figures to the label, and the name to the heading if that has room for it.
void untangleRowNames(HtmlBlock& table)
{
    const std::vector<RowOfCells> rows = rowsOf(table);
    std::vector<HtmlCell> cells;
    std::set<int> filledColumns;
    for (size_t at = 0; at < rows.size(); ++at) {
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
    std::ranges::stable_sort(cells, {}, [](const HtmlCell& cell) { return std::pair(cell.row, cell.column); });
    table.cells = std::move(cells);
}

/// Lays tables and lines one below the other.
struct Layout {
    SheetGrid grid;
    qint64 row = 0;
    /// Lines start where the table's cells do, which may be after a margin.
    int firstColumn = 0;

    void addLines(std::span<const std::string> lines)
    {
        for (const std::string& line : lines)
            grid.put(row++, firstColumn, line);
    }

    void addTable(const HtmlBlock& table)
    {
        if (!trimmed(table.caption).empty())
            addLines({&table.caption, 1});
        for (const HtmlCell& cell : table.cells) {
            grid.put(row + cell.row, cell.column, cell.text, {.style = cell.style});
            grid.merge(row + cell.row, cell.column, std::min(cell.rowCount, table.rowCount - cell.row),
                       cell.columnCount);
        }
        for (const int hidden : table.hiddenRows)
            grid.hideRows(row + hidden, 1);
        row += table.rowCount;
    }
};

/// A site's error page may have the site's usual tables around its message.
bool isTitledAsError(std::string_view page)
{
    constexpr size_t headBytes = 16384;
    static const QRegularExpression title(
        R"(<title[^>]*>[^<]{0,200}?(\b(http|error) [45]\d\d\b|not found|access denied|forbidden|request rejected|)"
        R"(service unavailable|server error|找不到|網頁不存在|頁面不存在|系統維護中|發生錯誤|錯誤頁|錯誤訊息)|<title[^>]*>\s*(error|[45]\d\d)\s*<)",
        QRegularExpression::CaseInsensitiveOption);
    return title.match(toQString(page.substr(0, headBytes))).hasMatch();
}

/// A parser would close the table, and a part would pass for the whole.
void requireLastTableClosed(std::string_view page)
{
    const auto isTag = [&](size_t at, Words tags) {
        constexpr size_t longestTag = 8;
        return startsWithAny(squeezed(page.substr(at, longestTag)), tags);
    };
    for (size_t at = page.rfind('<'); at != std::string_view::npos;
         at = at == 0 ? std::string_view::npos : page.rfind('<', at - 1)) {
        if (isTag(at, {"</table", "</tbody", "</body", "</html"}))
            return;
        if (isTag(at, {"<td", "<tr"}))
            fail({[] { return Tr::tr("The page stops inside a table."); },
                  [] { return Tr::tr("The file may be cut off: download or save it again."); }});
    }
}

} // namespace

std::vector<Sheet> htmlSheets(std::string_view page, const StyleSheet& styles, const Progress& progress)
{
    if (isTitledAsError(page))
        return {};
    std::vector<HtmlBlock> blocks = blocksOf(page, styles, progress);
    std::ranges::for_each(blocks, untangleRowNames);
    const std::vector<Run> runs = tablesIn(blocks);
    if (!runs.empty())
        requireLastTableClosed(page);
    const auto linesBetween = [&](size_t first, size_t end) {
        return linesOf(std::span(blocks).subspan(first, end - first));
    };

    std::vector<Sheet> sheets;
    for (size_t at = 0; at < runs.size(); ++at) {
        const Run& run = runs[at];
        const HtmlBlock& table = blocks[run.first];
        Layout layout{.firstColumn = std::ranges::min_element(table.cells, {}, &HtmlCell::column)->column};
        const std::vector<std::string> above = linesBetween(at > 0 ? runs[at - 1].last + 1 : 0, run.first);
        layout.addLines(std::span(above).last(std::min(above.size(), titleLines)));
        for (size_t index = run.first; index <= run.last; ++index) {
            if (blocks[index].columnCount == table.columnCount)
                layout.addTable(blocks[index]);
            else
                layout.addLines(linesBetween(index, index + 1));
        }
        const bool isLast = at + 1 == runs.size();
        std::vector<std::string> below = linesBetween(run.last + 1, isLast ? blocks.size() : runs[at + 1].first);
        below.resize(std::min(noteLines, isLast ? below.size() : below.size() - std::min(below.size(), titleLines)));
        for (const std::string& note : below)
            layout.grid.footnotes << toQString(note);

        constexpr qsizetype longestName = 60;
        const QString title = toQString(!trimmed(table.caption).empty() || above.empty() ? table.caption : above.back())
                                  .simplified()
                                  .left(longestName);
        const QString name = title.isEmpty() ? QString::number(at + 1) : title;
        sheets.push_back(sheetOf(runs.size() > 1 ? name : QString(), std::move(layout.grid)));
    }
    return sheets;
}

} // namespace twstats
