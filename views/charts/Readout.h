#pragma once

#include "views/charts/ChartStyle.h"
#include "views/charts/Scene.h"

namespace twstats {

/// The box with the values of the item under the pointer.
void paintReadout(QPainter& painter, const Chart& chart, const Scene& scene, const Hit& hit, QPointF beside,
                  const ChartStyle& style);

} // namespace twstats
