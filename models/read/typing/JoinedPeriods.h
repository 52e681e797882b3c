#pragma once

#include "models/table/Table.h"

namespace twstats {

/// Leaves the table with one column that dates its rows. A year and a month, a quarter or a day in columns of their own
/// are joined in a new one before them. "109年 5月/ 南投縣" becomes a period, with a new column for the place.
/// A column that gives the same periods in the other calendar becomes a remark.
void arrangePeriods(Table& table);

/// Whether arrangePeriods() added the column.
bool isDerivedFromPeriods(const ColumnInfo& info);

} // namespace twstats
