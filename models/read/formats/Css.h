#pragma once

#include "models/read/formats/SheetGrid.h"

#include <map>

/// The little of CSS that says how a table's cell looks. ODS borrows its weights and lengths.
namespace twstats {

bool isBoldWeight(std::string_view weight);
/// A length such as 0.353cm or 24px, in half-width spaces of ordinary text.
int spacesIn(std::string_view length);

struct CssStyle {
    CellFormat format;
    bool isHidden = false;
    /// Excel writes a run of blank cells, or text that spills over them, as one cell with a colspan.
    bool spanIsNoMerge = false;

    /// `declarations` is as in a style attribute.
    void apply(std::string_view declarations);
};

/// The rules whose selector is one class (.xl65, td.total). Others are ignored.
class StyleSheet {
public:
    /// The rules of `linked`, which must outlive this, come before its own.
    explicit StyleSheet(const StyleSheet* linked = nullptr) : m_linked(linked) {}

    void add(std::string_view css);
    /// `classes` is as in a class attribute.
    void apply(std::string_view classes, CssStyle& style) const;

private:
    const StyleSheet* m_linked;
    std::map<std::string, std::string, std::less<>> m_declarations;
};

} // namespace twstats
