#pragma once

#include "models/table/Slice.h"

namespace twstats {

/// For the status bar: the sum and mean of some cells, or why they have no sum. Empty if none is a number.
Message summariseCells(const Slice& rows, const std::vector<size_t>& columns);

struct ColumnSummary {
    size_t rows = 0;
    size_t missing = 0;
    size_t distinct = 0;
    /// The rows of the table with the lowest and the highest value; noRow if there is no value.
    Row lowest = noRow;
    Row highest = noRow;
    /// Of numbers, in equal steps from the lowest to the highest; of anything else, the commonest values' counts.
    std::vector<size_t> histogram;
};

/// Total rows are left out where their parts are there.
ColumnSummary summariseColumn(const Slice& input, const Column& column);

} // namespace twstats
