#pragma once

#include "models/read/structure/totals/LabelColumn.h"

namespace twstats {

/// Rows come in blocks within blocks: years, in each the counties, in each the sexes. A level is one such tier.
struct Level {
    /// Those that change with it. The first names its blocks.
    std::vector<const LabelColumn*> columns;
    /// The first row of each block, and last of all the number of rows.
    Rows starts;
};

enum class Nesting { ByAllLabels, ByPeriodsAndSections };

/// From the outermost level to the innermost, whose blocks are single rows. Only the first `rowCount` rows are looked
/// at.
std::vector<Level> findLevels(const std::deque<LabelColumn>& columns, size_t rowCount, Nesting nesting);

} // namespace twstats
