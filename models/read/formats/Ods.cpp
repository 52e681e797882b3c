#include "models/base/Match.h"
#include "models/read/formats/Archive.h"
#include "models/read/formats/OdsStyles.h"
#include "models/read/formats/Readers.h"

#include <QRegularExpression>

#include <algorithm>

namespace twstats {
namespace {

using FormatKind = NumberFormat::Kind;

/// PT30H15M00S, in days.
std::optional<double> daysIn(std::string_view duration)
{
    static const QRegularExpression parts(R"(^(-?)P(?:(\d+)D)?T?(?:(\d+)H)?(?:(\d+)M)?(?:([\d.]+)S)?$)");
    const QRegularExpressionMatch match = parts.match(toQString(duration));
    if (!match.hasMatch())
        return {};
    const auto part = [&](int index) { return match.capturedView(index).toDouble(); };
    return (match.capturedLength(1) > 0 ? -1 : 1) * (part(2) + part(3) / 24 + part(4) / 1440 + part(5) / 86400);
}

bool isHidden(const XmlAttributes& attributes)
{
    return isAnyOf(attributes["visibility"], {"collapse", "filter"});
}

/// All sheets stand in one XML file, so one pass reads them all.
class ContentHandler : public XmlHandler {
public:
    OdsStyles styles;
    std::vector<Sheet> sheets;

    void open(std::string_view name, const XmlAttributes& attributes) override
    {
        if (m_skipped > 0 ||
            isAnyOf(name, {"annotation", "shapes", "frame", "custom-shape", "ruby-text", "dde-links"})) {
            if (m_skipped++ == 0)
                keepText();
        } else if (name == "table-cell" || name == "covered-table-cell") {
            openCell(attributes);
        } else if (name == "p") {
            m_cell.shown += m_cell.shown.empty() ? "" : "\n";
            m_inParagraph = true;
        } else if (name == "table-row") {
            m_rowCount = std::max(1, attributes.number("number-rows-repeated", 1));
            m_column = 0;
            m_cells.clear();
            if (isHidden(attributes))
                m_grid.hideRows(m_row, m_rowCount);
        } else if (name == "table-column") {
            addColumns(attributes);
        } else if (name == "table") {
            m_name = toQString(attributes["name"]);
            m_isHidden = styles.hidesSheet(attributes["style-name"]);
            m_grid = {};
            m_columnFormats.clear();
            m_row = 0;
        } else if (name == "s" || name == "tab" || name == "line-break") {
            keepText();
            m_cell.shown.append(size_t(std::clamp(attributes.number("c", 1), 0, 100)),
                                name == "line-break" ? '\n' : ' ');
        } else if (m_inParagraph) {
            keepText();
        } else {
            styles.open(name, attributes);
        }
        text.clear();
        ignoresText = m_skipped > 0 || !m_inParagraph;
    }

    void close(std::string_view name) override
    {
        if (m_skipped > 0) {
            --m_skipped;
        } else if (name == "table-cell" || name == "covered-table-cell") {
            closeCell();
        } else if (name == "table-row") {
            closeRow();
        } else if (name == "table") {
            sheets.push_back(sheetOf(m_name, std::exchange(m_grid, {}), m_isHidden));
        } else {
            keepText();
            m_inParagraph = m_inParagraph && name != "p";
        }
        text.clear();
        ignoresText = m_skipped > 0 || !m_inParagraph;
    }

private:
    struct CellRun {
        qint64 column = 0;
        qint64 count = 1;
        /// Null where the column's format holds.
        const CellFormat* format = nullptr;
        std::string shown;
        std::string date;
        std::optional<double> number;
        /// Percent or Time, where the type of the value says so.
        std::optional<FormatKind> kind;
        bool awaitsResult = false;
    };

    void keepText()
    {
        if (m_inParagraph)
            m_cell.shown += text;
        if (m_cell.shown.size() > limits::cellBytes)
            limits::refuse(limits::Limit::CellBytes);
    }

    void addColumns(const XmlAttributes& attributes)
    {
        const size_t first = m_columnFormats.size();
        const auto count = size_t(std::max(1, attributes.number("number-columns-repeated", 1)));
        m_columnFormats.resize(std::min(first + count, limits::columns),
                               &styles.cellFormat(attributes["default-cell-style-name"]));
        if (isHidden(attributes))
            m_grid.hideColumns(qint64(first), qint64(count));
    }

