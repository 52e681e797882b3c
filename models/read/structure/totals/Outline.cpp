#include "models/read/structure/totals/Outline.h"

#include "models/read/structure/Weights.h"
#include "models/read/structure/totals/OutlinePass.h"

#include <algorithm>
#include <unordered_map>

namespace twstats {
namespace {

/// The ways in which labels are of a kind: the same text, the same look, the same ending.
std::array<uint64_t, 3> kindsOf(const OutlineItem& item)
{
    const LabelClues& clues = *item.clues;
    const LabelClues& coded = item.code != nullptr ? *item.code : clues;
    const bool hasCode = !coded.stem.empty() && uchar(coded.stem.back()) < 0x80;
    uint64_t look = 0;
    for (const uint8_t trait : {item.detail, item.indent, uint8_t(item.isBold), clues.numbering, uint8_t(clues.place),
                                uint8_t(hasCode && clues.numbering == 0 ? coded.stem.size() : 0)})
        look = look << 8 | trait;
    return {uint64_t(item.label) << 2, look << 2 | 1, (uint64_t(clues.ending) << 8 | item.detail) << 2 | 2};
}

struct Expectation {
    std::vector<Pattern> patterns;
    /// Proved totals cover most of the items.
    bool totalsAreCommon = false;
    bool totalsComeFirst = true;
};

/// Marks the parts of proved totals and, where those are common, the items that stand between proved groups.
void markPlaces(const OutlineInput& input, const Outline& lenient, Expectation& expectation)
{
    std::vector<Pattern>& patterns = expectation.patterns;
    std::vector<uint8_t> isTotal(input.items.size());
    std::vector<uint8_t> isPart(input.items.size());
    for (const Branch& branch : lenient.branches) {
        if (branch.fit != Fit::Agrees)
            continue;
        isTotal[branch.item] = 1;
        for (const Row part : branch.parts) {
            patterns[part] = isTotal[part] != 0 ? Pattern::None : Pattern::ProvedPart;
            isPart[part] = 1;
        }
    }
    // What the item that opens a gap still has room for. A proof that fits in there is most likely chance.
    std::optional<double> room;
    for (size_t step = 0; step < patterns.size() && expectation.totalsAreCommon; ++step) {
        const size_t item = expectation.totalsComeFirst ? step : patterns.size() - 1 - step;
        const double value = input.amounts.of(item).front().value;
        if (isPart[item] != 0 || input.items[item].claim >= TotalClaim::Likely)
            continue;
        if (room && *room >= value * (isTotal[item] != 0 ? 2 : 1)) {
            *room -= value * (isTotal[item] != 0 ? 2 : 1);
            patterns[item] = Pattern::ProvedPart;
        } else if (isTotal[item] == 0) {
            patterns[item] = Pattern::OpensGap;
            room = value * (1 + 1e-3);
        } else {
            room.reset();
        }
    }
}

/// What a lenient reading shows of the table as a whole. A few of its proofs may be chance, but not most.
Expectation expectationFrom(const OutlineInput& input, const Outline& lenient, const OutlineReading& reading)
{
    struct Tally {
        uint32_t proved = 0;
        uint32_t all = 0;
    };
    std::unordered_map<uint64_t, Tally> tallies;
    size_t proofs = 0;
    size_t covered = 0;
    for (const Branch& branch : lenient.branches) {
        if (branch.fit != Fit::Agrees || input.items[branch.item].claim == TotalClaim::Certain)
            continue;
        ++proofs;
        covered += branch.parts.size() + 1;
        for (const uint64_t kind : kindsOf(input.items[branch.item]))
            ++tallies[kind].proved;
    }
    constexpr size_t fewestForPattern = 2;
    Expectation expectation{std::vector<Pattern>(input.items.size()),
                            proofs > fewestForPattern && covered * 3 > input.items.size() * 2, reading.totalsComeFirst};
    markPlaces(input, lenient, expectation);
    if (proofs < fewestForPattern)
        return expectation;
    const auto forEachTally = [&](const auto& visit) {
        for (size_t item = 0; item < input.items.size(); ++item) {
            for (const uint64_t kind : kindsOf(input.items[item])) {
                if (const auto tally = tallies.find(kind);
                    tally != tallies.end() && input.items[item].claim != TotalClaim::Certain)
                    visit(item, tally->second);
            }
        }
    };
    forEachTally([](size_t, Tally& tally) { ++tally.all; });
    forEachTally([&](size_t item, const Tally& tally) {
        if (tally.proved < fewestForPattern || tally.proved * 2 <= tally.all ||
            expectation.patterns[item] == Pattern::ProvedPart)
            return;
        const bool areNearlyAll = tally.all - tally.proved <= std::max<uint32_t>(1, tally.all / 8);
        expectation.patterns[item] =
            std::max(expectation.patterns[item], areNearlyAll ? Pattern::NearlyAll : Pattern::Most);
    });
    return expectation;
}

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
    for (const Branch& branch : outline.branches)
        withoutParts -= input.items[branch.item].claim == TotalClaim::Certain;
    return outline.score + double(outline.contradictions) * weights::totals.layoutContradicted +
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
    if (!lenient.isBeyondDoubt() || countCovered(lenient.outline) * 2 < input.items.size())
        keepBetter(lenient, scored(input, {.totalsComeFirst = false, .expectsTotals = true}));
    tryWaitingForProofs(input, lenient.reading, lenient);
    const Expectation expected = expectationFrom(input, lenient.outline, lenient.reading);

    OutlineReading reading = lenient.reading;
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
        const bool fallsShort = branch->fit == Fit::Short && !input.amounts.scales.front().isRate &&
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
    if (input.amounts.scales.empty() || input.amounts.scales.front().isRate ||
        std::ranges::none_of(input.items, isBreakdown))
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
    if (input.groups.size() > 2 || !outline.branches.empty() || input.amounts.scales.empty() ||
        input.amounts.scales.front().isRate)
        return;
    for (const Row item : {Row(0), Row(count - 1)}) {
        std::vector<Amount> rest(input.amounts.scales.size());
        for (size_t other = 0; other < count; ++other) {
            if (other != item && input.items[other].claim < TotalClaim::Certain)
                input.amounts.addTo(rest, other);
        }
        const std::span<const Amount> own = input.amounts.of(item);
        const Comparison comparison = compare(input.amounts.scales, own, rest, count - 1);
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
