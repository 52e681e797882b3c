#include "models/view/ViewEdits.h"

#include <algorithm>

namespace twstats {
namespace {

bool isOrdering(const Step& step)
{
    return std::holds_alternative<SortStep>(step) || std::holds_alternative<TopStep>(step);
}

} // namespace

size_t leadingFilterCount(const View& view)
{
    return size_t(std::ranges::find_if_not(view.steps,
                                           [](const Step& step) { return std::holds_alternative<FilterStep>(step); }) -
                  view.steps.begin());
}

const FilterStep* tickedValues(const View& view, const QString& column)
{
    for (size_t index = 0; index < leadingFilterCount(view); ++index) {
        const auto& filter = std::get<FilterStep>(view.steps[index]);
        if (filter.column == column && filter.test == FilterStep::Test::Is)
            return &filter;
    }
    return nullptr;
}

void setLeadingFilter(View& view, const FilterStep& filter)
{
    const auto end = view.steps.begin() + qsizetype(leadingFilterCount(view));
    const auto isOnColumn = [&](const Step& step) { return std::get<FilterStep>(step).column == filter.column; };
    const auto place = std::find_if(view.steps.begin(), end, isOnColumn) - view.steps.begin();
    view.steps.erase(std::remove_if(view.steps.begin(), end, isOnColumn), end);
    if (!filter.values.isEmpty())
        view.steps.insert(view.steps.begin() + place, filter);
}

size_t placeForNewStep(const View& view, const Step& step)
{
    size_t place = view.steps.size();
    while (!isOrdering(step) && place > 0 && isOrdering(view.steps[place - 1]))
        --place;
    return place;
}

void insertNewStep(View& view, size_t place, const Step& step)
{
    place = std::min(place, view.steps.size());
    const auto* sort = place < view.steps.size() ? std::get_if<SortStep>(&view.steps[place]) : nullptr;
    const auto* group = std::get_if<GroupStep>(&step);
    const bool replacesColumns = group != nullptr || std::holds_alternative<PivotStep>(step) ||
                                 std::holds_alternative<UnpivotStep>(step) || std::holds_alternative<CompareStep>(step);
    const bool keepsSorted =
        sort != nullptr && group != nullptr &&
        (group->keys.contains(sort->column) ||
         std::ranges::count(group->aggregates, Aggregate{Aggregate::Function::Sum, sort->column}) > 0);
    if (replacesColumns && sort != nullptr && !keepsSorted)
        view.steps.resize(place);
    const auto* time = std::get_if<TimeStep>(&step);
    if (replacesColumns || std::holds_alternative<CalculateStep>(step) || (time != nullptr && !time->columns.isEmpty()))
        view.chart.series.clear();
    if (replacesColumns) {
        view.columns.clear();
        view.chart.kind.reset();
    }
    view.steps.insert(view.steps.begin() + qsizetype(place), step);
}

void removeStep(View& view, size_t index)
{
    if (index >= view.steps.size())
        return;
    const auto step = view.steps.begin() + qsizetype(index);
    const bool carriesRanking = std::holds_alternative<SortStep>(*step) && step + 1 != view.steps.end() &&
                                std::holds_alternative<TopStep>(step[1]);
    // What follows a drill-down acts on the opened rows, and means nothing without them.
    view.steps.erase(step,
                     std::holds_alternative<OpenStep>(*step) ? view.steps.end() : step + (carriesRanking ? 2 : 1));
}

FilterStep newFilter(const Column& column)
{
    using Test = FilterStep::Test;
    return {column.info.id, column.isNumber()                     ? Test::AtLeast
                            : column.type() == ColumnType::Period ? Test::Between
                                                                  : Test::Is};
}

void sortResult(View& view, const SortStep& sort)
{
    // After a ranking the rows are settled, and a click on a heading only puts them in another order.
    const size_t count = view.steps.size();
    const auto sortAt = [&](size_t fromEnd) {
        return count >= fromEnd ? std::get_if<SortStep>(&view.steps[count - fromEnd]) : nullptr;
    };
    const bool endsInRanking = count > 0 && std::holds_alternative<TopStep>(view.steps.back());
    if (SortStep* last = sortAt(1))
        *last = sort;
    else if (SortStep* ranked = sortAt(2); endsInRanking && ranked != nullptr && ranked->column == sort.column)
        *ranked = sort;
    else
        view.steps.emplace_back(sort);
}

} // namespace twstats
