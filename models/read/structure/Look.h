#pragma once

#include "models/read/Grid.h"

namespace twstats {

/// What one cell seems to be, seen alone.
enum class Look : uint8_t { Empty, Text, Figure, Mark, Period };

Look lookOf(const RawColumn& column, Row row);

} // namespace twstats
