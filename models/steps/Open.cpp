#include "models/steps/Open.h"

#include "models/base/Error.h"
#include "models/engine/Describe.h"

#include <algorithm>

namespace twstats {

QString OpenStep::describe(const Table& input) const
{
    QStringList shown;
    for (const QString& label : labels)
        shown << shownValue(input, {}, label);
    if (!column.isEmpty())
        shown << columnName(input, column);
    return shown.isEmpty() ? title() : Tr::tr("Rows of %1").arg(listed(shown));
}

Stage OpenStep::run(const Stage& input, const StepContext& /*context*/) const
{
    const Stage* grouping = input.lastGrouping();
    const Rows groups = firstRows(grouping != nullptr ? grouping->size() : 0);
    const auto found = std::ranges::find(groups, labels, [&](Row group) { return grouping->labelsOf(group); });
    if (found == groups.end())
        fail({[] { return Tr::tr("The row that was opened is no longer there."); },
              [] { return Tr::tr("Remove this step to go back."); }});

    Rows positions = grouping->sourcePositions({*found}, column);
    const Stage* ungrouped = grouping->before.get();
    for (; ungrouped->lastGrouping() != nullptr; ungrouped = ungrouped->before.get())
        positions = ungrouped->sourcePositions(positions);
    return ungrouped->filtered(std::move(positions));
}

} // namespace twstats
