#include "models/steps/Group.h"

#include "models/engine/Describe.h"
#include "models/engine/GroupInput.h"
#include "models/engine/Requirements.h"

#include <algorithm>

namespace twstats {

QString GroupStep::describe(const Table& input) const
{
    QStringList figures;
    for (const Aggregate& aggregate : aggregates)
        figures << (aggregates.size() > 1 ? functionName(aggregate.function).toLower()
                                          : twstats::describe(aggregate, input));
    figures.removeDuplicates();
    const QString figure = figures.isEmpty() ? functionName(Aggregate::Function::Count) : listed(figures);
    return keys.isEmpty() ? figure : Tr::tr("Group by %1: %2").arg(columnNames(input, keys), figure);
}

bool GroupStep::keepsPeriodsApart(const Table& input) const
{
    const bool isByPeriod =
        std::ranges::any_of(keys, [&](const QString& key) { return input.find(key) == input.periodColumn(); });
    const bool sharesOutPeriods =
        keys.size() == 1 && std::ranges::contains(aggregates, Aggregate::Function::Share, &Aggregate::function);
    return isByPeriod && !sharesOutPeriods;
}

bool GroupStep::keepsColumn(const QString& id) const
{
    return keys.contains(id) || std::ranges::contains(aggregates, Aggregate{Aggregate::Function::Sum, id});
}

Stage GroupStep::run(const Stage& input, const StepContext& context) const
{
    QStringList keyNames = keys;
    for (const QString& id : apart) {
        if (input.facts.ticked.contains(id) && input.table().find(id) != nullptr && !keyNames.contains(id))
            keyNames << id;
    }
    const GroupInput usable(input, keyNames, aggregates, context);
    const Slice& rows = usable.stage().slice;
    Grouping groups = groupRows(usable.keys(), *rows.rows);

    requireRoom(groups.count, usable.keys().size() + aggregates.size() + 1);
    Table table = usable.startOfResult(groups.count);
    table.usualFrequency = rows.table->usualFrequency;
    const QStringList keyIds = addColumns(table, groupLabels(usable.keys(), rows, groups));

    // Grouped by period and something else, each period is a whole of its own.
    Rows shareOf;
    if (const Column* periods = table.periodColumn(); periods != nullptr && keyNames.size() > 1)
        shareOf = groupRows({periods}, firstRows(groups.count)).groupOf;

    const std::vector<Aggregate> countOfRows{{Aggregate::Function::Count}};
    for (const Aggregate& asked : aggregates.empty() ? countOfRows : aggregates) {
        context.progress.check();
        const Aggregate what = settledFor(asked, rows, groups);
        table.add(Column::ofNumbers(aggregateInfo(what, *rows.table), aggregate(what, rows, groups, shareOf)));
    }
    Stage stage = usable.stage().grouped(std::move(table), std::move(groups.groupOf), keyIds);
    for (const Aggregate& what : aggregates)
        noteUnusable(stage, what, rows);
    return stage;
}

} // namespace twstats
