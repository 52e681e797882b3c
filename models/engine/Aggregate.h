#pragma once

#include "models/steps/Steps.h"
#include "models/table/Grouping.h"

namespace twstats {

/// One value for each group of `input`. Missing values are skipped, and a group with none has none.
/// `shareOf` says which groups share a whole, for Function::Share; all do if it is empty.
std::vector<double> aggregate(const Aggregate& what, const Slice& input, const Grouping& groups,
                              const Rows& shareOf = {});

struct Tally {
    /// NaN if there are no values.
    double sum = noValue;
    size_t count = 0;
};
/// The values of a number column in the rows, whatever its kind, with nothing counted twice.
Tally tallyOf(const Column& column, const Slice& input);

/// Fails for a sum of rates. A sum keeps its column's id.
ColumnInfo aggregateInfo(const Aggregate& what, const Table& table);

/// The number columns that the aggregate adds up.
std::vector<const Column*> summedColumns(const Aggregate& what, const Table& table);

/// Says what the aggregate could not use, such as values below a detection limit.
void noteUnusable(const Aggregate& what, const Slice& input, StepContext& context);

/// The key columns of a result: one row for each group, under its latest name.
std::vector<Column> groupLabels(const std::vector<const Column*>& keys, const Slice& input, const Grouping& groups);

/// The column that says to which period a result was held, if it was.
std::optional<Column> heldPeriodColumn(const Slice& input, size_t rowCount, const StepContext& context);

} // namespace twstats
