#include "models/chart/ChartTypes.h"
#include "models/chart/Measures.h"
#include "models/chart/Scales.h"
#include "models/engine/Kinds.h"

namespace twstats {
namespace {

bool hasRoomForEachPeriod(const ChartInput& input)
{
    return input.periodCount > 1 && input.periodCount <= ChartInput::mostPeriodsCounted;
}

/// The items of a long table, such as two ways of counting, are not parts of a whole.
bool mayStackSeries(const ChartInput& input)
{
    const Column& figure = *input.measures.front().first;
    return mayStack(input) && (itemColumnsOf(*input.slice.table, figure).empty() ||
                               itemMixedIn(input.slice, groupRows({}, *input.slice.rows), figure) == nullptr);
}

Panel stackOverTime(ChartInput& input, Chart& chart)
{
    keepOneUnit(input, chart);
    dropWholes(input, chart);
    constexpr size_t mostParts = Chart::mostColours - 1;
    Panel panel = timePanel(
        input, chart, {.mostChosen = mostParts, .mostUnchosen = mostParts, .keepsRest = input.measures.size() == 1});
    mergeLastLayers(panel, mostParts);
    panel.arrangement = Arrangement::Stacked;
    for (size_t item = 0; item < panel.itemCount(); ++item) {
        const auto missing = size_t(
            std::ranges::count_if(panel.layers, [item](const Layer& layer) { return std::isnan(layer.values[item]); }));
        if (missing > 0 && missing < panel.layers.size()) {
            chart.notices.push_back(
                Notice::published([] { return Tr::tr("Where a part has no data, the stack is without it."); }));
            break;
        }
    }
    return panel;
}

void buildColumns(ChartInput& input, Chart& chart)
{
    constexpr size_t mostSideBySide = 6;
    const bool stacks = input.choice.sharing == Sharing::Stacked && mayStackSeries(input);
    Panel panel = stacks ? stackOverTime(input, chart)
                         : timePanel(input, chart, {.mostChosen = Chart::mostColours, .ofMany = mostSideBySide});
    panel.mark = Mark::Bar;
    chart.panels = panelsByUnit(std::move(panel), input.choice);
}

void buildAreas(ChartInput& input, Chart& chart)
{
    chart.panels.emplace_back(stackOverTime(input, chart)).mark = Mark::Area;
}

} // namespace

ChartType columnChart()
{
    return {ChartKind::Columns, [] { return Tr::tr("Columns", "a kind of chart"); }, hasRoomForEachPeriod, buildColumns,
            true};
}

ChartType areaChart()
{
    return {ChartKind::Area, [] { return Tr::tr("Area", "a kind of chart"); },
            [](const ChartInput& input) { return hasRoomForEachPeriod(input) && mayStackSeries(input); }, buildAreas};
}

} // namespace twstats
