#include "models/chart/BarOrder.h"
#include "models/engine/Rules.h"
#include "models/table/Grouping.h"

#include <algorithm>
#include <ranges>

namespace twstats {

std::function<QString(Row)> rowNamer(const ChartInput& input, size_t count, QString* by)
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

    return [parts, calendar = input.calendar, keepAlive = input.slice.table](Row row) {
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

void noteChartShows(const Period& period, const ChartInput& input, Chart& chart)
{
    chart.span = {period, period};
    chart.notices.push_back(
        {[period, calendar = input.calendar] { return Tr::tr("The chart shows %1.").arg(period.text(calendar)); }});
}

void keepLatestYear(ChartInput& input, Chart& chart)
{
    const Column* periods = input.slice.table->periodColumn();
    const bool repeatsThings =
        periods != nullptr && input.periodCount > 1 && input.slice.size() >= 2 * input.periodCount;
    if (repeatsThings && periods->period(input.slice[0]).frequency == Frequency::Year &&
        !input.facts.ticked.contains(periods->info.id))
        noteChartShows(keepLatestPeriod(input), input, chart);
}

std::vector<Layer> rowLayers(const ChartInput& input, size_t count)
{
    std::vector<Layer> layers;
    for (const auto& [column, colour] : input.measures) {
        Layer& layer = layers.emplace_back(
            Layer{column->info.id, column->info.label(), colour, std::vector<double>(count),
                  Rows(input.positions.begin(), input.positions.begin() + qsizetype(count)), column->info.id});
        for (Row at = 0; at < count; ++at) {
            layer.values[at] = column->number(input.slice[at]);
            if (column->reading(input.slice[at]) == Reading::Provisional)
                layer.provisional.push_back(at);
        }
    }
    return layers;
}

Panel rowPanel(ChartInput& input, Chart& chart, Arrangement arrangement)
{
    NameDomain rows = chooseBars(input, chart, arrangement);
    const size_t count = input.slice.size();
    rows.name = [nameOf = rowNamer(input, count, &chart.by), slice = input.slice](size_t item) {
        return nameOf(slice[item]);
    };
    if (const Period period = headingPeriod(input.measures.front().first->info);
        period.isValid() && input.measures.size() == 1)
        noteChartShows(period, input, chart);
    return {std::make_shared<Domain>(std::move(rows)), Mark::Bar, arrangement, rowLayers(input, count)};
}

bool mayStack(const ChartInput& input)
{
    return std::ranges::all_of(input.measures, [](const auto& measure) { return measure.first->info.addsUp(); });
}

void dropWholes(ChartInput& input, Chart& chart)
{
    const Table& table = *input.slice.table;
    const auto first = input.measures.front();
    const std::vector<const Column*> drawn(std::from_range, input.measures | std::views::keys);
    std::erase_if(input.measures, [&](const auto& measure) {
        if (!table.hasPartAmong(*measure.first, drawn))
            return false;
        chart.notices.push_back({[name = measure.first->info.name] {
            return Tr::tr("\"%1\" is not stacked on its own parts.").arg(name.text());
        }});
        return true;
    });
    if (input.measures.empty())
        input.measures = {first};
}

void mergeLastLayers(Panel& panel, size_t kept)
{
    std::vector<Layer>& layers = panel.layers;
    if (layers.size() <= kept + 1)
        return;
    Layer rest{"others", inBothLanguages([&] { return Tr::tr("Others (%1)").arg(layers.size() - kept); }),
               int(Chart::mostColours) - 1, std::vector(panel.itemCount(), noValue), Rows(panel.itemCount(), noRow)};
    for (const Layer& layer : std::span(layers).subspan(kept)) {
        std::ranges::transform(rest.values, layer.values, rest.values.begin(),
                               [](double sum, double value) { return std::isnan(sum) ? value : sum + orZero(value); });
    }
    layers.resize(kept);
    for (size_t at = 0; at < kept; ++at)
        layers[at].colour = int(at);
    layers.push_back(std::move(rest));
}

} // namespace twstats
