#include "models/engine/Outcome.h"

#include <numeric>

namespace twstats {

QStringList Outcome::labelsOf(Row position) const
{
    QStringList labels;
    for (const QString& key : grouping()->keys) {
        if (const Column* column = result().table->find(key))
            labels << toQString(column->plain(result()[position], Language::Chinese));
    }
    return labels;
}

const Stage* Outcome::grouping() const
{
    return lastGrouping > 0 ? &stages[lastGrouping] : nullptr;
}

Rows Outcome::positionsBehind(Rows positions, size_t to, const QString& column) const
{
    for (size_t stage = stages.size() - 1; stage > to; --stage)
        positions = stages[stage].sourcePositions(positions, stage == lastGrouping ? column : QString());
    return positions;
}

OpenStep Outcome::openStepFor(Row position, const QString& column) const
{
    const Stage& stage = *grouping();
    const bool isCell =
        stage.columnOf && !stage.keys.contains(column) &&
        positionsBehind({position}, lastGrouping - 1, column) != positionsBehind({position}, lastGrouping - 1);
    return {labelsOf(position), isCell ? column : QString()};
}

void Outcome::countRowsBehind()
{
    for (size_t index = firstGrouping; firstGrouping > 0 && index < stages.size(); ++index) {
        const Stage& stage = stages[index];
        if (!stage.groupOf && !stage.positions)
            continue;
        Rows counts(stage.slice.size());
        for (size_t at = 0; stage.groupOf && at < stage.groupOf->size(); ++at) {
            if ((*stage.groupOf)[at] != noRow)
                counts[(*stage.groupOf)[at]] += index == firstGrouping ? 1 : rowsBehind[at];
        }
        for (size_t at = 0; !stage.groupOf && at < counts.size(); ++at)
            counts[at] = (*stage.positions)[at] == noRow ? 0 : rowsBehind[(*stage.positions)[at]];
        for (const Total& margin : stage.slice.table->totals.all()) {
            if (stage.groupOf && margin.row < counts.size())
                counts[margin.row] = std::accumulate(counts.begin(), counts.end(), Row(0));
        }
        rowsBehind = std::move(counts);
    }
}

} // namespace twstats
