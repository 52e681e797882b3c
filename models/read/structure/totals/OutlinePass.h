#pragma once

#include "models/read/structure/totals/Outline.h"

namespace twstats {

/// What a first, lenient reading showed about an item.
enum class Pattern : uint8_t {
    None,
    ProvedPart, ///< It is a plain part of a proved total, which only a proof may undo.
    OpensGap,   ///< It is the first of some items between proved groups, where a group that lacks a row would start.
    Most,       ///< Most labels of its kind are proved totals.
    NearlyAll
};

/// One way of reading the items.
struct OutlineReading {
    bool totalsComeFirst = true;
    /// Whether indents and the like make a total where arithmetic does not.
    bool trustsLayout = false;
    /// Totals are so common that finding one more is no surprise.
    bool expectsTotals = false;
    /// A labelled total that cannot be proved in one direction waits for the other.
    bool waitsForProof = false;
    /// By item; empty if there are none.
    std::span<const Pattern> patterns = {};
};

/// Builds the branches of every group, the innermost first.
Outline readOutline(const OutlineInput& input, const OutlineReading& reading);

} // namespace twstats
