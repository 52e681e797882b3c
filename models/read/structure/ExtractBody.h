#pragma once

#include "models/read/structure/Body.h"

namespace twstats {

Rows dataRows(const Grid& grid, const SheetTable& table);

/// Takes the table's rows out of the grid, which is of no use afterwards. Titles and notes go to the report.
Body extractBody(Grid& grid, const SheetTable& table, ReadContext& context);

} // namespace twstats
