#include "models/read/formats/HtmlBlocks.h"

#include "models/base/Match.h"
#include "models/read/formats/HtmlParser.h"
#include "models/read/formats/HtmlText.h"

namespace twstats {
namespace {

bool startsLine(std::string_view tag)
{
    return isAnyOf(tag, {"br", "p", "div", "li", "h1", "h2", "h3", "h4", "h5", "h6", "hr", "center", "pre", "caption"});
}

bool isNoContent(std::string_view tag)
{
    return isAnyOf(tag, {"script", "style", "title", "noscript", "template", "nav", "footer", "select", "button",
                         "textarea", "svg", "xml", "rt"});
}

struct OpenTable {
    HtmlBlock block;
    /// For each column, the first row that no cell from above reaches into.
    std::vector<int> freeFrom;
    int nextColumn = 0;
    CssStyle rowStyle;
    std::optional<HtmlCell> cell;
    std::optional<double> storedNumber;
    bool isInCaption = false;
    bool holdsTable = false;
};

class PageHandler : public XmlHandler {
public:
    explicit PageHandler(const StyleSheet* linked) : m_styles(linked) {}

    std::vector<HtmlBlock> finish()
    {
        keepText();
        while (!m_tables.empty())
            closeTable();
        endLine();
        return std::move(m_blocks);
    }

    void open(std::string_view tag, const XmlAttributes& attributes) override
    {
        keepText();
        const bool isCell = tag == "td" || tag == "th";
        CssStyle style = isCell && !m_tables.empty() ? m_tables.back().rowStyle : CssStyle();
        style.isHidden = false;
        style.format.style.isBold |= isAnyOf(tag, {"th", "b", "strong"});
        if (const std::string_view alignment = attributes["align"]; !alignment.empty())
            style.format.align(alignment);
        m_styles.apply(attributes["class"], style);
        style.apply(attributes["style"]);

        Element element = m_elements.empty() ? Element() : m_elements.back();
        // A hidden row is still part of its table, and a hidden panel is usually a tab that holds a table.
        element.isSkipped |= isNoContent(tag) || (style.isHidden && (isCell || tag == "span"));
        element.isLink = (element.isLink && !isCell) || (tag == "a" && !attributes["href"].empty());
        element.isRaised = (element.isRaised && !isCell) || tag == "sup";
        m_elements.push_back(element);
        if (element.isSkipped)
            return;
        if (tag == "table") {
            if (m_tables.empty())
                endLine();
            m_tables.emplace_back();
        } else if (!m_tables.empty() && isCell) {
            openCell(attributes, style);
            currentCell()->isHeading = tag == "th";
        } else if (!m_tables.empty() && tag == "tr") {
            openRow(style);
        } else if (!m_tables.empty() && tag == "caption") {
            m_tables.back().isInCaption = true;
        } else {
            if (startsLine(tag))
                endLine();
            styleCellFromInside(style.format.style);
        }
    }

    void close(std::string_view tag) override
    {
        if (tag == "style")
            m_styles.add(text);
        keepText();
        if (m_elements.empty())
            return;
        const bool wasSkipped = m_elements.back().isSkipped;
        m_elements.pop_back();
        if (wasSkipped)
            return;
        if (!m_tables.empty() && tag == "table")
            closeTable();
        else if (!m_tables.empty() && isAnyOf(tag, {"td", "th", "tr"}))
            closeCell(m_tables.back());
        else if (!m_tables.empty() && tag == "caption")
            m_tables.back().isInCaption = false;
        else if (startsLine(tag))
            endLine();
    }

private:
    struct Element {
        bool isSkipped = false;
        bool isLink = false;
        bool isRaised = false;
    };

    HtmlCell* currentCell() { return !m_tables.empty() && m_tables.back().cell ? &*m_tables.back().cell : nullptr; }

    void keepText()
    {
        const Element element = m_elements.empty() ? Element() : m_elements.back();
        if (!element.isSkipped && !text.empty()) {
            HtmlCell& cell = currentCell() != nullptr ? *currentCell() : m_line;
            text = withoutConditions(text);
            // A cell is a link if all of its text is.
            if (!trimmed(text).empty())
                cell.isLink = element.isLink && (cell.isLink || trimmed(cell.text).empty());
            const bool isCaption = !m_tables.empty() && m_tables.back().isInCaption;
            appendShown(isCaption ? m_tables.back().block.caption : cell.text, text,
                        element.isRaised ? Script::Raised : Script::Normal);
        }
        text.clear();
    }

    void endLine()
    {
        if (HtmlCell* cell = currentCell()) {
            if (cell->text.ends_with(' '))
                cell->text.pop_back();
            if (!cell->text.empty() && !cell->text.ends_with('\n'))
                cell->text += '\n';
            return;
        }
        m_line.text = withPlainSpaces(m_line.text);
        if (!trimmed(m_line.text).empty())
            m_blocks.push_back({{m_line}, 1, 1});
        m_line = {};
    }

