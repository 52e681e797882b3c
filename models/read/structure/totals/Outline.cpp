#include "models/read/structure/totals/Outline.h"

#include "models/read/structure/Weights.h"
#include "models/read/structure/totals/Expectation.h"

#include <algorithm>

namespace twstats {
namespace {

size_t countCovered(const Outline& outline)
{
    size_t count = 0;
    for (const Branch& branch : outline.branches)
        count += branch.parts.size();
    return count;
}

double scoreOf(const OutlineInput& input, const Outline& outline)
{
    auto withoutParts = std::ranges::count(input.items, TotalClaim::Certain, &OutlineItem::claim);
    size_t averages = 0;
    // Where some rows add up, no other row is an average of its parts.
    const bool addsUp = std::ranges::contains(outline.branches, Fit::Agrees, &Branch::fit) && !input.amounts.areRates();
    for (const Branch& branch : outline.branches) {
        const bool isLabelled = input.items[branch.item].claim == TotalClaim::Certain;
        withoutParts -= isLabelled;
        averages += addsUp && !isLabelled && branch.fit == Fit::Among;
    }
    return outline.score + double(averages) * weights::totals.averageAmongSums +
           double(outline.contradictions) * weights::totals.layoutContradicted +
           double(withoutParts) * weights::totals.totalWithoutParts;
}

struct ScoredReading {
    OutlineReading reading;
    Outline outline;

