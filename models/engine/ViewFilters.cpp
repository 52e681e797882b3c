#include "models/engine/ViewFilters.h"

#include "models/base/Parallel.h"
#include "models/engine/Matching.h"
#include "models/engine/Rules.h"
#include "models/engine/Search.h"
#include "models/engine/Succession.h"

#include <mutex>

namespace twstats {

Stage WordFilter::run(const Stage& input, const StepContext& context) const
{
    std::optional<Stage> found = runIfFound(input, context);
    if (!found)
        coverEveryFile(found.emplace(input.filtered({})), *this);
    return std::move(*found);
}

std::optional<Stage> WordFilter::runIfFound(const Stage& input, const StepContext& context) const
{
    const Table& table = input.table();
    Mask found(input.size());
    std::vector<const Column*> holders;
    std::mutex mutex;
    parallelFor(table.columns.size(), [&, needle = folded(word, Case::Ignore)](size_t fromEnd) {
        context.progress.check();
        // Long texts tend to stand last, and are best started first.
        const Column& column = table.columns[table.columns.size() - 1 - fromEnd];
        Mask matches = containsMask(column, input.slice, needle);
        if (!passesAny(matches))
            return;
        if (column.lineage() != nullptr)
            addPredecessors(matches, input.slice, column, context.reach.mergersUpTo);
        const std::scoped_lock lock(mutex);
        holders.push_back(&column);
        unite(found, matches);
    });
    if (holders.empty())
        return {};

    const bool isPeriod = holders == std::vector{table.periodColumn()} && holders.front()->type() == ColumnType::Period;
    if (isPeriod && context.reach.pastPeriodFilters)
        return input;
    Stage stage = input.filtered(passing(found));
    if (isPeriod)
        notePeriodFilter(stage, periodsMeeting({Condition::Test::Contains, {word}}, *holders.front()));
    if (std::ranges::any_of(holders, &Column::lineage))
        noteNameFilter(stage, context.reach);
    coverEveryFile(stage, *this);
    return stage;
}

Stage FrequencyFilter::run(const Stage& input, const StepContext& /*context*/) const
{
    if (input.table().periodColumn() == nullptr)
        return input;
    Stage stage = input.filtered(passing(frequencyMask(input.slice, frequency)));
    if (stage.size() == 0 && input.size() > 0)
        stage.note([wanted = frequency] {
            return Tr::tr("No rows have this kind of period: %1.").arg(frequencyName(wanted));
        });
    coverEveryFile(stage, *this);
    return stage;
}

void coverEveryFile(Stage& stage, Step filter)
{
    stage.facts.filtersForEveryFile.emplace_back(
        [step = std::move(filter)](const Stage& rows, const StepContext& context) { return step.run(rows, context); });
}

} // namespace twstats
