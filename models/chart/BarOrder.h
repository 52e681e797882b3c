#pragma once

#include "models/chart/Builders.h"

namespace twstats {

/// Keeps the rows that get a bar, in the order of the bars, and tells the chart which to show where not all fit.
void chooseBars(ChartInput& input, Chart& chart);

} // namespace twstats
