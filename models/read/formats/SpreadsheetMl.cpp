#include "models/base/Match.h"
#include "models/read/formats/Readers.h"
#include "models/read/formats/SheetGrid.h"
#include "models/read/formats/XmlParser.h"

#include <map>

namespace twstats {
namespace {

/// The format is a code, or the name of one of Excel's own.
NumberFormat numberFormatFrom(std::string_view format)
{
    using FormatKind = NumberFormat::Kind;
    if (format == "Percent")
        return {FormatKind::Percent};
    if (format.ends_with(" Date"))
        return {FormatKind::Date};
    if (format.ends_with(" Time"))
        return {FormatKind::Time};
    if (isAnyOf(format, {"General Number", "Fixed", "Standard", "Scientific", "Currency", "Euro Currency", "Yes/No",
                         "True/False", "On/Off"}))
        return {FormatKind::Plain};
    return NumberFormat::from(0, format);
}

/// The "XML Spreadsheet 2003" of Excel.
class WorkbookHandler : public XmlHandler {
public:
    std::vector<Sheet> sheets;

    void open(std::string_view name, const XmlAttributes& attributes) override
    {
        // The elements inside a cell's data only style parts of its text.
        if (m_inData)
            return;
        text.clear();
        if (name == "Cell") {
            openCell(attributes);
        } else if (name == "Data") {
            m_inData = !m_inComment;
            m_type = attributes["Type"];
        } else if (name == "Comment") {
            m_inComment = true;
        } else if (name == "Row") {
            m_row = placeOf(attributes, m_nextRow);
            m_nextRow = m_row + spanOf(attributes, "Span");
            m_nextColumn = 0;
            m_rowStyle = attributes["StyleID"];
            if (attributes.isTrue("Hidden"))
                m_grid.hideRows(m_row, m_nextRow - m_row);
        } else if (name == "Column") {
            openColumn(attributes);
        } else if (name == "Worksheet") {
            m_name = toQString(attributes["Name"]);
            m_isHidden = false;
            m_nextRow = m_nextColumn = 0;
            m_columnStyles.clear();
        } else {
            describeStyle(name, attributes);
        }
    }

    void close(std::string_view name) override
    {
        if (name == "Data" && m_inData) {
            putValue();
            m_inData = m_awaitsResult = false;
        } else if (name == "Cell" && m_awaitsResult) {
            m_grid.putUncomputed(m_row, m_column);
        } else if (name == "Comment") {
            m_inComment = false;
        } else if (name == "Visible") {
            m_isHidden = text.ends_with("Hidden");
        } else if (name == "Worksheet") {
            sheets.push_back(sheetOf(m_name, std::exchange(m_grid, {}), m_isHidden));
        }
    }

private:
    static qint64 placeOf(const XmlAttributes& attributes, qint64 next)
    {
        const int index = attributes.number("Index", 0);
        return index > 0 ? index - 1 : next;
    }

    /// The attribute counts the rows or columns beyond the first.
    static qint64 spanOf(const XmlAttributes& attributes, std::string_view name)
    {
        return qint64(std::max(attributes.number(name, 0), 0)) + 1;
    }

    CellFormat formatNamed(std::string_view id) const
    {
        const auto found = m_formats.find(id);
        return found != m_formats.end() ? found->second : CellFormat();
    }

    void describeStyle(std::string_view name, const XmlAttributes& attributes)
    {
        if (name == "Style") {
            CellFormat inherited = formatNamed(attributes["Parent"]);
            m_style = &(m_formats[std::string(attributes["ID"])] = std::move(inherited));
        } else if (m_style == nullptr) {
            return;
        } else if (name == "Font") {
            m_style->style.isBold = attributes.isTrue("Bold");
        } else if (name == "NumberFormat") {
            m_style->number = numberFormatFrom(attributes["Format"]);
        } else if (name == "Alignment") {
            m_style->align(attributes["Horizontal"]);
            m_style->style.indent = 0;
            m_style->style.indentByLevels(attributes.number("Indent", 0));
        }
    }

    void openColumn(const XmlAttributes& attributes)
    {
        const qint64 first = placeOf(attributes, m_nextColumn);
        m_nextColumn = first + spanOf(attributes, "Span");
        if (attributes.isTrue("Hidden"))
            m_grid.hideColumns(first, m_nextColumn - first);
        m_columnStyles[first] = attributes["StyleID"];
        m_columnStyles[m_nextColumn] = {};
    }

    void openCell(const XmlAttributes& attributes)
    {
        m_style = nullptr;
        m_column = placeOf(attributes, m_nextColumn);
        m_nextColumn = m_column + spanOf(attributes, "MergeAcross");
        m_grid.merge(m_row, m_column, spanOf(attributes, "MergeDown"), m_nextColumn - m_column);
        std::string_view style = attributes["StyleID"].empty() ? m_rowStyle : attributes["StyleID"];
        if (const auto after = m_columnStyles.upper_bound(m_column); style.empty() && after != m_columnStyles.begin())
            style = std::prev(after)->second;
        m_format = formatNamed(style);
        m_awaitsResult = !attributes["Formula"].empty();
        m_grid.put(m_row, m_column, {}, m_format);
    }

    void putValue()
    {
        if (const std::optional<double> number = storedNumber(text); number && m_type == "Number")
            m_grid.putNumber(m_row, m_column, *number, m_format);
        else if (m_type == "DateTime")
            m_grid.putDate(m_row, m_column, trimmed(text), m_format);
        else if (m_type == "Boolean")
            m_grid.put(m_row, m_column, trimmed(text) == "1" ? "TRUE" : "FALSE", m_format);
        else
            m_grid.put(m_row, m_column, text, m_format);
    }

    std::map<std::string, CellFormat, std::less<>> m_formats;
    CellFormat* m_style = nullptr;

    QString m_name;
    bool m_isHidden = false;
    SheetGrid m_grid;
    /// By the first column that each holds for.
    std::map<qint64, std::string> m_columnStyles;
    std::string m_rowStyle;
    qint64 m_row = 0;
    qint64 m_nextRow = 0;
    qint64 m_column = 0;
    qint64 m_nextColumn = 0;
    CellFormat m_format;
    std::string m_type;
    bool m_inData = false;
    bool m_inComment = false;
    bool m_awaitsResult = false;
};

} // namespace

std::vector<Sheet> spreadsheetMlSheets(TextStream& text)
{
    WorkbookHandler handler;
    parseXml(text, handler);
    return std::move(handler.sheets);
}

} // namespace twstats
