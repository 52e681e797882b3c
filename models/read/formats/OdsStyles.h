#pragma once

#include "models/read/formats/SheetGrid.h"
#include "models/read/formats/XmlParser.h"

#include <map>
#include <set>

namespace twstats {

/// The styles of an ODS file. A style must come after its parent, as it does in what spreadsheets write.
class OdsStyles : public XmlHandler {
public:
    void open(std::string_view name, const XmlAttributes& attributes) override;

    /// A plain one for an unknown name. It stays in place while styles are added.
    const CellFormat& cellFormat(std::string_view style) const;
    bool hidesSheet(std::string_view style) const { return m_hiddenSheets.contains(style); }

private:
    void describeNumber(std::string_view name, const XmlAttributes& attributes);
    void describeCell(std::string_view name, const XmlAttributes& attributes);

    std::map<std::string, CellFormat, std::less<>> m_cells;
    std::map<std::string, NumberFormat, std::less<>> m_numbers;
    std::set<std::string, std::less<>> m_hiddenSheets;
    /// The style that is being described, and its entry in one of the maps.
    std::string m_name;
    CellFormat* m_cell = nullptr;
    NumberFormat* m_number = nullptr;
};

} // namespace twstats
