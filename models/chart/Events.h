#pragma once

#include "models/chart/Builders.h"

namespace twstats {

/// Marks the renames, mergers and closures on the layers of a panel over time, unless they are very many.
void markEvents(const ChartInput& input, Panel& panel, Chart& chart);

} // namespace twstats
