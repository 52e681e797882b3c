#pragma once

#include "models/chart/Builders.h"
#include "models/table/Grouping.h"

/// Decides which lines a chart has.
namespace twstats {

struct LineKeys {
    /// The columns that tell the lines apart.
    std::vector<const Column*> columns = {};
    /// A point may have to stand for several rows.
    bool combinesRows = false;
    size_t mostShown = 1;
};

/// A line for each series of the table, or for each value that the user has ticked. Where the series are too many:
/// the published total, to which `input` is then narrowed; else the sum, if that is known to mean something; else
/// the largest.
LineKeys chooseLines(ChartInput& input, Chart& chart, const SeriesRoom& room);

/// The places of the `count` largest sizes, the largest first.
Rows largestFirst(const std::vector<double>& sizes, size_t count);
/// Numbers the lines anew, so that the first `count` are those with the largest mean. Returns their old numbers.
Rows putLargestFirst(Grouping& lines, size_t count, const Slice& rows, const Column& figure);

} // namespace twstats
