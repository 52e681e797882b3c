#pragma once

#include "models/table/Table.h"

namespace twstats {

/// The columns' cells end to end, under the first one's info. If their types differ, the result is text.
Column concatenate(const std::vector<Column>& columns);

/// The tables' rows end to end. Columns are matched by id, name or heading, and are empty where a table lacks them.
Table concatenate(const std::vector<Table>& tables);

/// A table of these rows. Totals keep those of their parts that are there.
Table gathered(const Table& table, const Rows& rows);

} // namespace twstats
