#pragma once

#include "views/charts/ChartStyle.h"
#include "views/charts/Scene.h"

namespace twstats {

/// Adds the chart to the scene. Where not everything fits in `area`, it shows what does, whole, and says so.
void layOutChart(const Chart& chart, const ChartStyle& style, QRectF area, Scene& scene);

} // namespace twstats