    /// An element that opens before any of the cell's text usually holds all of it.
    void styleCellFromInside(CellStyle style)
    {
        if (HtmlCell* cell = currentCell(); cell != nullptr && cell->text.empty()) {
            cell->style.isBold |= style.isBold;
            cell->style.indentBy(style.indent);
            if (style.alignment != Alignment::Default)
                cell->style.alignment = style.alignment;
        }
    }

    void openRow(const CssStyle& style)
    {
        OpenTable& table = m_tables.back();
        closeCell(table);
        if (size_t(table.block.rowCount) >= limits::rows)
            limits::refuse(limits::Limit::Rows);
        if (style.isHidden)
            table.block.hiddenRows.push_back(table.block.rowCount);
        ++table.block.rowCount;
        table.nextColumn = 0;
        table.rowStyle = style;
    }

    void openCell(const XmlAttributes& attributes, const CssStyle& style)
    {
        // The largest spans that HTML allows.
        constexpr int mostColumns = 1000;
        constexpr int mostRows = 65534;
        OpenTable& table = m_tables.back();
        closeCell(table);
        if (table.block.rowCount == 0)
            openRow({});
        const int row = table.block.rowCount - 1;
        int column = table.nextColumn;
        while (size_t(column) < table.freeFrom.size() && table.freeFrom[size_t(column)] > row)
            ++column;
        if (size_t(column) >= limits::columns)
            limits::refuse(limits::Limit::Columns);
        const int rowCount = std::clamp(attributes.number("rowspan", 1), 1, mostRows);
        const int columnCount = std::clamp(attributes.number("colspan", 1), 1, mostColumns);
        table.nextColumn = column + columnCount;
        table.block.columnCount = std::max(table.block.columnCount, table.nextColumn);
        if (rowCount > 1) {
            table.freeFrom.resize(std::max(table.freeFrom.size(), size_t(table.nextColumn)));
            std::fill_n(table.freeFrom.begin() + column, columnCount, row + rowCount);
        }
        table.cell = {row, column, rowCount, style.spanIsNoMerge ? 1 : columnCount, {}, style.format.style};
        table.storedNumber = storedNumber(attributes[attributes["num"].empty() ? "sdval" : "num"]);
    }

    static void closeCell(OpenTable& table)
    {
        if (table.cell && !trimmed(table.cell->text).empty()) {
            table.cell->text = withPlainSpaces(table.cell->text);
            if (table.storedNumber)
                table.cell->text = unrounded(table.cell->text, *table.storedNumber);
            table.block.cells.push_back(std::move(*table.cell));
        }
        table.cell.reset();
    }

    /// Ends the table's block here, so that what follows inside its open cell comes after it.
    void breakOff(OpenTable& table)
    {
        const bool wasInCell = table.cell.has_value();
        closeCell(table);
        if (!table.block.cells.empty())
            m_blocks.push_back(std::move(table.block));
        table = {.block = {{}, 1, 1}, .nextColumn = 1, .holdsTable = true};
        if (wasInCell)
            table.cell.emplace();
    }

    void closeTable()
    {
        closeCell(m_tables.back());
        OpenTable table = std::move(m_tables.back());
        m_tables.pop_back();
        const std::vector<HtmlCell>& cells = table.block.cells;
        const auto differIn = [&](int HtmlCell::* place) {
            return std::ranges::any_of(cells,
                                       [&](const HtmlCell& cell) { return cell.*place != cells.front().*place; });
        };
        // A row of many cells in a table of its own is a heading that stays in view while the rows scroll.
        constexpr size_t mostInOneCell = 2;
        const bool isTable = differIn(&HtmlCell::column) && (differIn(&HtmlCell::row) || cells.size() > mostInOneCell);
        if (currentCell() != nullptr && !isTable && !table.holdsTable) {
            for (const HtmlCell& cell : cells) {
                endLine();
                appendShown(currentCell()->text, cell.text);
            }
            return;
        }
        for (OpenTable& outer : m_tables)
            breakOff(outer);
        if (!cells.empty())
            m_blocks.push_back(std::move(table.block));
    }

    StyleSheet m_styles;
    std::vector<Element> m_elements;
    std::vector<OpenTable> m_tables;
    HtmlCell m_line;
    std::vector<HtmlBlock> m_blocks;
};

} // namespace

std::vector<HtmlBlock> blocksOf(std::string_view page, const StyleSheet* linked, const Progress& progress)
{
    PageHandler handler(linked);
    parseHtml(page, handler, progress);
    return handler.finish();
}

} // namespace twstats
