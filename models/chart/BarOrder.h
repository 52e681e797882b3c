#pragma once

#include "models/chart/Builders.h"

namespace twstats {

/// Keeps the rows that get a bar, in the order of the bars. The domain has no names yet.
NameDomain chooseBars(ChartInput& input, Chart& chart, Arrangement arrangement);

} // namespace twstats
