#pragma once

#include "models/steps/Steps.h"

namespace twstats {

/// The positions of `rows` in the column's order. Stable, with missing values last in both directions.
Rows sortedPositions(const Column& column, const Rows& rows, bool descending);

} // namespace twstats
