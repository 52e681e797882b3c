#pragma once

#include "models/table/Table.h"

namespace twstats {

/// Gives each column that adds up others its `parts`. The same model judges them as judges rows.
void findTotalColumns(Table& table);

} // namespace twstats
