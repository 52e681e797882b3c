#include "models/chart/Measures.h"
#include "models/engine/Rules.h"
#include "models/engine/Succession.h"

#include <algorithm>
#include <set>

namespace twstats {
namespace {

bool runsOverTime(const Slice& slice)
{
    return spansPeriods(slice) && slice.table->periodColumn()->type() == ColumnType::Period;
}

std::vector<ChartKind> suitableKinds(const ChartInput& input, const Slice& result)
{
    const Table& table = *result.table;
    std::vector<ChartKind> kinds;
    if (runsOverTime(input.slice) || periodHeadedColumns(table).size() > 1)
        kinds.push_back(ChartKind::Line);
    kinds.push_back(ChartKind::Bars);
    if (input.measures.size() > 1 &&
        std::ranges::all_of(input.measures, [](const auto& measure) { return measure.first->info.addsUp(); })) {
        kinds.push_back(ChartKind::Stacked);
        kinds.push_back(ChartKind::Percent);
    }
    if (std::ranges::count_if(table.columns, [](const Column& column) { return isFigure(&column); }) > 1)
        kinds.push_back(ChartKind::Scatter);
    if (countyColumn(input.slice) != nullptr)
        kinds.push_back(ChartKind::Map);
    return kinds;
}

/// No total beside its parts, unless the user wants them.
Stage usableRows(const Stage& stage, const std::vector<const Column*>& columns, const View& view)
{
    return view.showTotals ? stage : dropRepeatedTotals(stage, columns);
}

/// Periods across the columns, or down the rows. Two periods of many things are better compared as bars.
bool isTrend(const ChartInput& input, const View& view)
{
    constexpr size_t fewestPeriods = 3;
    if (periodHeadedColumns(*input.slice.table).size() >= fewestPeriods)
        return view.chart.series.isEmpty();
    if (!runsOverTime(input.slice))
        return false;
    constexpr size_t fewRows = 12;
    const Column& periods = *input.slice.table->periodColumn();
    std::set<int64_t> seen;
    for (size_t at = 0; at < input.slice.size() && seen.size() < fewestPeriods; ++at)
        seen.insert(periods.period(input.slice[at]).key());
    return seen.size() >= fewestPeriods || input.slice.size() <= fewRows;
}

/// Lines of a thing's own rows take in those of its predecessors, which the table does not have.
void addPredecessorRows(ChartInput& input, const Stage& known, const View& view)
{
    std::vector<const Column*> columns;
    columns.reserve(input.measures.size());
    for (auto& [column, colour] : input.measures)
        columns.push_back(column = &known.table().get(column->info.id));
    const Slice rows = usableRows(keepOneFrequency({known.slice}), columns, view).slice;
    if (rows.table != input.slice.table || rows.size() != input.slice.size())
        input.positions.assign(rows.size(), noRow);
    input.slice = rows;
}

void markEvents(const ChartInput& input, Chart& chart)
{
    Stage stage{.slice = input.slice, .facts = input.facts};
    if (const Column* names = input.slice.table->lineageColumn();
        names != nullptr && input.facts.picksThings && input.facts.events.empty())
        noteEvents(stage, input.slice, *names);
    std::ranges::copy(stage.notices, std::back_inserter(chart.notices));
    // One word for a point: a merger says more than the new name that came with it.
    std::map<std::pair<int64_t, size_t>, Lineage::Event> ofPoint;
    for (const Lineage::Event& event : stage.facts.events) {
        const auto own = std::ranges::find_if(chart.series, [&](const ChartSeries& series) {
            return series.thing == Lineage::noThing || series.thing == event.heir || series.thing == event.thing;
        });
        if (own == chart.series.end())
            continue;
        Lineage::Event& kept =
            ofPoint.try_emplace({event.period.key(), size_t(own - chart.series.begin())}, event).first->second;
        kept.change = std::max(kept.change, event.change);
    }
    constexpr size_t mostMarked = 12;
    if (ofPoint.size() > mostMarked)
        return;
    for (const auto& [point, event] : ofPoint)
        chart.events.push_back(
            {event.period, inBothLanguages([change = event.change] { return changeName(change); }), point.second});
}

std::shared_ptr<const Question> questionAbout(const ChartInput& input, ChartKind kind)
{
    for (const auto& [column, colour] : input.measures) {
        if (column->info.question)
            return column->info.question;
    }
    const Column* periods = input.slice.table->periodColumn();
    return periods != nullptr && (kind == ChartKind::Line || kind == ChartKind::Map) ? periods->info.question : nullptr;
}

} // namespace

Rows positionsInStart(const Stage& stage)
{
    Rows positions = firstRows(stage.size());
    for (const Stage* later = &stage; later->before; later = later->before.get()) {
        for (Row& position : positions)
            position = (*later->positions)[position];
    }
    return positions;
}

bool Chart::hasValues() const
{
    return std::ranges::any_of(series, [](const ChartSeries& one) {
        return std::ranges::any_of(one.values, [](double value) { return !std::isnan(value); });
    });
}

QString Chart::shownValue(double value) const
{
    if (std::isnan(value))
        return Tr::tr("no data");
    return shownNumber(value, places).replace('-', "−") + unit.suffix() +
           (currentLanguage() == Language::Chinese ? scaleSuffix : QString());
}

Chart buildChart(const View& view, const Outcome& outcome, Progress& progress)
{
    const Slice& result = outcome.result();
    const Table& table = *result.table;
    Chart chart;
    chart.calendar = view.calendar;
    ChartInput input{result, {}, {}, view.chart, outcome.facts()};
    for (const QStringList& names : {view.chart.series, defaultColumns(outcome)}) {
        for (qsizetype at = 0; chart.columns.isEmpty() && at < names.size(); ++at) {
            if (const Column* column = table.find(names[at]); isFigure(column))
                input.measures.emplace_back(column, int(at));
        }
        if (chart.columns.isEmpty() && !input.measures.empty())
            chart.columns = names;
    }
    // A list of nothing but empty places means that the user has unticked every series.
    if (view.chart.series == QStringList{QString()}) {
        input.measures.clear();
        chart.columns.clear();
    }
    if (input.measures.empty() || result.size() == 0)
        return chart;

    if (view.chart.kind != ChartKind::Scatter)
        keepOneUnit(input, chart);
    std::vector<const Column*> columns;
    columns.reserve(input.measures.size());
    for (const auto& [column, colour] : input.measures)
        columns.push_back(column);
    input.withTotals = keepOneFrequency({result});
    input.isGrouped = outcome.grouping() != nullptr;
    input.isSorted = outcome.sortedColumn() != nullptr;
    const Stage usable = usableRows(input.withTotals, columns, view);
    input.slice = usable.slice;
    input.positions = positionsInStart(usable);
    for (const Notice& notice : usable.notices)
        chart.notices.push_back({[text = notice.text] { return Tr::tr("Chart: %1").arg(text()); }, notice.rule});

    chart.isRanked = isFigure(outcome.sortedColumn());
    const auto ranksRows = [&](const Column* column) { return column->info.name == outcome.facts().rankedBy; };
    if (table.columns.front().role() == Role::Rank && !outcome.facts().rankedBy.isEmpty() &&
        std::ranges::none_of(columns, ranksRows))
        chart.notices.push_back({[name = outcome.facts().rankedBy] {
            return Tr::tr("These rows were picked by \"%1\".").arg(name.text());
        }});
    keepOneItem(input, chart);
    chart.suitable = suitableKinds(input, result);
    chart.kind = view.chart.kind.value_or(!chart.isRanked && isTrend(input, view) ? ChartKind::Line : ChartKind::Bars);
    if (std::ranges::find(chart.suitable, chart.kind) == chart.suitable.end())
        chart.kind = ChartKind::Bars;
    if (chart.kind == ChartKind::Map)
        input.measures.resize(1);
    describeMeasure(input, chart);
    progress.check();

    chart.question = questionAbout(input, chart.kind);
    if (chart.question)
        return chart;

    if (chart.kind == ChartKind::Line) {
        if (outcome.withPredecessors && input.addsUp())
            addPredecessorRows(input, *outcome.withPredecessors, view);
        buildLines(input, chart);
        markEvents(input, chart);
    } else if (chart.kind == ChartKind::Scatter) {
        buildScatter(input, chart);
    } else if (chart.kind == ChartKind::Map) {
        buildMap(input, chart);
    } else {
        buildBars(input, chart);
    }
    suitNotation(chart);
    return chart;
}

} // namespace twstats
