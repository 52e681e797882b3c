#include "models/steps/Append.h"

#include "models/engine/StepContext.h"
#include "models/engine/Together.h"
#include "models/table/Concatenate.h"

#include <algorithm>

namespace twstats {

QString AppendStep::describe(const Table& /*input*/) const
{
    return Tr::tr("Append %1").arg(source.name());
}

Stage AppendStep::run(const Stage& input, const StepContext& context) const
{
    Stage other{context.load(source)};
    if (countSharedColumns(input.table(), other.table()) == 0)
        fail({[] { return Tr::tr("The two tables have no heading in common."); }});
    for (const auto& filter : input.facts.filtersForEveryFile)
        other = concerning(source.name(), [&] { return filter(other, context); });

    auto [table, positions, remarks] =
        putTogether({gathered(input.table(), input.rows()), gathered(other.table(), other.rows())},
                    {[] { return Tr::tr("the first table"); }, [appended = source] { return appended.name(); }});
    std::ranges::replace_if(positions, [&](Row position) { return position >= input.size(); }, noRow);
    Stage stage = input.withRows(std::move(table), std::move(positions));
    stage.facts.allowsPeriod = other.facts.allowsPeriod;
    stage.notices.insert(stage.notices.end(), remarks.begin(), remarks.end());
    return stage;
}

} // namespace twstats
