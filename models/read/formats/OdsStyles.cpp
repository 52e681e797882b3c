#include "models/read/formats/OdsStyles.h"

#include "models/base/Match.h"
#include "models/read/formats/Css.h"

namespace twstats {

using FormatKind = NumberFormat::Kind;

void OdsStyles::open(std::string_view name, const XmlAttributes& attributes)
{
    ignoresText = true;
    if (name == "style" || name.ends_with("-style")) {
        m_name = attributes["name"];
        m_cell = nullptr;
        m_number = nullptr;
    }
    if (name == "style" && attributes["family"] == "table-cell") {
        CellFormat format = cellFormat(attributes["parent-style-name"]);
        if (const auto number = m_numbers.find(attributes["data-style-name"]); number != m_numbers.end())
            format.number = number->second;
        m_cell = &(m_cells[m_name] = std::move(format));
    } else if (name == "date-style") {
        m_number = &(m_numbers[m_name] = {FormatKind::Year});
    } else if (name == "time-style") {
        m_number = &(m_numbers[m_name] = {attributes["truncate-on-overflow"] == "false" ? FormatKind::Duration
                                                                                        : FormatKind::Time});
    } else if (name == "number-style" || name == "currency-style") {
        m_number = &(m_numbers[m_name] = {});
    } else if (name == "table-properties" && attributes["display"] == "false") {
        m_hiddenSheets.insert(m_name);
    } else if (m_number != nullptr) {
        describeNumber(name, attributes);
    } else if (m_cell != nullptr) {
        describeCell(name, attributes);
    }
}

void OdsStyles::describeNumber(std::string_view name, const XmlAttributes& attributes)
{
    FormatKind& kind = m_number->kind;
    if (name == "month" && kind == FormatKind::Year) {
        kind = FormatKind::Month;
    } else if (isAnyOf(name, {"day", "day-of-week", "hours"}) &&
               (kind == FormatKind::Year || kind == FormatKind::Month)) {
        kind = FormatKind::Date;
    } else if (name == "number" && !attributes["decimal-places"].empty()) {
        kind = FormatKind::Plain;
        m_number->divisor = std::max(1, attributes.number("display-factor", 1));
    }
}

void OdsStyles::describeCell(std::string_view name, const XmlAttributes& attributes)
{
    if (const std::string_view weight = attributes["font-weight"]; name == "text-properties" && !weight.empty())
        m_cell->style.isBold = isBoldWeight(weight);
    if (name != "paragraph-properties")
        return;
    if (const std::string_view alignment = attributes["text-align"]; !alignment.empty())
        m_cell->align(alignment);
    if (const std::string_view margin = attributes["margin-left"]; !margin.empty()) {
        m_cell->style.indent = 0;
        m_cell->style.indentBy(spacesIn(margin));
    }
}

const CellFormat& OdsStyles::cellFormat(std::string_view style) const
{
    static const CellFormat plain;
    const auto found = m_cells.find(style);
    return found != m_cells.end() ? found->second : plain;
}

} // namespace twstats
