#include "models/read/structure/totals/OutlinePass.h"

#include "models/read/structure/Weights.h"
#include "models/read/structure/totals/LayoutCues.h"

#include <algorithm>
#include <optional>

namespace twstats {
namespace {

using State = OpenItems::State;
const auto& weight = weights::totals;

/// That the nearest `count` open items are the parts of the item being judged.
struct Claim {
    size_t count = 0;
    Fit fit = Fit::Agrees;
    double score = 0;
    double digits = 0;
};

class Reader {
public:
    Reader(const OutlineInput& input, const OutlineReading& reading)
        : m_input(input), m_reading(reading), m_open(input), m_hasParts(input.items.size()),
          m_hasCounts(std::ranges::any_of(input.amounts.precisions, &Precision::isCount)),
          m_isSigned(std::ranges::any_of(input.amounts.cells, [](const Amount& amount) { return amount.value < 0; })),
          m_placesTried(std::log10(double(std::max<size_t>(1, input.items.size())))),
          m_groupsTried(std::log10(double(input.groups.size() - 1)))
    {
    }

    /// A group may have totals above and below their parts, so it is read from one end and then from the other.
    void readGroup(Row begin, Row end)
    {
        m_wholeTotal.reset();
        Rows& items = m_roots;
        items.clear();
        for (Row item = begin; item < end; ++item) {
            if (m_input.items[item].claim != TotalClaim::Derived)
                items.push_back(item);
        }
        for (int pass = 0; pass < (m_reading.waitsForProof ? 4 : 2) && items.size() > 1; ++pass) {
            m_totalsComeFirst = m_reading.totalsComeFirst == (pass % 2 == 0);
            m_needsProof = m_reading.waitsForProof && pass < 2;
            if (m_totalsComeFirst)
                std::ranges::reverse(items);
            for (const Row item : items)
                judge(item, item == items.back());
            m_open.take(m_open.size(), items);
        }
        addExtras(items, end - begin);
    }

    Outline outline;

private:
    Pattern patternOf(Row item) const { return m_reading.patterns.empty() ? Pattern::None : m_reading.patterns[item]; }
    bool isLabelled(const OutlineItem& item) const
    {
        return item.claim == TotalClaim::Certain || (item.claim == TotalClaim::Likely && m_reading.trustsLayout);
    }
    Comparison compareWith(Row item, size_t count)
    {
        return compare(m_input.amounts.precisions, m_input.amounts.of(item), m_open.sumOf(count), count);
    }

    /// A proved total at one end of its group leaves no room for the rows that are left over.
    void addExtras(const Rows& roots, size_t groupSize)
    {
        if (roots.size() < 2 || !m_wholeTotal)
            return;
        const Row whole = outline.branches[*m_wholeTotal].item;
        if (whole != roots.front() && whole != roots.back())
            return;
        const auto others = std::span(roots).subspan(whole == roots.front() ? 1 : 0, roots.size() - 1);
        const OutlineItem& own = m_input.items[whole];
        constexpr uint8_t grand = 3;
        const bool areFew = others.size() * 4 <= groupSize;
        const auto isPeer = [&](Row item) {
            const OutlineItem& other = m_input.items[item];
            return (isLabelled(other) && other.reach >= own.reach) || (m_hasParts[item] != 0 && own.reach < grand);
        };
        if (std::ranges::any_of(others, isPeer) ||
            !(whole == roots.front() ? own.reach == grand || areFew : own.reach == grand && areFew))
            return;
        Branch& branch = moveToEnd(*m_wholeTotal);
        branch.extras.assign(others.begin(), others.end());
        branch.coversGroup = true;
    }

    void judge(Row item, bool isAtEnd)
    {
        const OutlineItem& own = m_input.items[item];
        if (m_hasParts[item] != 0 && isLabelled(own) && m_open.size() > 1)
            addOtherSide(item);
        if (m_hasParts[item] == 0 && own.claim != TotalClaim::Never && m_open.size() > 0) {
            const LayoutCues cues(m_input, own, m_open);
            std::optional<Claim> claim = bestProof(item, cues, isAtEnd);
            if (!claim && !(m_needsProof && isLabelled(own)))
                claim = bestWithoutProof(item, cues, isAtEnd);
            if (claim)
                accept(item, *claim, isAtEnd);
            else
                outline.unsettled += own.claim > TotalClaim::None || (m_totalsComeFirst && cues.reachBeyond(0));
        }
        if (m_hasParts[item] == 0 && isLabelled(own))
            m_open.push(item, State::AwaitsParts);
        else
            m_open.push(item, m_hasParts[item] != 0 || patternOf(item) >= Pattern::Most ? State::Total : State::Plain);
    }

