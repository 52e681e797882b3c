#include "models/chart/ChartTypes.h"
#include "models/chart/Measures.h"
#include "models/chart/Scales.h"

namespace twstats {
namespace {

constexpr size_t mostDumbbells = 30;
/// The palette's grey and its first colour: before recedes, and after stands out.
constexpr std::array colours{int(Chart::mostColours) - 1, 0};

bool isComparison(const ChartInput& input)
{
    const Table& table = *input.slice.table;
    return input.facts.compared.first.isValid() && isFigure(table.find("before")) && isFigure(table.find("after"));
}

bool hasTwoMeasures(const ChartInput& input)
{
    return input.measures.size() == 2 && canShareAxis(input.measures[0].first->info, input.measures[1].first->info);
}

bool suitsDumbbell(const ChartInput& input)
{
    const bool hasThingsOverTime = input.periodCount > 1 && (input.slice.size() > input.periodCount ||
                                                             periodHeadedColumns(*input.slice.table).size() > 1);
    return isComparison(input) || hasTwoMeasures(input) || hasThingsOverTime;
}

/// The rows are chosen as the bars of the change would be.
Panel ofComparison(ChartInput& input, Chart& chart)
{
    Panel panel = rowPanel(input, chart, Arrangement::Apart);
    const TablePtr table = input.slice.table;
    if (isComparison(input)) {
        input.measures = {{&table->get("before"), colours[0]}, {&table->get("after"), colours[1]}};
        panel.layers = rowLayers(input, input.slice.size());
        std::tie(panel.layers[0].period, panel.layers[1].period) = input.facts.compared;
    }
    addScales(input, panel);
    return panel;
}

/// Each series' first and last period.
Panel ofEnds(ChartInput& input, Chart& chart)
{
    Panel lines = timePanel(input, chart, SeriesRoom::forEach(mostDumbbells));
    std::ranges::stable_sort(lines.layers, std::greater(), [](const Layer& line) {
        return line.values.empty() ? 0 : std::fmax(line.values.back(), -HUGE_VAL);
    });
    Panel panel{.domain = {}, .scales = lines.scales};
    std::vector<Name> names;
    std::ranges::transform(lines.layers, std::back_inserter(names), &Layer::name);
    panel.domain = std::make_shared<Domain>(NameDomain{.name = [names](size_t item) { return names[item].text(); },
                                                       .count = names.size(),
                                                       .ranking = firstRows(names.size())});
    for (size_t end = 0; end < 2 && lines.itemCount() > 0; ++end) {
        const size_t item = end * (lines.itemCount() - 1);
        const Period& period = lines.over<TimeDomain>()->periods[item];
        Layer& layer =
            panel.layers.emplace_back(Layer{.key = end == 0 ? "before" : "after",
                                            .name = inBothLanguages([&] { return period.text(input.calendar); }),
                                            .colour = colours[end],
                                            .column = lines.layers.front().column,
                                            .period = period});
        for (const Layer& line : lines.layers) {
            layer.values.push_back(line.values[item]);
            layer.positions.push_back(line.positions[item]);
        }
    }
    return panel;
}

void buildDumbbell(ChartInput& input, Chart& chart)
{
    Panel& panel = chart.panels.emplace_back(isComparison(input) || hasTwoMeasures(input) ? ofComparison(input, chart)
                                                                                          : ofEnds(input, chart));
    panel.mark = Mark::Dot;
    panel.arrangement = Arrangement::Linked;
}

} // namespace

ChartType dumbbellChart()
{
    return {ChartKind::Dumbbell, [] { return Tr::tr("Dumbbell"); }, suitsDumbbell, buildDumbbell};
}

} // namespace twstats
