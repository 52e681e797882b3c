#pragma once

#include "views/charts/layout/Canvas.h"

namespace twstats {

/// Rings each pinned point and event, and writes its words in the nearest place that hides the least.
void addCallouts(const Canvas& canvas, const Chart& chart);

} // namespace twstats
