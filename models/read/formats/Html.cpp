#include "models/base/Match.h"
#include "models/read/formats/HtmlTables.h"
#include "models/read/formats/Readers.h"

#include <QRegularExpression>

namespace twstats {
namespace {

/// How many lines of the page's text count as a table's title, and as its notes.
constexpr size_t titleLines = 4;
constexpr size_t noteLines = 20;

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
            checkCancelled();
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

std::vector<Sheet> htmlSheets(std::string_view page, const StyleSheet* linked, const Progress& progress)
{
    if (isTitledAsError(page))
        return {};
    std::vector<HtmlBlock> blocks = blocksOf(page, linked, progress);
    std::ranges::for_each(blocks, untangleRowNames);
    const std::vector<HtmlTable> tables = tablesIn(blocks);
    if (!tables.empty())
        requireLastTableClosed(page);
    const auto linesBetween = [&](size_t first, size_t end) {
        return linesOf(std::span(blocks).subspan(first, end - first));
    };

    std::vector<Sheet> sheets;
    for (size_t at = 0; at < tables.size(); ++at) {
        const HtmlTable& table = tables[at];
        const HtmlBlock& firstPage = blocks[table.first];
        Layout layout{.firstColumn = std::ranges::min_element(firstPage.cells, {}, &HtmlCell::column)->column};
        const std::vector<std::string> above = linesBetween(at > 0 ? tables[at - 1].last + 1 : 0, table.first);
        layout.addLines(std::span(above).last(std::min(above.size(), titleLines)));
        for (size_t index = table.first; index <= table.last; ++index) {
            if (blocks[index].columnCount == firstPage.columnCount)
                layout.addTable(blocks[index]);
            else
                layout.addLines(linesBetween(index, index + 1));
        }
        const bool isLast = at + 1 == tables.size();
        std::vector<std::string> below = linesBetween(table.last + 1, isLast ? blocks.size() : tables[at + 1].first);
        below.resize(std::min(noteLines, isLast ? below.size() : below.size() - std::min(below.size(), titleLines)));
        for (const std::string& note : below)
            layout.grid.footnotes << toQString(note);

        constexpr qsizetype longestName = 60;
        const QString title =
            toQString(!trimmed(firstPage.caption).empty() || above.empty() ? firstPage.caption : above.back())
                .simplified()
                .left(longestName);
        const QString name = title.isEmpty() ? QString::number(at + 1) : title;
        sheets.push_back(sheetOf(tables.size() > 1 ? name : QString(), std::move(layout.grid)));
    }
    return sheets;
}

} // namespace twstats
