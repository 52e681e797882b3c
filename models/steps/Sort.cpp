#include "models/steps/Sort.h"

#include "models/engine/Describe.h"
#include "models/engine/Rules.h"

namespace twstats {

QString SortStep::describe(const Table& input) const
{
    return columnName(input, column) + (descending ? " ↓" : " ↑");
}

Stage SortStep::run(const Stage& input, const StepContext& /*context*/) const
{
    const Column& key = input.table().get(column);
    const Stage rows = key.isNumber() ? keepOneFrequency(input) : input;
    const Direction direction = descending ? Direction::Descending : Direction::Ascending;
    Stage stage = rows.sorted(sortedPositions(key, rows.rows(), direction));
    stage.facts.order = {key.info.id, direction};
    return stage;
}

} // namespace twstats
