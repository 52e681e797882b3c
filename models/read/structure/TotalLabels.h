#pragma once

#include "models/read/meaning/Words.h"
#include "models/table/Table.h"

namespace twstats {

/// What each row's labels say, with their column taken into account: None, Possible or Certain.
std::vector<TotalWord> labelTotals(const Table& table);

} // namespace twstats
