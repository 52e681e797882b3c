#include "models/read/formats/Css.h"

#include "models/base/Match.h"

#include <cmath>

namespace twstats {
namespace {

/// Removes the text up to the first `mark`, and the mark, and returns the former trimmed.
std::string_view takeUntil(std::string_view& text, char mark)
{
    const std::string_view part = text.substr(0, text.find(mark));
    text.remove_prefix(std::min(part.size() + 1, text.size()));
    return trimmed(part);
}

bool mattersToCell(std::string_view property)
{
    return isAnyOf(
        property, {"font-weight", "text-align", "padding-left", "margin-left", "text-indent", "display", "mso-ignore"});
}

} // namespace

bool isBoldWeight(std::string_view weight)
{
    constexpr double semiBold = 600;
    return weight.starts_with("bold") || storedNumber(weight).value_or(0) >= semiBold;
}

int spacesIn(std::string_view length)
{
    // A spreadsheet's level of indent, which counts as two spaces, is ten points.
    constexpr double pointsInSpace = 5;
    static constexpr std::array<std::pair<std::string_view, double>, 6> pointsIn{
        {{"pt", 1}, {"px", 0.75}, {"em", 10}, {"mm", 72 / 25.4}, {"cm", 72 / 2.54}, {"in", 72}}};
    for (const auto& [unit, points] : pointsIn) {
        const double count = length.ends_with(unit) ? storedNumber(length.substr(0, length.size() - 2)).value_or(0) : 0;
        if (count > 0)
            return int(std::lround(std::min(count * points / pointsInSpace, 255.0)));
    }
    return 0;
}

void CssStyle::apply(std::string_view declarations)
{
    while (!declarations.empty()) {
        std::string_view rest = takeUntil(declarations, ';');
        const std::string property = squeezed(takeUntil(rest, ':'));
        if (!mattersToCell(property))
            continue;
        const std::string value = squeezed(takeUntil(rest, '!'));
        if (property == "font-weight")
            format.style.isBold = isBoldWeight(value);
        else if (property == "text-align")
            format.align(value);
        else if (property == "display")
            isHidden = value == "none";
        else if (property == "mso-ignore")
            spanIsNoMerge = value.contains("colspan");
        else
            format.style.indentBy(spacesIn(value));
    }
}

void StyleSheet::add(std::string_view css)
{
    // Every cell of a class goes through its declarations, so a class keeps only so many.
    constexpr size_t longestKept = 512;
    while (!css.empty()) {
        std::string_view block = takeUntil(css, '}');
        std::string_view selectors = takeUntil(block, '{');
        takePrefix(selectors, {"<!--"});
        std::string kept;
        while (!block.empty()) {
            const std::string_view declaration = takeUntil(block, ';');
            if (mattersToCell(squeezed(declaration.substr(0, declaration.find(':')))) &&
                kept.size() + declaration.size() < longestKept)
                kept.append(declaration) += ';';
        }
        while (!selectors.empty() && !kept.empty()) {
            std::string_view selector = takeUntil(selectors, ',');
            if (!takePrefix(selector, {".", "td.", "th.", "tr."}))
                continue;
            if (std::string& declarations = m_declarations[std::string(selector)]; declarations.size() < longestKept)
                declarations += kept;
        }
    }
}

void StyleSheet::apply(std::string_view classes, CssStyle& style) const
{
    if (m_linked != nullptr)
        m_linked->apply(classes, style);
    while (!classes.empty()) {
        if (const auto found = m_declarations.find(takeUntil(classes, ' ')); found != m_declarations.end())
            style.apply(found->second);
    }
}

} // namespace twstats
