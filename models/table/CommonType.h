#pragma once

#include "models/table/Column.h"

namespace twstats {

/// The columns as periods if all can be read as such, as numbers if all that have values are numbers, else as text.
std::vector<Column> ofOneType(const std::vector<Column>& columns);

} // namespace twstats
