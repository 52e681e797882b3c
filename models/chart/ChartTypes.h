#pragma once

#include "models/chart/Builders.h"

namespace twstats {

/// A kind of chart declares itself in one file of models/chart/kinds, and is named in ChartTypes.cpp.
struct ChartType {
    ChartKind kind;
    QString (*name)();
    /// Asked for every kind on every change, so it looks at few rows.
    bool (*suits)(const ChartInput&);
    /// Adds the panels.
    void (*build)(ChartInput&, Chart&);
    /// Measures of different units can be drawn together.
    bool takesSeveralUnits = false;
};

/// In the order in which they are offered.
std::span<const ChartType> chartTypes();
const ChartType& chartType(ChartKind kind);

ChartType lineChart();
ChartType columnChart();
ChartType barChart();
ChartType mapChart();
ChartType pyramidChart();
ChartType panelsChart();
ChartType dumbbellChart();
ChartType areaChart();
ChartType stackedBarChart();
ChartType percentBarChart();
ChartType scatterChart();
ChartType heatmapChart();
ChartType histogramChart();

} // namespace twstats
