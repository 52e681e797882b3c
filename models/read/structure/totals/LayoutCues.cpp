#include "models/read/structure/totals/LayoutCues.h"

#include "models/read/structure/Weights.h"

namespace twstats {
namespace {

constexpr size_t placeCue = 0;

bool extends(const LabelClues* parent, const LabelClues* part)
{
    return parent != nullptr && part != nullptr && !parent->stem.empty() && part->stem.size() > parent->stem.size() &&
           part->stem.starts_with(parent->stem);
}

} // namespace

LayoutCues::LayoutCues(const OutlineInput& input, const OutlineItem& parent, const OpenItems& open)
{
    using Item = const OutlineItem&;
    const auto reach = [&](double weight, const auto& isUnder) {
        size_t count = 0;
        while (count < open.size() && open.stateOfNearest(count + 1) != OpenItems::State::AwaitsParts &&
               isUnder(input.items[open.nearest(count + 1)]))
            ++count;
        return Cue{count, weight};
    };
    const auto& weight = weights::totals;
    const LabelClues& own = *parent.clues;
    // One space is as often a slip as an indent.
    const bool isClearlyIndented = open.size() > 0 && (input.items[open.nearest(1)].indent > parent.indent + 1 ||
                                                       input.items[open.nearest(1)].clues->isOfWhich);
    m_cues = {
        reach(weight.place, [&](Item part) { return own.place != PlaceRank::None && part.clues->place > own.place; }),
        reach(weight.blankLabel, [&](Item part) { return part.detail > parent.detail; }),
        reach(weight.indent / (isClearlyIndented ? 1 : 2),
              [&](Item part) { return part.indent > parent.indent || (part.clues->isOfWhich && !own.isOfWhich); }),
        reach(weight.codePrefix,
              [&](Item part) { return extends(&own, part.clues) || extends(parent.code, part.code); }),
        reach(weight.numbering,
              [&](Item part) {
                  const uint8_t numbering = part.clues->numbering;
                  return own.numbering != 0 && (numbering == 0 || numbering > own.numbering);
              }),
        reach(weight.bold, [&](Item part) { return parent.isBold && !part.isBold; })};
}

void LayoutCues::addCounts(std::vector<size_t>& counts) const
{
    for (const Cue& cue : m_cues) {
        if (cue.count > 0)
            counts.push_back(cue.count);
    }
}

double LayoutCues::weightOf(size_t count) const
{
    double weight = 0;
    for (const Cue& cue : m_cues) {
        if (cue.count >= count)
            weight += cue.count == count ? cue.weight : cue.weight * weights::totals.cueGoesFurther;
    }
    return weight;
}

bool LayoutCues::reachBeyond(size_t count) const
{
    return std::ranges::any_of(m_cues, [&](const Cue& cue) { return cue.count > count; });
}

bool LayoutCues::arePlacesWithin(size_t count) const
{
    return m_cues[placeCue].count == count;
}

} // namespace twstats
