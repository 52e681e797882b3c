#pragma once

#include "models/read/structure/totals/OutlinePass.h"

namespace twstats {

struct Expectation {
    std::vector<Pattern> patterns;
    /// Proved totals cover most of the items.
    bool totalsAreCommon = false;
    /// Where most of the proved totals stand, if they are common.
    std::optional<bool> totalsComeFirst = {};
};

/// What a lenient reading shows of the table as a whole. A few of its proofs may be chance, but not most.
Expectation expectationFrom(const OutlineInput& input, const Outline& lenient);

} // namespace twstats
