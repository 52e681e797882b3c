#pragma once

#include "models/view/View.h"

#include <array>

/// The names under which the values of enumerations are stored. Each struct of a view lists its own members in
/// fields(), which reading and writing both walk, so they cannot disagree; a step's enumerations have names() beside
/// them. Users' files hold these names: add to them, but never change one without a new version and a migration.
namespace twstats::stored {

// Each list is in the order of its enumeration.
// clang-format off
constexpr auto names(ChartKind) {
    return std::array{"line", "bars", "stacked", "percent", "scatter", "map", "columns", "area", "panels", "dumbbell",
                      "pyramid", "histogram", "heatmap"}; }
constexpr auto names(ChartExtra) {
    return std::array{"highest", "lowest", "latest", "contractions", "fitted-line", "spanned-years", "own-note-only"}; }
constexpr auto names(Notation) { return std::array{"full", "short"}; }
constexpr auto names(Classing) { return std::array{"equal-steps", "equal-counts", "natural-breaks"}; }
constexpr auto names(Sharing) { return std::array{"stacked", "second-axis"}; }
constexpr auto names(RegionLevel) { return std::array{"counties", "townships"}; }
constexpr auto names(Frequency)
{
    return std::array{"any", "year", "part-year", "half", "quarter", "month", "day", "time"};
}
constexpr auto names(Kind) { return std::array{"unknown", "flow", "stock", "rate", "average"}; }
constexpr auto names(Role)
{
    return std::array{"figure", "period", "label", "section", "month", "file", "code", "rank", "coordinate", "stamp", "item", "unit", "remark"};
}
constexpr auto names(KindReason)
{
    return std::array{"none", "user", "catalogue", "declared", "totals", "years", "running-sum", "quotient", "heading",
                      "unit", "item", "period-heading", "title", "neighbours", "movement"};
}
constexpr auto names(ColumnType) { return std::array{"text", "number", "period"}; }
constexpr auto names(Calendar) { return std::array{"gregorian", "roc"}; }
constexpr auto names(DecimalMark) { return std::array{"point", "comma"}; }
constexpr auto names(DayOrder) { return std::array{"unknown", "day-first", "month-first"}; }
// clang-format on

template <class Enum>
const char* nameOf(Enum value)
{
    return names(value)[size_t(value)];
}

template <class Enum>
std::optional<Enum> named(const QString& name)
{
    const auto all = names(Enum{});
    for (size_t index = 0; index < all.size(); ++index) {
        if (name == QLatin1String(all[index]))
            return Enum(index);
    }
    return {};
}

} // namespace twstats::stored