    /// A total may have one breakdown above it and another below.
    void addOtherSide(Row item)
    {
        const Comparison comparison = compareWith(item, m_open.size());
        if (comparison.fit != Fit::Agrees || comparison.digits < weight.convincingDigits)
            return;
        const auto own = std::find_if(outline.branches.rbegin(), outline.branches.rend(),
                                      [&](const Branch& branch) { return branch.item == item; });
        if (own->fit != Fit::Agrees)
            return;
        Branch& branch = moveToEnd(size_t(outline.branches.rend() - own) - 1);
        branch.repeats.push_back(m_open.take(m_open.size()));
        if (branch.repeats.back().front() < item)
            std::swap(branch.parts, branch.repeats.back());
        outline.score += comparison.digits;
        m_wholeTotal = outline.branches.size() - 1;
    }

    /// A branch must come after those of the items that it gains.
    Branch& moveToEnd(size_t index)
    {
        const auto place = outline.branches.begin() + qsizetype(index);
        std::rotate(place, place + 1, outline.branches.end());
        return outline.branches.back();
    }

    /// The numbers of open items whose sum could be the item's, in order.
    void findSums(Row item)
    {
        // The largest counts may be averages, so a few columns are tried.
        constexpr size_t manyItems = 20'000;
        const size_t mostLeads = m_input.items.size() > manyItems ? 1 : 3;
        const std::span<const Amount> amounts = m_input.amounts.of(item);
        for (size_t precision = 0, leads = 0; precision < amounts.size() && leads < mostLeads; ++precision) {
            if (amounts[precision].value != 0) {
                m_open.findSums(precision, amounts[precision].value, m_counts);
                ++leads;
            }
        }
        std::ranges::sort(m_counts);
        m_counts.erase(std::unique(m_counts.begin(), m_counts.end()), m_counts.end());
        std::erase_if(m_counts,
                      [&](size_t count) { return count == 0 || m_open.stateOfNearest(count) == State::AwaitsParts; });
    }

    double weightOfLabel(Row item) const
    {
        const OutlineItem& own = m_input.items[item];
        const double ofPattern = patternOf(item) >= Pattern::Most ? weight.likeProvedTotals : 0;
        if (own.claim == TotalClaim::Certain)
            return weight.totalWord + ofPattern;
        return (own.claim >= TotalClaim::Possible ? weight.possibleWord : 0) + ofPattern;
    }

    /// Exports are imports plus the surplus, and no total of them.
    bool holdsDifference(size_t count) const
    {
        const auto isDifference = [&](size_t place) {
            return m_input.items[m_open.nearest(place)].clues->isDifference;
        };
        return count == 2 && (isDifference(1) || isDifference(2));
    }

    std::optional<Claim> bestProof(Row item, const LayoutCues& cues, bool isAtEnd)
    {
        const OutlineItem& own = m_input.items[item];
        m_counts.clear();
        cues.addCounts(m_counts);
        // One part proves nothing without a label.
        if (m_open.size() == 1 && m_counts.empty() && weightOfLabel(item) == 0 && !own.isSection)
            return {};
        if (isAtEnd)
            m_counts.push_back(m_open.size());
        if (own.claim >= TotalClaim::Possible)
            m_counts.push_back(m_open.countBeforeLabelled(own.reach));
        findSums(item);
        std::optional<Claim> best;
        for (const size_t count : m_counts) {
            const Comparison comparison = compareWith(item, count);
            const double ofLabels = weightOfLabel(item) + cues.weightOf(count);
            const size_t filled = m_open.filledAmong(count);
            const bool couldRepeat = own.isSection && m_input.items[m_open.nearest(1)].isSection;
            const bool needsLabels = (filled < 2 && !couldRepeat) || holdsDifference(count);
            if (comparison.fit != Fit::Agrees || (needsLabels && ofLabels < weight.possibleWord))
                continue;
            // Among figures of both signs some run adds up to almost anything, and a blank label may just be missing.
            if (m_isSigned && own.claim < TotalClaim::Possible && comparison.digits < weight.convincingDigits &&
                own.detail == 0)
                continue;
            // A rate often equals that of one of its parts.
            if (filled < 2 && m_input.amounts.areRates() && cues.reachBeyond(count))
                continue;
            const bool coversAll = isAtEnd && count == m_open.size();
            double score = comparison.digits + ofLabels + weight.claim;
            if (filled < 2)
                score += weight.onePart;
            else if (filled == 2 && ofLabels == 0)
                score += weight.twoParts;
            if (coversAll)
                score += weight.coversAllOthers;
            // Each place where a total could have stood, and each length of run, was a chance to agree by accident.
            const bool isExpected = m_reading.expectsTotals && patternOf(item) != Pattern::ProvedPart;
            if (!isExpected && own.claim != TotalClaim::Certain)
                score -= coversAll ? m_groupsTried : m_placesTried;
            if (!coversAll && ofLabels == 0)
                score -= std::log10(double(std::max<size_t>(1, filled)));
            if (score >= 0 && (!best || score >= best->score))
                best = {count, Fit::Agrees, score, comparison.digits};
        }
        return best;
    }

