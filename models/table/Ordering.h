#pragma once

#include "models/table/Column.h"

namespace twstats {

enum class Direction { Ascending, Descending };

/// The positions of `rows` in the column's order. Stable, with missing values last in both directions.
Rows sortedPositions(const Column& column, const Rows& rows, Direction direction = Direction::Ascending);

} // namespace twstats
