#include "models/read/formats/Archive.h"
#include "models/read/formats/Readers.h"
#include "models/read/formats/SheetGrid.h"

#include <algorithm>
#include <charconv>

namespace twstats {
namespace {

/// All sheets stand in one XML file, so one pass reads them all.
class ContentHandler : public XmlHandler {
public:
    std::vector<std::pair<QString, SheetGrid>> sheets;

    void open(std::string_view name, const XmlAttributes& attributes) override
    {
        if (m_skipped > 0 || name == "annotation" || name == "shapes" || name == "frame" || name == "ruby-text") {
            if (m_skipped++ == 0)
                keepText();
        } else if (name == "table") {
            sheets.emplace_back(toQString(attributes["name"]), SheetGrid());
            m_row = 0;
        } else if (name == "table-row") {
            m_rowCount = std::max(1, attributes.number("number-rows-repeated", 1));
            m_column = 0;
            m_cells.clear();
        } else if (name == "table-cell" || name == "covered-table-cell") {
            openCell(attributes);
        } else if (name == "p") {
            m_shown += m_shown.empty() ? "" : "\n";
            m_inParagraph = true;
        } else if (name == "s" || name == "tab" || name == "line-break") {
            keepText();
            m_shown.append(size_t(std::clamp(attributes.number("c", 1), 0, 100)), name == "line-break" ? '\n' : ' ');
        } else {
            keepText();
        }
        text.clear();
    }

    void close(std::string_view name) override
    {
        if (m_skipped > 0) {
            --m_skipped;
        } else if (name == "table-cell" || name == "covered-table-cell") {
            closeCell();
        } else if (name == "table-row" && !sheets.empty()) {
            closeRow();
        } else {
            keepText();
            m_inParagraph = m_inParagraph && name != "p";
        }
        text.clear();
    }

private:
    struct FilledCell {
        qint64 column;
        std::string text; ///< Empty for a formula with no result.
    };

    void keepText()
    {
        if (m_inParagraph)
            m_shown += text;
        if (m_shown.size() > limits::cellBytes)
            limits::refuse(limits::Limit::CellBytes);
    }

    void openCell(const XmlAttributes& attributes)
    {
        m_columnCount = std::max(1, attributes.number("number-columns-repeated", 1));
        m_shown.clear();
        m_stored.clear();
        const std::string_view type = attributes["value-type"];
        const std::string_view value = attributes["value"];
        m_awaitsResult = !attributes["formula"].empty() && type.empty();
        double number = 0;
        if (type == "date") {
            m_stored = attributes["date-value"];
        } else if (std::from_chars(value.data(), value.data() + value.size(), number).ec == std::errc()) {
            using Kind = NumberFormat::Kind;
            m_stored = NumberFormat{type == "percentage" ? Kind::Percent : Kind::Plain}.spell(number, false);
        }
    }

    void closeCell()
    {
        // What is shown may be rounded, so the stored value counts, but for a code's zeros or an error.
        const bool isCode = m_shown.starts_with('0') && m_shown.size() > m_stored.size() &&
                            m_shown.ends_with(m_stored) && std::ranges::all_of(m_shown, isDigit);
        const bool isError = m_shown.starts_with('#') && !m_shown.starts_with("##");
        const std::string& value = m_stored.empty() || isCode || isError ? m_shown : m_stored;
        if (!value.empty() || m_awaitsResult) {
            if (m_column + m_columnCount > qint64(limits::columns))
                limits::refuse(limits::Limit::Columns);
            for (qint64 repeat = 0; repeat < m_columnCount; ++repeat)
                m_cells.push_back({m_column + repeat, value});
        }
        m_column += m_columnCount;
    }

    void closeRow()
    {
        // A few bytes can ask for any number of copies.
        m_copies += size_t(m_rowCount - 1) * m_cells.size();
        if (m_copies > limits::freeEmptyCells)
            limits::refuse(limits::Limit::Rows);
        for (qint64 repeat = 0; repeat < m_rowCount && !m_cells.empty(); ++repeat) {
            for (const FilledCell& cell : m_cells) {
                if (cell.text.empty())
                    sheets.back().second.putUncomputed(m_row + repeat, cell.column);
                else
                    sheets.back().second.put(m_row + repeat, cell.column, cell.text);
            }
        }
        m_row += m_rowCount;
    }

    std::vector<FilledCell> m_cells;
    std::string m_shown;
    std::string m_stored;
    qint64 m_row = 0;
    qint64 m_rowCount = 1;
    qint64 m_column = 0;
    qint64 m_columnCount = 1;
    size_t m_copies = 0;
    int m_skipped = 0;
    bool m_inParagraph = false;
    bool m_awaitsResult = false;
};

} // namespace

std::vector<Sheet> odsSheets(const std::shared_ptr<Archive>& archive)
{
    const auto content = std::make_shared<ContentHandler>();
    parseXml(archive->open("content.xml"), *content);
    std::vector<Sheet> sheets;
    for (size_t index = 0; index < content->sheets.size(); ++index)
        sheets.push_back({content->sheets[index].first, [content, index](ReadContext& context) {
                              return content->sheets[index].second.take(context.report);
                          }});
    return sheets;
}

} // namespace twstats
