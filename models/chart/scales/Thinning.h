#pragma once

#include "models/chart/scales/Ticks.h"

#include <QList>
#include <QPointF>

namespace twstats {

/// The unbroken stretches of a line, with at most the first, lowest, highest and last point of each of `columns`
/// equal steps of `range`. Every peak survives; a gap narrower than a step does not.
std::vector<QList<QPointF>> thinnedLine(const std::vector<double>& xs, const std::vector<double>& ys, Range range,
                                        int columns);

} // namespace twstats
