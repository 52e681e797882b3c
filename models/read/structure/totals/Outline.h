#pragma once

#include "models/read/structure/totals/Amounts.h"
#include "models/read/structure/totals/LabelClues.h"

/// Finds which of a sequence of things add up which others. The things are rows, blocks of rows, or columns.
namespace twstats {

struct OutlineItem {
    /// Never null.
    const LabelClues* clues = nullptr;
    TotalClaim claim = TotalClaim::None;
    uint8_t reach = 2;
    /// Equal for equal labels.
    uint32_t label = 0;
    /// How many columns of labels it uses: a total leaves the finer ones blank.
    uint8_t detail = 0;
    uint8_t indent = 0;
    bool isBold = false;
    /// A section of the table, which may well count the same things as another.
    bool isSection = false;
    /// From a column of codes, if there is one.
    const LabelClues* code = nullptr;
};

struct OutlineInput {
    std::vector<OutlineItem> items;
    /// Where each group of items starts, and last of all their number. No total reaches outside its group.
    Rows groups;
    Amounts amounts;
};

/// An item and those directly under it, all in their order.
struct Branch {
    Row item = 0;
    Rows parts;
    Fit fit = Fit::Agrees;
    /// Further sets of items that each add up to it as well.
    std::vector<Rows> repeats = {};
    /// Items after its parts, which its figure leaves no room for.
    Rows extras = {};
    /// Nothing else in its group stands beside it.
    bool coversGroup = false;
    /// Its parts only say what it includes, so it is the item itself that counts.
    bool isOnlyDetailed = false;

    /// Its parts, repeats and extras.
    Rows allBelow() const;
};

struct Outline {
    /// Each after those of its parts.
    std::vector<Branch> branches;
    double score = 0;
    /// How many items have more indented under them than they could hold.
    size_t contradictions = 0;
    /// How many look like totals, by their labels or their layout, but got no parts.
    size_t unsettled = 0;
    /// Items that nothing marks as a total, but that are only a little more than the rest of their group together.
    Rows suspects = {};
};

/// The reading that scores best under the weights. Its cost is linear in the items, but for a search among sums.
Outline findOutline(const OutlineInput& input);

} // namespace twstats
