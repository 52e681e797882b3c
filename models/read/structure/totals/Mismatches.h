#pragma once

#include "models/read/ReadContext.h"
#include "models/read/structure/totals/RowTree.h"

namespace twstats {

/// Looks at the totals that are not the sum of their parts. Parts that fall short get a warning. Parts that come to
/// more hold something twice, so the user is asked; if the answer is to trust the total, they give way to it.
void settleMismatches(const Table& table, const std::vector<const Column*>& compared, const Rows& sheetRows,
                      RowTree& tree, ReadContext& context);

} // namespace twstats
