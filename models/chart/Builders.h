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
    /// They are sorted by a figure.
    bool isRanked = false;
    Calendar calendar = Calendar::Gregorian;
    /// How many periods the rows or the headings have. Counting stops past `mostPeriodsCounted`.
    size_t periodCount = 0;
    static constexpr size_t mostPeriodsCounted = 1500;
    /// In a long table, the one item that is drawn.
    Name item = {};
    /// Takes in the rows of the things' predecessors, for a chart over time. Null if there are none.
    std::function<void(ChartInput&)> addPredecessors = {};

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

/// How many series a chart over time can take, and what becomes of the rest.
struct SeriesRoom {
    /// Where the user has chosen them, and where not.
    size_t mostChosen = 24;
    size_t mostUnchosen = Chart::mostColours;
    /// How many of the largest are drawn where there are more.
    size_t ofMany = 8;
    /// The rest become one series, as a stack needs.
    bool keepsRest = false;
    /// ChartChoice::by says what the series are.
    bool followsBy = true;

    static SeriesRoom forEach(size_t most) { return {most, most, most}; }
};

/// A line for each series, over the period column or over columns that are headed by periods. It has its scales.
Panel timePanel(ChartInput& input, Chart& chart, const SeriesRoom& room);
/// A layer for each measure, over the first `count` rows.
std::vector<Layer> rowLayers(const ChartInput& input, size_t count);
/// Bars for the rows that chooseBars() keeps. It has no scales yet.
Panel rowPanel(ChartInput& input, Chart& chart, Arrangement arrangement);
/// No measure is a rate or an average.
bool mayStack(const ChartInput& input);
/// Leaves out the measures that add others of them up, since a stack would count their parts twice.
void dropWholes(ChartInput& input, Chart& chart);
/// Makes one layer of those from the `kept`th on.
void mergeLastLayers(Panel& panel, size_t kept);
/// Where each year repeats the same things, keeps the latest, so that none is counted many times over.
void keepLatestYear(ChartInput& input, Chart& chart);
void noteChartShows(const Period& period, const ChartInput& input, Chart& chart);

/// Keeps the rows of the latest period that has a figure, and returns it. Invalid if the rows have no period.
Period keepLatestPeriod(ChartInput& input);

/// Names rows by their first column of text, and by more where the first `count` rows need that.
std::function<QString(Row)> rowNamer(const ChartInput& input, size_t count, QString* by = nullptr);

} // namespace twstats
