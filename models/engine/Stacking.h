#pragma once

#include "models/engine/Stage.h"

namespace twstats {

/// Stacks `columns` into one, `value`, beside a column `name` that says which each row came from.
/// Total rows stay totals, and a total among the columns (總計, 北部地區) becomes one.
Stage stackColumns(const Stage& input, const std::vector<const Column*>& columns, const ColumnInfo& name,
                   const ColumnInfo& value);

bool isHeadedByPeriod(const Column* column);

} // namespace twstats
