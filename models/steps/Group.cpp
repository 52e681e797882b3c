#include "models/engine/Aggregate.h"

#include <algorithm>

namespace twstats {

Stage run(const GroupStep& step, const Slice& input, StepContext& context)
{
    const std::vector<const Column*> keys = columnsNamed(*input.table, step.keys);
    Grouping groups = groupRows(keys, *input.rows);

    Table table{.columns = {}, .usualFrequency = input.table->usualFrequency};
    if (auto held = heldPeriodColumn(input, groups.count, context))
        table.add(std::move(*held));
    QStringList keyIds;
    for (Column& label : groupLabels(keys, input, groups)) {
        table.add(std::move(label));
        keyIds << table.columns.back().info.id;
    }

    // Grouped by period and something else, each period is a whole of its own.
    Rows shareOf;
    if (const Column* periods = table.periodColumn(); periods != nullptr && keys.size() > 1)
        shareOf = groupRows({periods}, firstRows(groups.count)).groupOf;

    context.made.clear();
    const std::vector<Aggregate> countOfRows{{Aggregate::Function::Count}};
    for (const Aggregate& what : step.aggregates.empty() ? countOfRows : step.aggregates) {
        context.progress.check();
        ColumnInfo info = aggregateInfo(what, *input.table);
        table.add(Column::ofNumbers(std::move(info), aggregate(what, input, groups, shareOf)));
        noteUnusable(what, input, context);
    }
    return {.slice = Slice::whole(std::move(table)),
            .groupOf = std::make_shared<const Rows>(std::move(groups.groupOf)),
            .keys = keyIds};
}

} // namespace twstats
