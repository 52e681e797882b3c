#include "models/chart/ChartTypes.h"

namespace twstats {

std::span<const ChartType> chartTypes()
{
    static const std::array all{lineChart(),    columnChart(),   barChart(),      mapChart(),        pyramidChart(),
                                panelsChart(),  dumbbellChart(), areaChart(),     stackedBarChart(), percentBarChart(),
                                scatterChart(), heatmapChart(),  histogramChart()};
    return all;
}

const ChartType& chartType(ChartKind kind)
{
    return *std::ranges::find(chartTypes(), kind, &ChartType::kind);
}

} // namespace twstats
