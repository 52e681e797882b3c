#pragma once

#include "models/table/Column.h"

namespace twstats {

/// Splits rows into groups that agree in some columns. Groups are numbered in the order of their first rows.
struct Grouping {
    /// For each of the rows given, in their order.
    std::vector<uint32_t> groupOf;
    uint32_t count = 0;
};

/// With no keys, all rows are one group. Missing values are a group of their own.
Grouping groupRows(const std::vector<const Column*>& keys, const Rows& rows);

/// Groups two sets of rows, each by its own key columns, so that equal keys share a number. `a`'s rows come first.
Grouping groupTogether(const std::vector<const Column*>& aKeys, const Rows& a, const std::vector<const Column*>& bKeys,
                       const Rows& b);

/// The groups of rows that agree in both groupings.
Grouping crossed(const Grouping& a, const Grouping& b);

/// For each group, the position of its first row.
Rows firstOfGroups(const Grouping& grouping);

} // namespace twstats