    std::optional<Claim> bestWithoutProof(Row item, const LayoutCues& cues, bool isAtEnd)
    {
        const OutlineItem& own = m_input.items[item];
        const Pattern pattern = patternOf(item);
        const bool isFirstReading = m_totalsComeFirst == m_reading.totalsComeFirst;
        m_counts.clear();
        if (m_totalsComeFirst)
            cues.addCounts(m_counts);
        const auto firmest = std::ranges::max_element(m_counts, {}, [&](size_t count) { return cues.weightOf(count); });
        const bool isFirm = firmest != m_counts.end() && cues.weightOf(*firmest) >= weight.firmLayout;
        size_t count = isFirm ? *firmest : 0;
        if (isLabelled(own) && (!isFirm || isAtEnd))
            count = m_open.countBeforeLabelled(own.reach);
        else if (!isFirm && isFirstReading && pattern >= Pattern::OpensGap)
            count = m_open.countBeforeTotal();
        if (count == 0 || (pattern == Pattern::ProvedPart && !isLabelled(own) && !isFirm))
            return {};

        const Comparison comparison = compareWith(item, count);
        const Fit fit = comparison.fit == Fit::Agrees ? Fit::Near : comparison.fit;
        const Claim claim{count, fit, fit == Fit::Near && comparison.figures > 0 ? weight.nearlyAddsUp : 0};
        if (isLabelled(own))
            return claim;
        const bool isOfWhich = m_input.items[m_open.nearest(1)].clues->isOfWhich && isFirm;
        const bool isVouchedFor = isOfWhich || pattern == Pattern::NearlyAll || (isFirm && pattern == Pattern::Most);
        if (isVouchedFor && (fit == Fit::Near || fit == Fit::Short))
            return claim;
        if (!isFirm) {
            const size_t fewest = pattern == Pattern::Most ? 2 : 4;
            const bool fillsGap =
                (fit == Fit::Near || (fit == Fit::Short && pattern == Pattern::OpensGap)) && count >= fewest;
            return fillsGap && comparison.figures > 0 ? std::optional(claim) : std::nullopt;
        }
        // In a plain list a label may simply be missing. A total without one opens each of several groups.
        const bool mayBeMissing =
            own.detail == 0 && !(isAtEnd && m_input.groups.size() > 3 && (m_hasCounts || m_input.amounts.areRates()));
        return m_reading.trustsLayout && !mayBeMissing ? byLayoutAlone(own, claim, cues, isAtEnd) : std::nullopt;
    }

    std::optional<Claim> byLayoutAlone(const OutlineItem& own, Claim claim, const LayoutCues& cues, bool isAtEnd)
    {
        // Any row lies among the others, so in the middle of a list 全國 is more likely a company than their mean.
        const bool couldBeAverage =
            !m_hasCounts || (own.claim == TotalClaim::Possible && claim.fit == Fit::Among && isAtEnd);
        if (claim.fit == Fit::Near && claim.count > 1)
            return claim;
        if (claim.fit == Fit::Short) {
            const bool holdsItsTowns = cues.arePlacesWithin(claim.count) && own.clues->place >= PlaceRank::County;
            claim.score = holdsItsTowns || m_input.amounts.areRates() ? weight.ratesOnly : weight.partsFallShort;
            return claim;
        }
        if (couldBeAverage && claim.fit == Fit::Among && claim.count > 1) {
            claim.score = weight.ratesOnly;
            return claim;
        }
        outline.contradictions += m_hasCounts;
        return {};
    }

