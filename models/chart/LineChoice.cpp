#include "models/chart/LineChoice.h"

#include "models/engine/Kinds.h"
#include "models/engine/Series.h"

#include <algorithm>
#include <ranges>

namespace twstats {
namespace {

/// Narrows the input to one total row for each period, if every period has one that covers all of its rows.
bool keepPublishedTotals(ChartInput& input)
{
    const Slice& all = input.withTotals.slice;
    const Table& table = *input.slice.table;
    if (table.totals.isEmpty() || all.table != input.slice.table)
        return false;
    const Column& periods = *table.periodColumn();
    std::map<int64_t, size_t> rowsOfPeriod;
    for (const Row row : *input.slice.rows)
        ++rowsOfPeriod[periods.period(row).key()];
    Rows positionOf(table.rowCount(), noRow);
    const Rows positions = positionsInStart(input.withTotals);
    for (size_t at = 0; at < all.size(); ++at)
        positionOf[all[at]] = positions[at];

    // The totals come in order of size, so the widest of each period stays.
    std::map<int64_t, Row> widest;
    for (const Total& total : table.totals.all()) {
        const int64_t period = periods.period(total.row).key();
        if (total.breakdown == 0 && positionOf[total.row] != noRow &&
            input.measures.front().first->hasValue(total.row) && rowsOfPeriod.contains(period) &&
            total.parts->size() >= rowsOfPeriod[period])
            widest[period] = total.row;
    }
    if (widest.size() < rowsOfPeriod.size())
        return false;
    Rows rows;
    input.positions.clear();
    for (const auto& [period, row] : widest) {
        rows.push_back(row);
        input.positions.push_back(positionOf[row]);
    }
    input.slice.rows = std::make_shared<const Rows>(std::move(rows));
    return true;
}

} // namespace

LineKeys chooseLines(ChartInput& input, Chart& chart, const SeriesRoom& room)
{
    const Table& table = *input.slice.table;
    if (groupRows({table.periodColumn()}, *input.slice.rows).count == input.slice.size())
        return {};
    std::vector<const Column*> ticked;
    for (const QString& id : input.facts.ticked) {
        if (const Column* column = table.find(id); column != nullptr && column->namesRows())
            ticked.push_back(column);
    }
    const SeriesKeys series = findSeriesKeys(input.slice);
    const Column* by = room.followsBy ? table.find(input.choice.by) : nullptr;
    const bool hasBy = by != nullptr && by->namesRows() && by != table.periodColumn();
    if (hasBy)
        ticked = {by};
    const size_t count = groupRows(series.columns, *input.slice.rows).count;
    const bool isChosen = input.isGrouped || !ticked.empty();
    const bool areMany = count > (isChosen ? room.mostChosen : room.mostUnchosen);
    if ((areMany || !series.areUnique) && !isChosen && keepPublishedTotals(input)) {
        chart.notices.push_back({[] { return Tr::tr("The line is the published total."); }});
        return {};
    }

    const bool ticksThings = std::ranges::any_of(ticked, &Column::lineage) && series.columns.size() > ticked.size();
    const bool sums = input.addsUp() &&
                      (ticksThings || (count > std::max(room.mostChosen, SeriesRoom().mostChosen) && !input.isGrouped));
    if (series.areUnique && (hasBy ? groupRows(ticked, *input.slice.rows).count == count : !sums))
        return {hasBy ? ticked : series.columns, false, areMany ? room.ofMany : room.mostChosen};
    // Different items are never put together.
    for (const auto& [figure, colour] : input.measures) {
        for (const Column* item : itemColumnsOf(table, *figure)) {
            if (!std::ranges::contains(ticked, item))
                ticked.push_back(item);
        }
    }
    return {ticked, true, room.mostChosen};
}

Rows largestFirst(const std::vector<double>& sizes, size_t count)
{
    Rows largest(count);
    std::ranges::partial_sort_copy(std::views::iota(Row(0), Row(sizes.size())), largest,
                                   [&](Row a, Row b) { return std::pair(-sizes[a], a) < std::pair(-sizes[b], b); });
    return largest;
}

Rows putLargestFirst(Grouping& lines, size_t count, const Slice& rows, const Column& figure)
{
    std::vector<double> sizes(lines.count);
    std::vector<double> counts(lines.count);
    for (size_t at = 0; at < rows.size(); ++at) {
        sizes[lines.groupOf[at]] += std::abs(orZero(figure.number(rows[at])));
        counts[lines.groupOf[at]] += figure.hasValue(rows[at]) ? 1 : 0;
    }
    // A line of a few points counts for less, so that one reading does not outrank a whole series.
    const double usual = std::max(1.0, std::ranges::max(counts) / 2);
    for (size_t line = 0; line < sizes.size(); ++line)
        sizes[line] /= std::max(usual, counts[line]);
    Rows numbers(lines.count, noRow);
    Row next = 0;
    Rows largest = largestFirst(sizes, count);
    for (const Row line : largest)
        numbers[line] = next++;
    for (Row& number : numbers)
        number = number == noRow ? next++ : number;
    for (Row& line : lines.groupOf)
        line = numbers[line];
    return largest;
}

} // namespace twstats
