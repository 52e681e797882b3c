#pragma once

#include "models/table/Table.h"

namespace twstats {

/// The columns' cells end to end, under the first one's name, in their common type and with their lineages united.
Column concatenate(const std::vector<Column>& columns);

/// The column of `table` that goes with `column` of `own`: by id, name or heading, or as the periods of both.
/// Null if there is none, or if their units differ.
const Column* counterpartIn(const Table& table, const Column& column, const Table& own);

/// The tables' rows end to end. Columns go under their counterparts, and are empty where a table lacks them.
Table concatenate(const std::vector<Table>& tables);

/// A table of these rows. Totals keep those of their parts that are there.
Table gathered(const Table& table, const Rows& rows);

} // namespace twstats
