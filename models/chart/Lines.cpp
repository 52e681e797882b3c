#include "models/chart/Builders.h"
#include "models/engine/Aggregate.h"
#include "models/engine/Series.h"
#include "models/steps/Sort.h"

#include <algorithm>
#include <set>

namespace twstats {
namespace {

constexpr size_t mostLines = 24;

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

void noteFirstOnly(Chart& chart, size_t shown, size_t all)
{
    if (shown < all)
        chart.notices.push_back(
            {[=] { return Tr::tr("The chart shows the first %L1 of %L2 lines.").arg(shown).arg(all); }});
}

void buildAcrossColumns(const ChartInput& input, Chart& chart)
{
    const auto columns = periodHeadedColumns(*input.slice.table);
    std::vector<Period> periods;
    periods.reserve(columns.size());
    for (const Column* column : columns)
        periods.push_back(headingPeriod(column->info));
    const Rows items = layOut(periods, chart);
    const size_t count = std::min(input.slice.size(), size_t(10));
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
    noteFirstOnly(chart, count, input.slice.size());
}

void addSummedLines(const ChartInput& input, const Grouping& byPeriod, const Rows& itemOfPeriod, Chart& chart)
{
    bool areSums = true;
    for (const auto& [column, colour] : input.measures) {
        areSums = areSums && column->info.addsUp();
        ChartSeries& series = addSeries(chart, column->info.label(), colour, *column);
        const auto values =
            aggregate({column->info.addsUp() ? Aggregate::Function::Sum : Aggregate::Function::Mean, column->info.id},
                      input.slice, byPeriod);
        for (size_t period = 0; period < values.size(); ++period) {
            if (itemOfPeriod[period] != noRow)
                series.values[itemOfPeriod[period]] = values[period];
        }
    }
    chart.notices.push_back({[areSums] {
        return areSums ? Tr::tr("Each point is the sum of that period's rows.")
                       : Tr::tr("Each point of a rate is the plain mean of that period's rows.");
    }});
}

} // namespace

std::vector<const Column*> periodHeadedColumns(const Table& table)
{
    std::map<int64_t, const Column*> byTime;
    Frequency frequency = Frequency::None;
    for (const Column& column : table.columns) {
        const Period period = column.isNumber() ? headingPeriod(column.info) : Period();
        if (!period.isValid() || (frequency != Frequency::None && period.frequency != frequency))
            continue;
        frequency = period.frequency;
        // Two columns for one period measure different things.
        if (!byTime.emplace(period.key(), &column).second)
            return {};
    }
    std::vector<const Column*> columns;
    columns.reserve(byTime.size());
    for (const auto& [key, column] : byTime)
        columns.push_back(column);
    return columns;
}

void buildLines(const ChartInput& input, Chart& chart)
{
    const Slice& slice = input.slice;
    if (periodHeadedColumns(*slice.table).size() > 1) {
        buildAcrossColumns(input, chart);
        return;
    }
    const Column& periods = *slice.table->periodColumn();
    const Grouping byPeriod = groupRows({&periods}, *slice.rows);
    Rows examples = firstOfGroups(byPeriod);
    for (Row& example : examples)
        example = slice[example];
    Rows order = sortedPositions(periods, examples, false);
    std::erase_if(order, [&](Row group) { return !periods.hasValue(examples[group]); });
    // The axis runs from the first figure to the last, not through years that are listed but still blank.
    std::vector<uint8_t> hasFigure(byPeriod.count);
    for (const auto& [column, colour] : input.measures) {
        for (size_t at = 0; at < slice.size(); ++at)
            hasFigure[byPeriod.groupOf[at]] |= uint8_t(column->hasValue(slice[at]));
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

    const SeriesKeys keys = byPeriod.count == slice.size() ? SeriesKeys() : findSeriesKeys(slice);
    const Grouping lines = groupRows(keys.columns, *slice.rows);
    const bool addsUp =
        std::ranges::all_of(input.measures, [](const auto& measure) { return measure.first->info.addsUp(); });
    if (!keys.areUnique || (addsUp && lines.count > mostLines)) {
        addSummedLines(input, byPeriod, itemOfPeriod, chart);
        return;
    }

    const size_t shown = std::min<size_t>(lines.count, std::max<size_t>(1, mostLines / input.measures.size()));
    // Some publishers mark the period instead of its figures: 202605Ⓟ.
    std::vector<uint8_t> isMarked(periods.dictionary().texts.size());
    for (const std::string_view mark : {"Ⓟ", "Ⓡ", "Ⓕ", "ⓟ", "ⓡ", "ⓕ", "(p)", "(r)", "(f)"})
        periods.dictionary().texts.markContaining(mark, isMarked);
    const std::vector<Column> labels = groupLabels(keys.columns, slice, lines);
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
        }
        for (size_t at = 0; at < slice.size(); ++at) {
            if (const Row item = itemOfPeriod[byPeriod.groupOf[at]]; item != noRow && lines.groupOf[at] < shown)
                setPoint(chart.series[first + lines.groupOf[at]], item, column, slice[at], input.positions[at],
                         isMarked[periods.cells()[slice[at]]] != 0);
        }
    }
    for (ChartSeries& series : chart.series)
        std::ranges::sort(series.provisional);
    std::erase_if(chart.series, [&](const ChartSeries& series) {
        return shown > 1 && std::ranges::all_of(series.values, [](double value) { return std::isnan(value); });
    });
    noteFirstOnly(chart, shown, lines.count);
}

} // namespace twstats
