#include "models/chart/BarOrder.h"
#include "models/engine/Rules.h"
#include "models/table/Grouping.h"

#include <algorithm>

namespace twstats {
namespace {

/// A series for each measure, with an item for each of the first `count` rows.
void addRowSeries(const ChartInput& input, size_t count, Chart& chart)
{
    for (const auto& [column, colour] : input.measures) {
        ChartSeries series{column->info.label(),
                           colour,
                           std::vector<double>(count),
                           Rows(input.positions.begin(), input.positions.begin() + qsizetype(count)),
                           {},
                           column->info.id};
        for (Row at = 0; at < count; ++at) {
            series.values[at] = column->number(input.slice[at]);
            if (column->reading(input.slice[at]) == Reading::Provisional)
                series.provisional.push_back(at);
        }
        chart.series.push_back(std::move(series));
    }
}

/// A stack must reach its whole, so the parts that have no colour left become one.
void mergeLastParts(Chart& chart)
{
    if (chart.series.size() <= Chart::mostColours)
        return;
    ChartSeries& others = chart.series[Chart::mostColours - 1];
    for (const ChartSeries& series : std::span(chart.series).subspan(Chart::mostColours))
        std::ranges::transform(others.values, series.values, others.values.begin(), std::plus());
    others.name =
        inBothLanguages([&] { return Tr::tr("The other %1").arg(chart.series.size() - Chart::mostColours + 1); });
    others.column.clear();
    chart.series.resize(Chart::mostColours);
}

void toPercentages(size_t count, Chart& chart)
{
    for (size_t item = 0; item < count; ++item) {
        // With a part missing or negative there is no whole, and the bar stays empty.
        double whole = 0;
        for (const ChartSeries& series : chart.series)
            whole += series.values[item] < 0 ? noValue : series.values[item];
        for (ChartSeries& series : chart.series)
            series.values[item] = whole > 0 ? 100 * series.values[item] / whole : noValue;
    }
    chart.unit = Unit::percent();
    chart.places = 1;
}

} // namespace

std::function<QString(Row)> rowNamer(const ChartInput& input, size_t count, Calendar calendar, QString* by)
{
    const Table& table = *input.slice.table;
    std::vector<const Column*> candidates;
    for (const Column& column : table.columns) {
        if (!column.isFigure() && column.role() != Role::Rank)
            candidates.push_back(&column);
    }
    const Rows rows(input.slice.rows->begin(), input.slice.rows->begin() + qsizetype(count));
    const Column* chosen = table.find(input.choice.by);
    std::ranges::stable_sort(candidates, {}, [&](const Column* column) {
        const size_t distinct = groupRows({column}, rows).count;
        // A school's name says more than its county, its town and its level together.
        return std::tuple(column != chosen, count > 1 && distinct == 1, !column->namesRows(),
                          column->type() != ColumnType::Text, distinct * 10 < count * 9);
    });

    constexpr size_t mostParts = 3;
    std::vector<const Column*> parts;
    size_t distinct = 0;
    for (const Column* column : candidates) {
        if (parts.size() == mostParts || distinct == count || (!column->namesRows() && !parts.empty()))
            break;
        parts.push_back(column);
        const size_t finer = groupRows(parts, rows).count;
        if (std::exchange(distinct, finer) == finer)
            parts.pop_back();
    }
    // A broad label before a unique one, such as a region before a country, adds nothing.
    while (parts.size() > 1 && parts.front() != chosen &&
           groupRows({parts.begin() + 1, parts.end()}, rows).count == count)
        parts.erase(parts.begin());
    if (by != nullptr && !parts.empty())
        *by = parts.front()->info.id;

    return [parts, calendar, keepAlive = input.slice.table](Row row) {
        QStringList texts;
        for (const Column* column : parts)
            texts << column->shown(row, calendar).left(200).simplified();
        texts.removeAll(QString());
        return !texts.isEmpty() ? texts.join(" · ") : parts.empty() ? QString::number(row + 1) : Tr::tr("(blank)");
    };
}

Period keepLatestPeriod(ChartInput& input)
{
    const Column* periods = input.slice.table->periodColumn();
    const Period latest =
        periods != nullptr ? spanOfPeriods(input.slice, input.measures.front().first).second : Period();
    if (latest.isValid()) {
        Mask isLatest(input.slice.size());
        for (size_t at = 0; at < isLatest.size(); ++at)
            isLatest[at] = periods->period(input.slice[at]).key() == latest.key();
        input.keep(passing(isLatest));
    }
    return latest;
}

void buildBars(ChartInput& input, Chart& chart)
{
    chooseBars(input, chart);
    const size_t count = input.slice.size();
    addRowSeries(input, count, chart);
    if (chart.kind != ChartKind::Bars)
        mergeLastParts(chart);
    if (const Period period = headingPeriod(input.measures.front().first->info);
        period.isValid() && input.measures.size() == 1)
        chart.notices.push_back(
            {[period, calendar = chart.calendar] { return Tr::tr("The chart shows %1.").arg(period.text(calendar)); }});
    if (chart.kind == ChartKind::Percent)
        toPercentages(count, chart);
    chart.label = [nameOf = rowNamer(input, count, chart.calendar, &chart.by), slice = input.slice](size_t item) {
        return nameOf(slice[item]);
    };
}

void buildScatter(const ChartInput& input, Chart& chart)
{
    const Table& table = *input.slice.table;
    const Column* across = input.choice.by.isEmpty() ? nullptr : table.find(input.choice.by);
    for (const Column& column : table.columns) {
        if ((across == nullptr || !across->isNumber()) && column.isFigure() && &column != input.measures.front().first)
            across = &column;
    }
    chart.by = across->info.id;
    const Unit& unit = across->info.unit;
    chart.xName = !unit.isKnown()
                      ? across->info.name
                      : inBothLanguages([&] { return Tr::tr("%1 (%2)").arg(across->info.name.text(), unit.text()); });
    for (const Row row : *input.slice.rows)
        chart.xs.push_back(across->number(row));
    addRowSeries(input, input.slice.size(), chart);
    for (ChartSeries& series : chart.series) {
        for (size_t at = 0; at < chart.xs.size(); ++at)
            series.values[at] = std::isnan(chart.xs[at]) ? noValue : series.values[at];
    }
    if (const auto lacking =
            int(std::ranges::count_if(chart.series.front().values, [](double value) { return std::isnan(value); }));
        lacking > 0)
        chart.notices.push_back(
            {[lacking] { return Tr::tr("%Ln row(s) without both values are not drawn.", nullptr, lacking); }});
    chart.label = [nameOf = rowNamer(input, std::min<size_t>(input.slice.size(), 200), chart.calendar),
                   slice = input.slice](size_t item) { return nameOf(slice[item]); };
}

} // namespace twstats
