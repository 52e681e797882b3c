#pragma once

#include "models/chart/Chart.h"
#include "models/table/HeadingPeriods.h"

namespace twstats {

/// The rows of the result that a chart may use, and the columns to draw.
struct ChartInput {
    Slice slice;
    /// For each position of `slice`, its position in the result.
    Rows positions;
    /// Each with its colour.
    std::vector<std::pair<const Column*, int>> measures;
    const ChartChoice& choice;
    const Facts& facts;
    /// The result's rows of one frequency, with the totals that `slice` leaves out.
    Stage withTotals = {};
    /// The rows are groups that the user asked for, so the chart does not put them together.
    bool isGrouped = false;
    bool isSorted = false;

    /// Keeps these positions of `slice`, in this order.
    void keep(Rows kept)
    {
        Rows inResult(kept.size());
        std::ranges::transform(kept, inResult.begin(), [&](Row at) { return positions[at]; });
        positions = std::move(inResult);
        slice = slice.selected(std::move(kept));
    }
    bool addsUp() const
    {
        return std::ranges::all_of(measures, [](const auto& measure) { return measure.first->info.isKnownToAddUp(); });
    }
};

/// For each position of a stage that was only filtered, its position before that.
Rows positionsInStart(const Stage& stage);

/// Lines over the period column, or over the columns where they are headed by periods.
void buildLines(ChartInput& input, Chart& chart);
void buildBars(ChartInput& input, Chart& chart);
void buildScatter(const ChartInput& input, Chart& chart);
void buildMap(ChartInput& input, Chart& chart);

/// Keeps the rows of the latest period that has a figure, and returns it. Invalid if the rows have no period.
Period keepLatestPeriod(ChartInput& input);
/// The first column that mostly names counties, or null.
const Column* countyColumn(const Slice& slice);
/// Names rows by their first column of text, and by more where the first `count` rows need that.
std::function<QString(Row)> rowNamer(const ChartInput& input, size_t count, Calendar calendar, QString* by = nullptr);

} // namespace twstats
