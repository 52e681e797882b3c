#include "models/chart/ChartTypes.h"
#include "models/chart/Measures.h"
#include "models/chart/Scales.h"

namespace twstats {
namespace {

bool suitsScatter(const ChartInput& input)
{
    return std::ranges::count_if(input.slice.table->columns, &Column::isFigure) > 1;
}

void buildScatter(ChartInput& input, Chart& chart)
{
    const Table& table = *input.slice.table;
    const Column* across = input.choice.by.isEmpty() ? nullptr : table.find(input.choice.by);
    if ((across == nullptr || !across->isNumber()) && input.measures.size() > 1)
        across = input.measures.back().first;
    for (const Column& column : table.columns) {
        if ((across == nullptr || !across->isNumber()) && column.isFigure() && &column != input.measures.front().first)
            across = &column;
    }
    chart.by = across->info.id;
    if (input.measures.size() > 1)
        std::erase_if(input.measures, [across](const auto& measure) { return measure.first == across; });
    keepOneUnit(input, chart);

    keepLatestYear(input, chart);
    NumberDomain points;
    for (const Row row : *input.slice.rows)
        points.xs.push_back(across->number(row));
    constexpr size_t rowsToChooseNamesBy = 200;
    points.name = [nameOf = rowNamer(input, std::min(input.slice.size(), rowsToChooseNamesBy)),
                   slice = input.slice](size_t item) { return nameOf(slice[item]); };
    Panel panel{.domain = {},
                .mark = Mark::Dot,
                .layers = rowLayers(input, input.slice.size()),
                .bottom = scaleOf(across->info)};
    panel.bottom.key = "bottom/" + across->info.id;
    for (Layer& layer : panel.layers)
        std::ranges::transform(points.xs, layer.values, layer.values.begin(),
                               [](double x, double y) { return std::isnan(x) ? noValue : y; });
    if (const auto lacking =
            int(std::ranges::count_if(panel.layers.front().values, [](double value) { return std::isnan(value); }));
        lacking > 0)
        chart.notices.push_back(
            {[lacking] { return Tr::tr("%Ln row(s) without both values are not drawn.", nullptr, lacking); }});
    panel.domain = std::make_shared<Domain>(std::move(points));
    addScales(input, panel);
    chart.panels.push_back(std::move(panel));
}

} // namespace

ChartType scatterChart()
{
    return {ChartKind::Scatter, [] { return Tr::tr("Scatter"); }, suitsScatter, buildScatter, true};
}

} // namespace twstats
