#include "models/chart/ChartTypes.h"
#include "models/chart/Measures.h"
#include "models/chart/Scales.h"

#include <QLocale>

namespace twstats {
namespace {

constexpr size_t mostRows = 40;
constexpr size_t mostColumns = 700;
constexpr size_t fewest = 3;
constexpr int monthsInYear = 12;

bool runsOverTime(const ChartInput& input)
{
    return input.periodCount >= fewest && input.periodCount <= mostColumns;
}

bool isMonthly(const ChartInput& input)
{
    const Column* periods = input.slice.table->periodColumn();
    return periods != nullptr && input.periodCount > monthsInYear &&
           periods->period(input.slice[0]).frequency == Frequency::Month;
}

bool suitsHeatmap(const ChartInput& input)
{
    const bool hasSeveralSeries =
        input.slice.size() >= fewest * (periodHeadedColumns(*input.slice.table).size() > 1 ? 1 : input.periodCount);
    return input.measures.size() >= fewest || (runsOverTime(input) && (hasSeveralSeries || isMonthly(input)));
}

/// One monthly series, with a row for each month of the year, so that its seasons show.
void foldIntoYears(Panel& panel)
{
    const Layer series = std::move(panel.layers.front());
    const std::vector<Period> months = panel.over<TimeDomain>()->periods;
    TimeDomain time;
    for (int year = months.front().year; year <= months.back().year; ++year) {
        time.periods.push_back(Period::ofYear(year));
        time.years.push_back(year);
    }
    panel.layers.clear();
    for (int month = 1; month <= monthsInYear; ++month) {
        const Name name{QString("%1 月").arg(month), QLocale::c().monthName(month, QLocale::ShortFormat)};
        panel.layers.push_back({series.key + '/' + QString::number(month), name, 0,
                                std::vector(time.years.size(), noValue), Rows(time.years.size(), noRow),
                                series.column});
    }
    for (size_t item = 0; item < months.size(); ++item) {
        Layer& layer = panel.layers[months[item].month - 1U];
        const auto year = size_t(months[item].year - months.front().year);
        layer.values[year] = series.values[item];
        layer.positions[year] = series.positions[item];
    }
    panel.domain = std::make_shared<Domain>(std::move(time));
}

/// The table's rows down the side, and its measures across.
Panel ofMeasures(ChartInput& input, Chart& chart)
{
    Panel bars = rowPanel(input, chart, Arrangement::Stacked);
    addScales(input, bars);
    std::vector<Name> names;
    std::ranges::transform(bars.layers, std::back_inserter(names), &Layer::name);
    Panel panel{.domain = std::make_shared<Domain>(
                    NameDomain{[names](size_t item) { return names[item].text(); }, names.size(), true}),
                .scales = bars.scales};
    for (size_t item = 0; item < bars.itemCount(); ++item) {
        Layer& row = panel.layers.emplace_back(Layer{.key = bars.itemKey(item),
                                                     .name = inBothLanguages([&] { return bars.itemName(item); }),
                                                     .column = bars.layers.front().column});
        for (const Layer& measure : bars.layers) {
            row.values.push_back(measure.values[item]);
            row.positions.push_back(measure.positions[item]);
        }
    }
    if (const size_t all = bars.over<NameDomain>()->count; bars.itemCount() < all)
        chart.notices.push_back(Notice::published([shown = bars.itemCount(), all] {
            return Tr::tr("The chart shows %L1 of %L2 rows.").arg(shown).arg(all);
        }));
    return panel;
}

void buildHeatmap(ChartInput& input, Chart& chart)
{
    Panel& panel = chart.panels.emplace_back(
        runsOverTime(input) ? timePanel(input, chart, SeriesRoom::forEach(mostRows)) : ofMeasures(input, chart));
    if (panel.layers.size() == 1 && panel.over<TimeDomain>() != nullptr && panel.itemCount() > 0 && isMonthly(input))
        foldIntoYears(panel);
    panel.mark = Mark::Fill;
}

} // namespace

ChartType heatmapChart()
{
    return {ChartKind::Heatmap, [] { return Tr::tr("Heat map"); }, suitsHeatmap, buildHeatmap};
}

} // namespace twstats
