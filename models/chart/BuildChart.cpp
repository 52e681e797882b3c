#include "models/chart/Measures.h"
#include "models/engine/Rules.h"

#include "models/chart/ChartTypes.h"
#include "models/chart/Edits.h"

#include <algorithm>
#include <set>

namespace twstats {
namespace {

size_t countPeriods(const Slice& slice)
{
    if (const size_t across = periodHeadedColumns(*slice.table).size(); across > 1)
        return across;
    const Column* periods = slice.table->periodColumn();
    if (periods == nullptr || periods->type() != ColumnType::Period)
        return 0;
    std::set<int64_t> seen;
    std::vector<uint8_t> isEntrySeen(periods->dictionary().texts.size());
    for (size_t at = 0; at < slice.size() && seen.size() <= ChartInput::mostPeriodsCounted; ++at) {
        if (std::exchange(isEntrySeen[periods->cells()[slice[at]]], 1) == 0 && periods->hasValue(slice[at]))
            seen.insert(periods->period(slice[at]).key());
    }
    return seen.size();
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
    constexpr size_t fewRows = 12;
    const bool runsDownRows = periodHeadedColumns(*input.slice.table).size() < 2;
    return runsDownRows &&
           (input.periodCount >= fewestPeriods || (input.periodCount > 1 && input.slice.size() <= fewRows));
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

std::shared_ptr<const Question> questionAbout(const ChartInput& input, ChartKind kind)
{
    for (const auto& [column, colour] : input.measures) {
        if (column->info.question)
            return column->info.question;
    }
    const Column* periods = input.slice.table->periodColumn();
    const bool isByRow = std::ranges::contains(
        std::array{ChartKind::Bars, ChartKind::Stacked, ChartKind::Percent, ChartKind::Scatter, ChartKind::Histogram},
        kind);
    return periods != nullptr && !isByRow ? periods->info.question : nullptr;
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

Chart buildChart(const View& view, const Outcome& outcome, Progress& progress)
{
    const Slice& result = outcome.result();
    const Table& table = *result.table;
    Chart chart;
    ChartInput input{result, {}, {}, view.chart, outcome.facts()};
    input.calendar = view.calendar;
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

    // Only the user puts two units in one chart.
    if (chart.columns != view.chart.series)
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

    input.isRanked = isFigure(outcome.sortedColumn());
    const auto ranksRows = [&](const Column* column) { return column->info.name == outcome.facts().rankedBy; };
    if (table.columns.front().role() == Role::Rank && !outcome.facts().rankedBy.isEmpty() &&
        std::ranges::none_of(columns, ranksRows))
        chart.notices.push_back({[name = outcome.facts().rankedBy] {
            return Tr::tr("These rows were picked by \"%1\".").arg(name.text());
        }});
    keepOneItem(input, chart);
    input.periodCount = countPeriods(input.slice);
    for (const ChartType& type : chartTypes()) {
        if (type.suits(input))
            chart.suitable.push_back(type.kind);
    }
    chart.kind = !input.isRanked && isTrend(input, view) ? ChartKind::Line : ChartKind::Bars;
    if (view.chart.kind && std::ranges::contains(chart.suitable, *view.chart.kind))
        chart.kind = *view.chart.kind;
    if (!chartType(chart.kind).takesSeveralUnits)
        keepOneUnit(input, chart);
    progress.check();
    chart.question = questionAbout(input, chart.kind);
    if (chart.question)
        return chart;
    if (outcome.withPredecessors)
        input.addPredecessors = [&](ChartInput& rows) { addPredecessorRows(rows, *outcome.withPredecessors, view); };
    chartType(chart.kind).build(input, chart);
    applyEdits(view, chart);
    return chart;
}

} // namespace twstats
