#pragma once

#include "models/read/structure/totals/RowTree.h"

/// Totals that do not stand next to their parts.
namespace twstats {

/// Rows that are not in the order of their totals, and totals that the user marked, get their parts by their labels.
void findPartsByLabels(const Table& table, const std::vector<const Column*>& compared, RowTree& tree);

/// Codes of zeros and the like may mark totals that stand far from their parts. They do if most of them add up.
void proveMarkedByLabels(const Table& table, const std::deque<LabelColumn>& labels,
                         const std::vector<const Column*>& compared, RowTree& tree);

} // namespace twstats
