#pragma once

#include "models/view/View.h"

#include <array>

/// The names under which a view is stored. Reading and writing both walk these lists, so they cannot disagree.
/// Users' files hold these names: add to them, but never change one without a new version and a migration.
namespace twstats::stored {

// Each list is in the order of its enumeration or variant.
// clang-format off
inline constexpr std::array stepNames{"filter", "group", "sort", "top", "pivot", "unpivot", "time", "years", "compare",
                               "calculate", "split", "append", "join", "open"};
static_assert(stepNames.size() == std::variant_size_v<Step>);
constexpr auto names(FilterStep::Test) { return std::array{"=", "!=", "<", "<=", ">", ">=", "between", "~"}; }
constexpr auto names(Aggregate::Function)
{
    return std::array{"sum", "mean", "median", "min", "max", "count", "distinct", "weighted-mean", "share", "ratio"};
}
constexpr auto names(TimeStep::Operation) { return std::array{"previous", "year-earlier", "moving-average", "index"}; }
constexpr auto names(YearsStep::Method) { return std::array{"by-kind", "sum", "mean", "last"}; }
constexpr auto names(CalculateStep::Operation) { return std::array{"+", "-", "*", "/", "%"}; }
constexpr auto names(ChartKind) { return std::array{"line", "bars", "stacked", "percent", "scatter", "map"}; }
constexpr auto names(Frequency)
{
    return std::array{"any", "year", "part-year", "half", "quarter", "month", "day", "time"};
}
constexpr auto names(Kind) { return std::array{"unknown", "flow", "stock", "rate", "average"}; }
constexpr auto names(Role)
{
    return std::array{"figure", "period", "label", "section", "month", "file", "code", "rank", "remark"};
}
constexpr auto names(ColumnType) { return std::array{"text", "number", "period"}; }
constexpr auto names(Calendar) { return std::array{"gregorian", "roc"}; }
constexpr auto names(DecimalMark) { return std::array{"point", "comma"}; }
constexpr auto names(DayOrder) { return std::array{"unknown", "day-first", "month-first"}; }

template <class F> void fields(FilterStep& s, F& f) { f("column", s.column); f("test", s.test); f("values", s.values); }
template <class F> void fields(Aggregate& s, F& f)
{
    f("function", s.function); f("column", s.column); f("other", s.other);
}
template <class F> void fields(GroupStep& s, F& f) { f("by", s.keys); f("figures", s.aggregates); }
template <class F> void fields(SortStep& s, F& f) { f("column", s.column); f("descending", s.descending); }
template <class F> void fields(TopStep& s, F& f) { f("count", s.count); }
template <class F> void fields(PivotStep& s, F& f)
{
    f("by", s.keys); f("across", s.across); f("figure", s.value); f("margins", s.margins);
}
template <class F> void fields(UnpivotStep& s, F& f) { f("columns", s.columns); }
template <class F> void fields(TimeStep& s, F& f)
{
    f("operation", s.operation); f("columns", s.columns); f("window", s.window); f("base", s.base);
}
template <class F> void fields(YearsStep& s, F& f) { f("method", s.method); }
template <class F> void fields(CompareStep& s, F& f)
{
    f("by", s.keys); f("column", s.column); f("from", s.from); f("to", s.to);
}
template <class F> void fields(CalculateStep& s, F& f)
{
    f("left", s.left); f("operation", s.operation); f("right", s.right); f("number", s.number); f("name", s.name);
}
template <class F> void fields(SplitStep& s, F& f) { f("column", s.column); f("separator", s.separator); }
template <class F> void fields(AppendStep& s, F& f) { f("source", s.source); }
template <class F> void fields(JoinStep& s, F& f) { f("source", s.source); f("by", s.keys); f("other", s.otherKeys); }
template <class F> void fields(OpenStep& s, F& f) { f("labels", s.labels); f("column", s.column); }
template <class F> void fields(Credit& s, F& f) { f("title", s.title); f("agency", s.agency); f("licence", s.licence); }
template <class F> void fields(ReadOptions& s, F& f) { s.fields(f); }
template <class F> void fields(Source& s, F& f) { f.location(s.location); f("import", s.options); f("credit", s.credit); }
template <class F> void fields(ChartChoice& s, F& f)
{
    f("kind", s.kind); f("series", s.series); f("by", s.by); f("title", s.title); f("subtitle", s.subtitle);
    f("note", s.note);
}
template <class F> void fields(View& s, F& f)
{
    f("source", s.source); f("origin", s.origin); f("search", s.search); f("frequency", s.frequency);
    f("show-totals", s.showTotals); f("kinds", s.kinds); f("steps", s.steps); f("columns", s.columns);
    f("hidden", s.hidden); f("calendar", s.calendar); f("chart", s.chart);
}
// clang-format on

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
