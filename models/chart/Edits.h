#pragma once

#include "models/chart/Chart.h"

namespace twstats {

/// Sets everything in the chart that follows from the view's ChartEdits, in place of any earlier edits. It needs no
/// table, so a pin or a colour is answered without running the steps again.
void applyEdits(const View& view, Chart& chart);

/// Under which ChartEdits::series keeps the edit of one bar or dot.
QString editKeyOf(const Panel& panel, size_t item);

} // namespace twstats
