#include "models/read/structure/totals/Expectation.h"

#include <algorithm>
#include <optional>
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
        const size_t item = *expectation.totalsComeFirst ? step : patterns.size() - 1 - step;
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

} // namespace

Expectation expectationFrom(const OutlineInput& input, const Outline& lenient)
{
    struct Tally {
        uint32_t proved = 0;
        uint32_t all = 0;
    };
    std::unordered_map<uint64_t, Tally> tallies;
    size_t proofs = 0;
    size_t leading = 0;
    size_t covered = 0;
    for (const Branch& branch : lenient.branches) {
        if (branch.fit != Fit::Agrees || input.items[branch.item].claim == TotalClaim::Certain)
            continue;
        ++proofs;
        leading += branch.item < branch.parts.front();
        covered += branch.parts.size() + 1;
        for (const uint64_t kind : kindsOf(input.items[branch.item]))
            ++tallies[kind].proved;
    }
    constexpr size_t fewestForPattern = 2;
    Expectation expectation{std::vector<Pattern>(input.items.size()),
                            proofs > fewestForPattern && covered * 2 > input.items.size()};
    if (expectation.totalsAreCommon)
        expectation.totalsComeFirst = leading * 2 > proofs;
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

} // namespace twstats