    void accept(Row item, const Claim& claim, bool isAtEnd)
    {
        Branch branch{item, m_open.take(claim.count), claim.fit};
        m_hasParts[item] = 1;
        outline.score += claim.score;
        if (claim.fit == Fit::Agrees) {
            adoptEqualSections(branch);
            while (const std::optional<Claim> again = repeatOf(item, isAtEnd)) {
                branch.repeats.push_back(m_open.take(again->count));
                outline.score += again->score;
            }
            const OutlineItem& own = m_input.items[item];
            const bool reachesAnEnd = isAtEnd || (!m_totalsComeFirst && m_open.size() == 0);
            const bool isWhole = (isLabelled(own) && own.reach > 1) ||
                                 (m_wholeTotal && outline.branches[*m_wholeTotal].item == branch.parts.front());
            if (reachesAnEnd && isWhole && claim.digits >= weight.convincingDigits && claim.count > 1)
                m_wholeTotal = outline.branches.size();
        }
        branch.coversGroup = isAtEnd && m_open.size() == 0;
        outline.branches.push_back(std::move(branch));
    }

    /// Sections that all count the same things are repeats of the first, and no chain of each other.
    void adoptEqualSections(Branch& branch)
    {
        if (outline.branches.empty() || branch.parts.size() != 1)
            return;
        Branch& last = outline.branches.back();
        const OutlineItem& next = m_input.items[last.item];
        if (last.item != branch.parts.front() || last.parts.size() != 1 || !next.isSection ||
            next.claim > TotalClaim::None || last.fit != Fit::Agrees)
            return;
        branch.repeats = std::move(last.repeats);
        branch.repeats.push_back(std::move(last.parts));
        outline.branches.pop_back();
        if (m_wholeTotal == outline.branches.size())
            m_wholeTotal.reset();
    }

    /// The next open items, if they add up to the item too: the same people by age, after those by sex.
    std::optional<Claim> repeatOf(Row item, bool isAtEnd)
    {
        const OutlineItem& own = m_input.items[item];
        m_counts.clear();
        findSums(item);
        std::optional<Claim> best;
        for (const size_t count : m_counts) {
            const Comparison comparison = compareWith(item, count);
            const bool isSeveral = m_open.filledAmong(count) > 1;
            const Row first = m_open.nearest(1);
            const bool isExpected = isAtEnd && own.claim >= TotalClaim::Likely &&
                                    count <= m_open.countBeforeLabelled(own.reach) &&
                                    (isSeveral || m_input.items[first].isSection);
            // A second total with the same parts under it is one more group that happens to be as large.
            const bool isBreakdown = isSeveral || m_input.items[first].isSection || (m_hasParts[first] != 0 && isAtEnd);
            const double needed = isExpected ? 0 : weight.convincingDigits + (isAtEnd ? 0 : m_placesTried);
            if (comparison.fit == Fit::Agrees && isBreakdown && comparison.digits >= needed &&
                (!best || comparison.digits >= best->score))
                best = {count, Fit::Agrees, comparison.digits};
        }
        return best;
    }

    const OutlineInput& m_input;
    const OutlineReading& m_reading;
    OpenItems m_open;
    std::vector<uint8_t> m_hasParts;
    /// Kept between calls, to spare allocations.
    std::vector<size_t> m_counts;
    Rows m_roots;
    bool m_hasCounts;
    bool m_isSigned;
    double m_placesTried;
    double m_groupsTried;
    bool m_totalsComeFirst = true;
    bool m_needsProof = false;
    /// The branch of a labelled and proved total at one end of its group, or of a total over that one.
    std::optional<size_t> m_wholeTotal;
};

} // namespace

Outline readOutline(const OutlineInput& input, const OutlineReading& reading)
{
    Reader reader(input, reading);
    for (size_t group = 0; group + 1 < input.groups.size(); ++group) {
        if (input.groups[group + 1] - input.groups[group] > 1)
            reader.readGroup(input.groups[group], input.groups[group + 1]);
    }
    return std::move(reader.outline);
}

} // namespace twstats
