#pragma once

#include "models/read/structure/totals/OpenItems.h"

namespace twstats {

/// How far the look of the labels says that the nearest open items stand under another.
class LayoutCues {
public:
    LayoutCues(const OutlineInput& input, const OutlineItem& parent, const OpenItems& open);

    /// Adds the numbers of items that some cue puts under the parent.
    void addCounts(std::vector<size_t>& counts) const;
    /// The weight of the cues that put just these items under it. One that goes on beyond them counts for less.
    double weightOf(size_t count) const;
    /// Whether some cue puts more than these under it.
    bool reachBeyond(size_t count) const;
    /// Whether they are the smaller places within a place.
    bool arePlacesWithin(size_t count) const;

private:
    struct Cue {
        size_t count = 0;
        double weight = 0;
    };
    std::array<Cue, 6> m_cues;
};

} // namespace twstats
