#include "models/engine/Outcome.h"

#include <algorithm>
#include <numeric>

namespace twstats {
namespace {

/// `before` has a count for each position of the stage before; if it is null, each stands for one row.
Rows countsAfterGrouping(const Stage& stage, const Rows* before)
{
    Rows counts(stage.size());
    for (size_t at = 0; at < stage.groupOf->size(); ++at) {
        if (const Row group = (*stage.groupOf)[at]; group != noRow)
            counts[group] += before != nullptr ? (*before)[at] : 1;
    }
    for (const Total& margin : stage.table().totals.all()) {
        if (margin.row < counts.size())
            counts[margin.row] = std::accumulate(counts.begin(), counts.end(), Row(0));
    }
    return counts;
}

} // namespace

bool Outcome::concerns(const Notice& notice) const
{
    // A stock's period and a comparison's ends are the latest or the first that is allowed, so only a period beyond
    // them would have been taken instead.
    const auto wouldCount = [&known = facts()](const Period& period) {
        const bool isPassedOver =
            (known.heldPeriod.isValid() && period.key() < known.heldPeriod.key()) ||
            (known.compared.first.key() < period.key() && period.key() < known.compared.second.key());
        return known.allowsPeriod(period) && !isPassedOver;
    };
    return notice.periods.empty() || std::ranges::any_of(notice.periods, wouldCount);
}

void Outcome::countRowsBehind()
{
    std::optional<Rows> counts;
    for (const Stage* stage : last.chain()) {
        if (stage->groupOf) {
            counts = countsAfterGrouping(*stage, counts ? &*counts : nullptr);
        } else if (counts && stage->positions) {
            Rows moved;
            for (const Row position : *stage->positions)
                moved.push_back(position == noRow ? 0 : (*counts)[position]);
            counts = std::move(moved);
        }
    }
    rowsBehind = std::move(counts).value_or(Rows());
}

} // namespace twstats
