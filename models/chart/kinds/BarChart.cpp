#include "models/chart/ChartTypes.h"
#include "models/chart/Scales.h"

namespace twstats {
namespace {

void buildBars(ChartInput& input, Chart& chart)
{
    Panel panel = rowPanel(input, chart, Arrangement::Apart);
    addScales(input, panel);
    chart.panels = panelsByUnit(std::move(panel), input.choice);
}

bool hasParts(const ChartInput& input)
{
    return input.measures.size() > 1 && mayStack(input);
}

void buildStacks(ChartInput& input, Chart& chart)
{
    dropWholes(input, chart);
    Panel& panel = chart.panels.emplace_back(rowPanel(input, chart, Arrangement::Stacked));
    mergeLastLayers(panel, Chart::mostColours - 1);
    addScales(input, panel);
}

void buildShares(ChartInput& input, Chart& chart)
{
    buildStacks(input, chart);
    Panel& panel = chart.panels.front();
    for (size_t item = 0; item < panel.itemCount(); ++item) {
        // With a part missing or negative there is no whole, and the bar stays empty.
        double whole = 0;
        for (const Layer& layer : panel.layers)
            whole += layer.values[item] < 0 ? noValue : layer.values[item];
        for (Layer& layer : panel.layers)
            layer.values[item] = whole > 0 ? 100 * layer.values[item] / whole : noValue;
    }
    panel.scales = {{.key = "share", .unit = Unit::percent(), .places = 1}};
}

} // namespace

ChartType barChart()
{
    return {ChartKind::Bars, [] { return Tr::tr("Bar"); }, [](const ChartInput&) { return true; }, buildBars, true};
}

ChartType stackedBarChart()
{
    return {ChartKind::Stacked, [] { return Tr::tr("Stacked"); }, hasParts, buildStacks};
}

ChartType percentBarChart()
{
    return {ChartKind::Percent, [] { return Tr::tr("100%"); }, hasParts, buildShares};
}

} // namespace twstats