    void openCell(const XmlAttributes& attributes)
    {
        m_cell = {m_column, std::max(1, attributes.number("number-columns-repeated", 1))};
        if (const std::string_view style = attributes["style-name"]; !style.empty())
            m_cell.format = &styles.cellFormat(style);
        m_grid.merge(m_row, m_column, attributes.number("number-rows-spanned", 1),
                     attributes.number("number-columns-spanned", 1));
        const std::string_view type = attributes["value-type"];
        m_cell.awaitsResult = type.empty() && !attributes["formula"].empty();
        if (type == "date") {
            m_cell.date = attributes["date-value"];
        } else if (type == "time") {
            m_cell.number = daysIn(attributes["time-value"]);
            m_cell.kind = FormatKind::Time;
        } else if (type != "string") {
            m_cell.number = storedNumber(attributes["value"]);
            m_cell.kind = type == "percentage" ? std::optional(FormatKind::Percent) : std::nullopt;
        }
    }

    /// What is shown may be rounded, so the stored value counts, but for a code's zeros, a period or an error.
    static bool countsAsShown(const CellRun& cell)
    {
        const std::string& shown = cell.shown;
        const bool isCode = shown.size() > 1 && shown.starts_with('0') && storedNumber(shown) == cell.number &&
                            std::ranges::all_of(shown, isDigit);
        const bool isError = shown.starts_with('#') && !shown.starts_with("##");
        return isCode || isError || (cell.number && !cell.kind && namesPeriod(shown));
    }

    void closeCell()
    {
        m_column += m_cell.count;
        if (countsAsShown(m_cell)) {
            m_cell.number.reset();
            m_cell.date.clear();
        }
        if (m_cell.shown.empty() && m_cell.date.empty() && !m_cell.number && !m_cell.awaitsResult)
            return;
        if (m_column > qint64(limits::columns))
            limits::refuse(limits::Limit::Columns);
        m_cells.push_back(std::exchange(m_cell, {}));
    }

    void put(qint64 row, qint64 column, const CellRun& cell)
    {
        const CellFormat* inherited =
            size_t(column) < m_columnFormats.size() ? m_columnFormats[size_t(column)] : &styles.cellFormat({});
        CellFormat format = *(cell.format != nullptr ? cell.format : inherited);
        if (cell.number) {
            // The value's type overrules a style that says otherwise.
            const FormatKind styled = format.number.kind;
            const bool refinesType = cell.kind ? cell.kind == FormatKind::Time && styled == FormatKind::Duration
                                               : styled == FormatKind::Plain;
            if (!refinesType)
                format.number = {cell.kind.value_or(FormatKind::General)};
            m_grid.putNumber(row, column, *cell.number, format);
        } else if (!cell.date.empty()) {
            m_grid.putDate(row, column, cell.date, format);
        } else if (cell.shown.empty()) {
            m_grid.putUncomputed(row, column);
        } else {
            m_grid.put(row, column, cell.shown, format);
        }
    }

    void closeRow()
    {
        // A few bytes can ask for any number of copies. A date or a long text costs as much as many plain cells.
        constexpr size_t bytesLikeCell = 64;
        constexpr size_t cellsLikeDate = 32;
        for (const CellRun& cell : m_cells) {
            const size_t cost = cell.date.empty() ? 1 + cell.shown.size() / bytesLikeCell : cellsLikeDate;
            m_copies += size_t(m_rowCount * cell.count - 1) * cost;
        }
        if (m_copies > limits::freeEmptyCells)
            limits::refuse(limits::Limit::Rows);
        for (qint64 repeat = 0; repeat < m_rowCount && !m_cells.empty(); ++repeat) {
            for (const CellRun& cell : m_cells) {
                for (qint64 column = cell.column; column < cell.column + cell.count; ++column)
                    put(m_row + repeat, column, cell);
            }
        }
        m_row += m_rowCount;
    }

    QString m_name;
    bool m_isHidden = false;
    SheetGrid m_grid;
    std::vector<const CellFormat*> m_columnFormats;
    std::vector<CellRun> m_cells;
    CellRun m_cell;
    qint64 m_row = 0;
    qint64 m_rowCount = 1;
    qint64 m_column = 0;
    size_t m_copies = 0;
    int m_skipped = 0;
    bool m_inParagraph = false;
};

} // namespace

std::vector<Sheet> odsSheets(const Archive& archive)
{
    ContentHandler content;
    if (archive.contains("styles.xml"))
        parseXml(archive.open("styles.xml"), content.styles);
    parseXml(archive.open("content.xml"), content);
    return std::move(content.sheets);
}

std::vector<Sheet> flatOdsSheets(TextStream& text)
{
    ContentHandler content;
    parseXml(text, content);
    return std::move(content.sheets);
}

} // namespace twstats
