#include "models/engine/GroupInput.h"

#include "models/engine/Kinds.h"
#include "models/engine/Question.h"
#include "models/engine/Requirements.h"
#include "models/engine/Rules.h"
#include "models/engine/Succession.h"

#include <algorithm>

namespace twstats {
namespace {

/// In a look-up, mergers are followed as far as the step that asked follows them.
Period horizonOf(const Stage& stage, const StepContext& context)
{
    return context.reach.mergersUpTo.isValid() ? context.reach.mergersUpTo : spanOfPeriods(stage.slice).second;
}

/// Where a group spans periods, each column that is summed must be known to be a flow or a stock.
void requireKnownKinds(const std::vector<const Column*>& summed, const Slice& rows,
                       const std::vector<const Column*>& keys)
{
    const auto unknown =
        std::ranges::find(summed, Kind::Unknown, [](const Column* column) { return column->info.kind; });
    if (unknown == summed.end())
        return;
    const Grouping groups = groupRows(keys, *rows.rows);
    requireOneItem(rows, groups, **unknown);
    if (crossed(groups, groupRows({rows.table->periodColumn()}, *rows.rows)).count > groups.count)
        fail(errorAsking(questionAboutKind(**unknown)));
}

} // namespace

GroupInput::GroupInput(const Stage& input, const QStringList& keyNames, const std::vector<Aggregate>& aggregates,
                       const StepContext& context)
    : m_stage(input)
{
    const auto keys = columnsNamed(input.table(), keyNames);
    const bool isOverTime = std::ranges::find(keys, input.table().periodColumn()) != keys.end();
    if (isOverTime && input.facts.hidesPredecessors)
        m_stage = context.lookUp({.mergersUpTo = horizonOf(input, context)}).value_or(input);

    const Table& table = m_stage.table();
    m_keys = columnsNamed(table, keyNames);
    std::vector<const Column*> used;
    std::vector<const Column*> summed;
    for (const Aggregate& aggregate : aggregates) {
        aggregateInfo(aggregate, table);
        std::ranges::copy(summedColumns(aggregate, table), std::back_inserter(summed));
        if (const Column* column = table.find(aggregate.column); column != nullptr && column->isNumber())
            used.push_back(column);
    }
    for (const Column* key : m_keys)
        requireSettled(*key);
    const auto sums = [&](Kind kind) {
        return std::ranges::any_of(summed, [&](const Column* column) { return column->info.kind == kind; });
    };
    if (const Column* periods = table.periodColumn();
        periods != nullptr && (sums(Kind::Stock) || input.facts.hidesPeriods))
        requireSettled(*periods);

    m_stage = keepOneFrequency(m_stage);
    if (!isOverTime && spansPeriods(m_stage.slice))
        requireKnownKinds(summed, m_stage.slice, m_keys);
    if (!isOverTime && sums(Kind::Stock)) {
        m_stage = holdLatestPeriod(m_stage);
        m_isHeld = table.periodColumn() != nullptr && m_stage.facts.heldPeriod.isValid();
    }
    m_stage = dropRepeatedTotals(m_stage, used);
    if (isOverTime)
        followLineage(context);
}

void GroupInput::followLineage(const StepContext& context)
{
    const Column* names = m_stage.table().lineageColumn();
    const auto key = std::ranges::find(m_keys, names);
    if (names == nullptr || (key == m_keys.end() && !m_stage.facts.picksThings))
        return;
    noteEvents(m_stage, m_stage.slice, *names);
    if (key != m_keys.end())
        *key = &m_latestNames.emplace(underLatestNames(m_stage.slice, *names, horizonOf(m_stage, context)));
}

Table GroupInput::startOfResult(size_t rowCount) const
{
    Table table;
    if (m_isHeld)
        table.add(
            m_stage.table().periodColumn()->gathered(Rows(rowCount, m_stage.size() > 0 ? m_stage.slice[0] : noRow)));
    return table;
}

std::vector<Column> groupLabels(const std::vector<const Column*>& keys, const Slice& input, const Grouping& groups)
{
    Rows rows = *input.selected(firstOfGroups(groups)).rows;
    if (const Column* periods = input.table->periodColumn();
        periods != nullptr && std::ranges::any_of(keys, &Column::lineage) && spansPeriods(input)) {
        for (size_t at = 0; at < input.size(); ++at) {
            Row& row = rows[groups.groupOf[at]];
            if (periods->period(input[at]).key() > periods->period(row).key())
                row = input[at];
        }
    }
    std::vector<Column> labels;
    for (const Column* key : keys) {
        labels.push_back(key->gathered(rows));
        // A number that names a group, such as an age, is a label from here on.
        if (key->isFigure())
            labels.back().info.role = Role::Label;
    }
    return labels;
}

QStringList addColumns(Table& table, std::vector<Column> columns)
{
    QStringList ids;
    for (Column& column : columns) {
        table.add(std::move(column));
        ids << table.columns.back().info.id;
    }
    return ids;
}

} // namespace twstats
