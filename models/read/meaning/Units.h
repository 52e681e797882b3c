#pragma once

#include "models/table/Column.h"

namespace twstats {

/// The unit that a column's heading names, or else the one that fits it of those after "單位：".
/// Unknown where the line names several that could.
Unit unitOf(const ColumnInfo& info, const QString& unitLine);

} // namespace twstats
