#include "models/chart/ChartTypes.h"
#include "models/chart/Scales.h"

namespace twstats {
namespace {

constexpr size_t mostPanels = 30;

bool suitsPanels(const ChartInput& input)
{
    const bool hasSeveralRowsAPeriod =
        input.slice.size() > (periodHeadedColumns(*input.slice.table).size() > 1 ? 1 : input.periodCount);
    return input.measures.size() > 1 ||
           (input.periodCount > 1 && input.periodCount <= ChartInput::mostPeriodsCounted && hasSeveralRowsAPeriod);
}

/// A panel for each label, with its measures together if they have one unit; else one for each layer.
void buildPanels(ChartInput& input, Chart& chart)
{
    input.measures.resize(std::min(input.measures.size(), mostPanels));
    Panel all =
        input.periodCount > 1
            ? timePanel(input, chart, SeriesRoom::forEach(mostPanels * std::min<size_t>(input.measures.size(), 3)))
            : rowPanel(input, chart, Arrangement::Apart);
    if (all.scales.empty())
        addScales(input, all);
    chart.isGrid = true;
    // Each panel shows its latest value, so that is the order which a reader can see.
    if (all.hasLargestFirst)
        std::ranges::stable_sort(all.layers, std::greater(), [](const Layer& layer) {
            return std::pair(layer.lastItem(),
                             layer.lastItem().transform([&](size_t last) { return layer.values[last]; }));
        });
    for (Layer& layer : std::exchange(all.layers, {})) {
        auto own = std::ranges::find_if(chart.panels, [&](const Panel& panel) {
            return all.scales.size() == 1 && !layer.label.isEmpty() && panel.layers.front().label == layer.label;
        });
        if (own == chart.panels.end()) {
            own = chart.panels.insert(own, all);
            own->scales = {all.scales[layer.scale]};
        }
        // The panel's title names the label, so colour is free to name the measure.
        const auto measure =
            std::ranges::find(input.measures, layer.column, [](const auto& one) { return one.first->info.id; });
        if (measure != input.measures.end() && !layer.label.isEmpty()) {
            layer.colour = measure->second;
            layer.name =
                input.measures.size() > 1 && all.scales.size() == 1 ? measure->first->info.label() : layer.name;
        }
        layer.scale = 0;
        own->layers.push_back(std::move(layer));
    }
}

} // namespace

ChartType panelsChart()
{
    return {ChartKind::Panels, [] { return Tr::tr("Panels"); }, suitsPanels, buildPanels, true};
}

} // namespace twstats
