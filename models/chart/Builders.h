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

    bool addsUp() const
    {
        return std::ranges::all_of(measures, [](const auto& measure) { return measure.first->info.addsUp(); });
    }
};

/// Lines over the period column, or over the columns where they are headed by periods.
void buildLines(const ChartInput& input, Chart& chart);
void buildBars(const ChartInput& input, Chart& chart);
void buildScatter(const ChartInput& input, Chart& chart);
void buildMap(const ChartInput& input, Chart& chart);

/// The first column that mostly names counties, or null.
const Column* countyColumn(const Slice& slice);
/// Names rows by their first column of text, and by more where the first `count` rows need that.
std::function<QString(Row)> rowNamer(const ChartInput& input, size_t count, Calendar calendar, QString* by = nullptr);

} // namespace twstats
