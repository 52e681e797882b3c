#include "models/view/PanelFilters.h"

#include <algorithm>

namespace twstats {
namespace {

using Effect = StepTraits::Effect;

bool isFilterOn(const Step& step, const QString& column)
{
    const auto* filter = step.as<FilterStep>();
    return filter != nullptr && filter->column == column;
}

} // namespace

PanelSteps panelStepsOf(const View& view)
{
    PanelSteps panel{0, 0};
    for (const Step& step : view.steps) {
        if (step.has(Effect::AddsRows))
            panel.begin = panel.end + 1;
        else if (!step.has(Effect::PicksRows) && !step.has(Effect::AddsColumns) && !step.has(Effect::Restacks))
            break;
        ++panel.end;
    }
    return panel;
}

std::optional<size_t> findPanelFilter(const View& view, const QString& column)
{
    const auto [begin, end] = panelStepsOf(view);
    for (size_t index = begin; index < end; ++index) {
        if (isFilterOn(view.steps[index], column))
            return index;
    }
    return {};
}

QStringList tickedValues(const View& view, const QString& column)
{
    const std::optional<size_t> index = findPanelFilter(view, column);
    const FilterStep* filter = index ? view.steps[*index].as<FilterStep>() : nullptr;
    return filter != nullptr && filter->test == FilterStep::Test::Is ? filter->values : QStringList();
}

size_t placeForFilter(const View& view, const Outcome& outcome, const QString& column)
{
    const size_t begin = panelStepsOf(view).begin;
    for (size_t place = begin; place <= view.steps.size(); ++place) {
        if (outcome.inputOf(place).table().find(column) != nullptr)
            return place;
    }
    return begin;
}

FilterStep coveringEveryFile(FilterStep filter, const View& view, size_t place)
{
    filter.coversEveryFile = std::ranges::any_of(std::span(view.steps).subspan(std::min(place, view.steps.size())),
                                                 [](const Step& step) { return step.has(Effect::AddsRows); });
    return filter;
}

void setPanelFilter(View& view, const Outcome& outcome, const FilterStep& filter)
{
    const size_t first = placeForFilter(view, outcome, filter.column);
    const auto begin = view.steps.begin() + qsizetype(first);
    const auto endOfFilters =
        std::find_if_not(begin, view.steps.end(), [](const Step& step) { return step.has(Effect::PicksRows); });
    const auto end = std::max(endOfFilters, view.steps.begin() + qsizetype(panelStepsOf(view).end));
    const auto isOnColumn = [&](const Step& step) { return isFilterOn(step, filter.column); };
    const auto old = std::find_if(begin, end, isOnColumn);
    const auto place = (old != end ? old : endOfFilters) - view.steps.begin();
    view.steps.erase(std::remove_if(begin, end, isOnColumn), end);
    if (!filter.values.isEmpty())
        view.steps.insert(view.steps.begin() + place, coveringEveryFile(filter, view, size_t(place)));
}

} // namespace twstats