    /// Other readings can only do better where something was taken on trust.
    bool isBeyondDoubt() const
    {
        return outline.contradictions == 0 &&
               std::ranges::all_of(outline.branches, [](const Branch& branch) { return branch.fit == Fit::Agrees; });
    }
};

ScoredReading scored(const OutlineInput& input, const OutlineReading& reading)
{
    Outline outline = readOutline(input, reading);
    outline.score = scoreOf(input, outline);
    return {reading, std::move(outline)};
}

void keepBetter(ScoredReading& best, ScoredReading other)
{
    if (other.outline.score > best.outline.score)
        best = std::move(other);
}

/// Some tables have totals both above and below their parts.
void tryWaitingForProofs(const OutlineInput& input, OutlineReading reading, ScoredReading& best)
{
    reading.waitsForProof = true;
    for (const bool totalsComeFirst : {true, false}) {
        reading.totalsComeFirst = totalsComeFirst;
        if (!best.isBeyondDoubt())
            keepBetter(best, scored(input, reading));
    }
}

/// A lenient reading shows what to expect of the table. The strict ones then weigh each claim against that.
Outline bestReading(const OutlineInput& input)
{
    ScoredReading lenient = scored(input, {.totalsComeFirst = true, .expectsTotals = true});
    // The other readings only weigh what this one took on trust, left open or proved without a label.
    const auto isLabelled = [&](const Branch& branch) { return input.items[branch.item].claim == TotalClaim::Certain; };
    if (lenient.isBeyondDoubt() && lenient.outline.unsettled == 0 &&
        std::ranges::all_of(lenient.outline.branches, isLabelled) &&
        (lenient.outline.branches.empty() || countCovered(lenient.outline) + input.groups.size() > input.items.size()))
        return std::move(lenient.outline);
    if (!lenient.isBeyondDoubt() || countCovered(lenient.outline) * 2 < input.items.size())
        keepBetter(lenient, scored(input, {.totalsComeFirst = false, .expectsTotals = true}));
    tryWaitingForProofs(input, lenient.reading, lenient);
    const Expectation expected = expectationFrom(input, lenient.outline);

    OutlineReading reading = lenient.reading;
    reading.totalsComeFirst = expected.totalsComeFirst.value_or(reading.totalsComeFirst);
    reading.trustsLayout = true;
    reading.expectsTotals = expected.totalsAreCommon;
    reading.patterns = expected.patterns;
    ScoredReading best = scored(input, reading);
    if (!best.isBeyondDoubt()) {
        OutlineReading wary = reading;
        wary.trustsLayout = false;
        keepBetter(best, scored(input, wary));
    }
    if (!reading.waitsForProof)
        tryWaitingForProofs(input, reading, best);
    return std::move(best.outline);
}

/// Parts that fall far short of an item in the middle of the table say what it includes; they do not replace it.
void markDetails(const OutlineInput& input, Outline& outline)
{
    std::vector<uint8_t> isProvedPart(input.items.size());
    for (auto branch = outline.branches.rbegin(); branch != outline.branches.rend(); ++branch) {
        for (const Row part : branch->parts)
            isProvedPart[part] = branch->fit == Fit::Agrees;
        const bool isLabelled = input.items[branch->item].claim >= TotalClaim::Likely;
        const bool isOfWhich = input.items[branch->parts.front()].clues->isOfWhich && branch->fit != Fit::Agrees;
        const bool fallsShort = branch->fit == Fit::Short && !input.amounts.areRates() &&
                                (isProvedPart[branch->item] != 0 || !(isLabelled || branch->coversGroup));
        // Of sections that count the same things, the first is kept.
        const bool isRepeated = input.items[branch->item].isSection && !isLabelled && branch->parts.size() == 1 &&
                                branch->parts.front() > branch->item && input.items[branch->item].label != 0;
        branch->isOnlyDetailed = isOfWhich || fallsShort || isRepeated;
    }
}

/// 按性別分 and 按年齡分 divide the same whole, even where one of them leaves a few out. The largest is kept.
void markOtherBreakdowns(const OutlineInput& input, Outline& outline)
{
    const auto isBreakdown = [](const OutlineItem& item) { return item.isSection && item.clues->isBreakdown; };
    if (input.amounts.precisions.empty() || input.amounts.areRates() || std::ranges::none_of(input.items, isBreakdown))
        return;
    std::vector<uint8_t> isUnder(input.items.size());
    for (const Branch& branch : outline.branches) {
        for (const Row item : branch.allBelow())
            isUnder[item] = 1;
    }
    for (size_t group = 0; group + 1 < input.groups.size(); ++group) {
        Rows breakdowns;
        for (Row item = input.groups[group]; item < input.groups[group + 1]; ++item) {
            if (isUnder[item] == 0 && isBreakdown(input.items[item]))
                breakdowns.push_back(item);
        }
        if (breakdowns.size() < 2)
            continue;
        const Row largest =
            *std::ranges::max_element(breakdowns, {}, [&](Row item) { return input.amounts.of(item).front().value; });
        std::erase(breakdowns, largest);
        outline.branches.push_back(
            {.item = largest, .parts = std::move(breakdowns), .fit = Fit::Near, .isOnlyDetailed = true});
    }
}

/// A total whose parts lack a row cannot be proved, and may have nothing but its size to show for it.
void findSuspects(const OutlineInput& input, Outline& outline)
{
    const size_t count = input.items.size();
    if (input.groups.size() > 2 || !outline.branches.empty() || input.amounts.precisions.empty() ||
        input.amounts.areRates())
        return;
    for (const Row item : {Row(0), Row(count - 1)}) {
        std::vector<Amount> rest(input.amounts.precisions.size());
        for (size_t other = 0; other < count; ++other) {
            if (other != item && input.items[other].claim < TotalClaim::Certain)
                input.amounts.addTo(rest, other);
        }
        const std::span<const Amount> own = input.amounts.of(item);
        const Comparison comparison = compare(input.amounts.precisions, own, rest, count - 1);
        const auto isNoMore = [](const Amount& part, const Amount& whole) {
            return part.value <= whole.value || whole.value == 0;
        };
        // One row of a short list is often about half of it.
        constexpr size_t unlikelyByChance = 16;
        const TotalClaim claim = input.items[item].claim;
        if (comparison.fit == Fit::Near && std::ranges::equal(rest, own, isNoMore) && claim != TotalClaim::Never &&
            claim < TotalClaim::Likely && count * std::min<size_t>(comparison.figures, 3) >= unlikelyByChance)
            outline.suspects.push_back(item);
    }
}

} // namespace

Rows Branch::allBelow() const
{
    Rows items = parts;
    for (const Rows& repeat : repeats)
        items.insert(items.end(), repeat.begin(), repeat.end());
    items.insert(items.end(), extras.begin(), extras.end());
    return items;
}

Outline findOutline(const OutlineInput& input)
{
    if (input.items.size() < 2)
        return {};
    Outline outline = bestReading(input);
    markDetails(input, outline);
    markOtherBreakdowns(input, outline);
    findSuspects(input, outline);
    return outline;
}

} // namespace twstats
