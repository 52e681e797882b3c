#pragma once

#include "models/read/Grid.h"

namespace twstats {

/// Where a percent format was given to only some cells of a column, 25% stands beside 0.3, and they would be read as 25
/// and 0.3. Spells the fractions as percentages and returns how many it changed. A column that also holds counts, or
/// whose bare numbers are already in percentage points, is left alone.
int spellFractionsAsPercents(RawColumn& column);

} // namespace twstats
