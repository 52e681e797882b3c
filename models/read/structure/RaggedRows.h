#pragma once

#include "models/read/structure/ColumnNames.h"

namespace twstats {

/// Reports the data rows of delimited text that have fewer or more cells than the heading. Fails if the file is cut
/// off.
void reportRaggedRows(const Grid& grid, const SheetTable& table, const Rows& rows,
                      const std::vector<NamedColumn>& names, ReadContext& context);

} // namespace twstats
