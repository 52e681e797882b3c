#include "models/chart/LineChoice.h"
#include "models/engine/GroupInput.h"
#include "models/engine/Rules.h"
#include "models/engine/Succession.h"

#include <algorithm>
#include <set>

namespace twstats {
namespace {

/// Lays the periods, which are in order, along the axis, with an empty item wherever some are missing.
/// Returns each period's item.
Rows layOut(const std::vector<Period>& periods, Chart& chart)
{
    // The usual distance rather than the frequency, so that a census every ten years is still a line.
    std::vector<double> distances;
    for (size_t at = 1; at < periods.size(); ++at)
        distances.push_back(periods[at].position() - periods[at - 1].position());
    const auto usual = distances.begin() + qsizetype(distances.size() / 3);
    if (!distances.empty())
        std::ranges::nth_element(distances, usual);
    // Daily figures skip weekends and holidays.
    const double longest = distances.empty() ? 0 : *usual * (periods.front().frequency >= Frequency::Day ? 10 : 1.5);

    Rows items;
    for (const Period& period : periods) {
        if (!chart.periods.empty() && period.position() - chart.xs.back() > longest) {
            const double middle = (chart.xs.back() + period.position()) / 2;
            const Period next = chart.periods.back().shifted(1);
            chart.xs.push_back(next.position() < period.position() ? next.position() : middle);
            chart.periods.push_back(next);
        }
        items.push_back(Row(chart.periods.size()));
        chart.periods.push_back(period);
        chart.xs.push_back(period.position());
    }
    return items;
}

ChartSeries& addSeries(Chart& chart, Name name, int colour, const Column& column)
{
    return chart.series.emplace_back(ChartSeries{std::move(name),
                                                 colour,
                                                 std::vector(chart.periods.size(), noValue),
                                                 Rows(chart.periods.size(), noRow),
                                                 {},
                                                 column.info.id});
}

void setPoint(ChartSeries& series, Row item, const Column& column, Row row, Row position, bool isPeriodMarked = false)
{
    series.values[item] = column.number(row);
    series.positions[item] = position;
    if (isPeriodMarked || column.reading(row) == Reading::Provisional)
        series.provisional.push_back(item);
}

/// A colour that follows the label, so that a line keeps it when others are filtered away.
int freeColour(uint32_t wanted, std::set<int>& taken)
{
    constexpr int distinctColours = 10;
    int colour = int(wanted % distinctColours);
    for (int tries = 0; taken.contains(colour); ++tries)
        colour = tries < distinctColours ? (colour + 1) % distinctColours : int(taken.size());
    taken.insert(colour);
    return colour;
}

void noteLargestOnly(Chart& chart, size_t shown, size_t all)
{
    if (shown < all)
        chart.notices.push_back(
            {[=] { return Tr::tr("The chart shows the largest %L1 of %L2 lines.").arg(shown).arg(all); }});
}

void buildAcrossColumns(ChartInput& input, Chart& chart)
{
    const auto columns = periodHeadedColumns(*input.slice.table);
    std::vector<Period> periods;
    periods.reserve(columns.size());
    for (const Column* column : columns)
        periods.push_back(headingPeriod(column->info));
    const Rows items = layOut(periods, chart);
    const size_t all = input.slice.size();
    const size_t count = all > Chart::mostColours ? linesOfMany : all;
    std::vector<double> sizes(all);
    for (size_t at = 0; at < all; ++at) {
        for (const Column* column : columns)
            sizes[at] += std::abs(orZero(column->number(input.slice[at])));
    }
    input.keep(largestFirst(sizes, count));
    chart.hasLargestFirst = true;
    const auto nameOf = rowNamer(input, count, chart.calendar);
    std::set<int> taken;
    for (size_t at = 0; at < count; ++at) {
        const Row row = input.slice[at];
        ChartSeries& series =
            addSeries(chart, inBothLanguages([&] { return nameOf(row); }), freeColour(row, taken), *columns.back());
        for (size_t index = 0; index < columns.size(); ++index)
            setPoint(series, items[index], *columns[index], row, input.positions[at]);
    }
    chart.measure = columns.front()->info.family;
    noteLargestOnly(chart, count, all);
}

/// A sheet that is laid out for the whole year has zeros right across for the months that are yet to come.
bool isPlaceholder(const Table& table, const Column& figure, Row row)
{
    constexpr int fewestColumns = 4;
    return figure.number(row) == 0 && std::ranges::count_if(table.columns, &Column::isFigure) >= fewestColumns &&
           std::ranges::all_of(table.columns, [&](const Column& column) {
               return !column.isFigure() || !column.info.addsUp() || orZero(column.number(row)) == 0;
           });
}

/// Gives each point that several rows fall on their sum, or their mean if they do not add up.
void combineRows(std::span<ChartSeries> series, const Column& column, const Slice& slice, const Grouping& lines,
                 const Grouping& byPeriod, const Rows& itemOfPeriod)
{
    const Grouping points = crossed(lines, byPeriod);
    if (points.count == slice.size())
        return;
    const std::vector<double> values =
        aggregate({column.info.isKnownToAddUp() ? Aggregate::Function::Sum : Aggregate::Function::Mean, column.info.id},
                  slice, points);
    const Rows firsts = firstOfGroups(points);
    for (size_t point = 0; point < points.count; ++point) {
        const Row item = itemOfPeriod[byPeriod.groupOf[firsts[point]]];
        if (const uint32_t line = lines.groupOf[firsts[point]]; item != noRow && line < series.size()) {
            series[line].values[item] = values[point];
            series[line].positions[item] = noRow;
        }
    }
}

} // namespace

void buildLines(ChartInput& input, Chart& chart)
{
    const Slice& slice = input.slice;
    if (periodHeadedColumns(*slice.table).size() > 1) {
        buildAcrossColumns(input, chart);
        return;
    }
    LineKeys keys = chooseLines(input, chart);
    const Column& periods = *slice.table->periodColumn();
    const Grouping byPeriod = groupRows({&periods}, *slice.rows);
    Rows examples = firstOfGroups(byPeriod);
    for (Row& example : examples)
        example = slice[example];
    Rows order = sortedPositions(periods, examples);
    std::erase_if(order, [&](Row group) { return !periods.hasValue(examples[group]); });
    // The axis runs from the first figure to the last, not through years that are listed but still blank.
    std::vector<uint8_t> hasFigure(byPeriod.count);
    for (const auto& [column, colour] : input.measures) {
        for (size_t at = 0; at < slice.size(); ++at)
            hasFigure[byPeriod.groupOf[at]] |=
                uint8_t(column->hasValue(slice[at]) && !isPlaceholder(*slice.table, *column, slice[at]));
    }
    const auto isDrawn = [&](Row group) { return hasFigure[group] != 0; };
    order.erase(std::find_if(order.rbegin(), order.rend(), isDrawn).base(), order.end());
    order.erase(order.begin(), std::ranges::find_if(order, isDrawn));
    std::vector<Period> ordered;
    for (const Row group : order)
        ordered.push_back(periods.period(examples[group]));
    const Rows items = layOut(ordered, chart);
    Rows itemOfPeriod(byPeriod.count, noRow);
    for (size_t at = 0; at < order.size(); ++at)
        itemOfPeriod[order[at]] = items[at];

    const bool addsUp = input.addsUp();
    std::optional<Column> latestNames;
    if (const auto names = std::ranges::find(keys.columns, slice.table->lineageColumn()); names != keys.columns.end())
        *names =
            &latestNames.emplace(underLatestNames(slice, **names, addsUp ? spanOfPeriods(slice).second : Period()));
    Grouping lines = groupRows(keys.columns, *slice.rows);
    if (keys.combinesRows)
        chart.notices.push_back({[addsUp] {
            return addsUp ? Tr::tr("Each point is the sum of that period's rows.")
                          : Tr::tr("Each point is the plain mean of that period's rows.");
        }});

    const size_t shown = std::min<size_t>(lines.count, std::max<size_t>(1, keys.mostShown / input.measures.size()));
    std::vector<Column> labels = groupLabels(keys.columns, slice, lines);
    if (lines.count > std::min(shown, linesOfMany)) {
        const Rows largest = putLargestFirst(lines, shown, slice, *input.measures.front().first);
        for (Column& label : labels)
            label = label.gathered(largest);
        chart.hasLargestFirst = input.measures.size() == 1;
    }
    // Some publishers mark the period instead of its figures: 202605Ⓟ.
    std::vector<uint8_t> isMarked(periods.dictionary().texts.size());
    for (const std::string_view mark : {"Ⓟ", "Ⓡ", "Ⓕ", "ⓟ", "ⓡ", "ⓕ", "(p)", "(r)", "(f)"})
        periods.dictionary().texts.markContaining(mark, isMarked);

    std::set<int> taken;
    for (const auto& [measure, colour] : input.measures) {
        const Column& column = *measure;
        const size_t first = chart.series.size();
        for (Row line = 0; line < shown; ++line) {
            const Name name = inBothLanguages([&] {
                QStringList parts;
                for (const Column& label : labels)
                    parts << label.shown(line);
                if (parts.isEmpty() || input.measures.size() > 1)
                    parts << column.info.label().text();
                return parts.join(" · ");
            });
            addSeries(chart, name, labels.empty() ? colour : freeColour(labels.front().cells()[line], taken), column);
            if (const auto names = std::ranges::find_if(labels, &Column::lineage); names != labels.end())
                chart.series.back().thing = names->thing(line);
        }
        for (size_t at = 0; at < slice.size(); ++at) {
            if (const Row item = itemOfPeriod[byPeriod.groupOf[at]]; item != noRow && lines.groupOf[at] < shown)
                setPoint(chart.series[first + lines.groupOf[at]], item, column, slice[at], input.positions[at],
                         isMarked[periods.cells()[slice[at]]] != 0);
        }
        if (keys.combinesRows || latestNames)
            combineRows(std::span(chart.series).subspan(first), column, slice, lines, byPeriod, itemOfPeriod);
    }
    for (ChartSeries& series : chart.series) {
        std::ranges::sort(series.provisional);
        series.provisional.erase(std::ranges::unique(series.provisional).begin(), series.provisional.end());
    }
    std::erase_if(chart.series, [&](const ChartSeries& series) {
        return shown > 1 && std::ranges::all_of(series.values, [](double value) { return std::isnan(value); });
    });
    noteLargestOnly(chart, shown, lines.count);
}

} // namespace twstats
