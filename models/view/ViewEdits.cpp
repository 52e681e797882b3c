#include "models/view/ViewEdits.h"

#include "models/steps/Filter.h"

#include <algorithm>

namespace twstats {
namespace {

using Effect = StepTraits::Effect;

bool isOrdering(const Step& step)
{
    return step.has(Effect::OrdersRows) || step.has(Effect::RanksRows);
}

/// The filter that keeps the period to which step `index` held its rows. Nothing if it held none, or if the view
/// needs none because a filter or a later step picks that period.
std::optional<FilterStep> filterForHeldPeriod(const View& view, size_t index, const Outcome& outcome)
{
    const Stage& input = outcome.inputOf(index);
    const Period held = outcome.inputOf(index + 1).facts.heldPeriod;
    const auto later = std::span(view.steps).subspan(index + 1);
    const auto choosesPeriods = [](const Step& step) {
        return step.has(Effect::Summarises) || step.traits().needsPeriods;
    };
    if (!held.isValid() || input.facts.heldPeriod.isValid() || std::ranges::any_of(later, choosesPeriods) ||
        input.table().periodColumn()->type() != ColumnType::Period)
        return {};
    const FilterStep filter{input.table().periodColumn()->info.id, FilterStep::Test::Is, {held.code()}};
    return !std::ranges::contains(view.steps, Step(filter)) ? std::optional(filter) : std::nullopt;
}

} // namespace

size_t closingOrderStart(const View& view)
{
    return size_t(view.steps.rend() - std::find_if_not(view.steps.rbegin(), view.steps.rend(), isOrdering));
}

size_t leadingAppendCount(const View& view)
{
    const auto addsRows = [](const Step& step) { return step.has(Effect::AddsRows); };
    return size_t(std::ranges::find_if_not(view.steps, addsRows) - view.steps.begin());
}

size_t placeForNewStep(const View& view, const Step& step)
{
    if (step.has(Effect::AddsRows))
        return leadingAppendCount(view);
    return isOrdering(step) ? view.steps.size() : closingOrderStart(view);
}

void insertNewStep(View& view, size_t place, const Step& step)
{
    place = std::min(place, view.steps.size());
    const auto keeps = [&](const QString& id) {
        return (!step.has(Effect::Summarises) && !step.has(Effect::Restacks)) || step.keepsColumn(id);
    };
    const auto* sort = place < view.steps.size() ? view.steps[place].as<SortStep>() : nullptr;
    if (sort != nullptr && !keeps(sort->column))
        view.steps.erase(view.steps.begin() + qsizetype(place), view.steps.end());
    // An empty id stands for the columns that the view does not name.
    const bool replacesColumns = !keeps({});
    if (replacesColumns || step.makesSeries())
        view.chart.series.clear();
    if (replacesColumns) {
        view.columns.clear();
        view.chart.kind.reset();
    }
    view.steps.insert(view.steps.begin() + qsizetype(place), step);
}

void removeStep(View& view, size_t index, const Outcome& outcome)
{
    if (index >= view.steps.size())
        return;
    const std::optional<FilterStep> period = filterForHeldPeriod(view, index, outcome);
    const auto step = view.steps.begin() + qsizetype(index);
    auto end = step + 1;
    // What follows a drill-down acts on the opened rows, and means nothing without them.
    if (step->has(Effect::OpensRows))
        end = view.steps.end();
    else if (step->has(Effect::OrdersRows) && end != view.steps.end() && end->has(Effect::RanksRows))
        ++end;
    const auto place = view.steps.erase(step, end);
    if (period)
        view.steps.insert(place, *period);
}

void sortResult(View& view, const SortStep& sort)
{
    // After a ranking the rows are settled, and a click on a heading only puts them in another order.
    const size_t count = view.steps.size();
    const auto sortAt = [&](size_t fromEnd) {
        return count >= fromEnd ? view.steps[count - fromEnd].as<SortStep>() : nullptr;
    };
    const bool endsInRanking = count > 0 && view.steps.back().has(Effect::RanksRows);
    if (SortStep* last = sortAt(1))
        *last = sort;
    else if (SortStep* ranked = sortAt(2); endsInRanking && ranked != nullptr && ranked->column == sort.column)
        *ranked = sort;
    else
        view.steps.emplace_back(sort);
}

QStringList* seriesColumnsOf(View& view)
{
    const auto last = std::find_if(view.steps.rbegin(), view.steps.rend(), std::mem_fn(&Step::seriesColumns));
    return last != view.steps.rend() ? last->seriesColumns() : nullptr;
}

} // namespace twstats
