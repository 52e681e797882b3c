#pragma once

#include "models/read/structure/totals/Levels.h"
#include "models/read/structure/totals/Outline.h"

namespace twstats {

/// What is known of one row.
struct RowNode {
    /// Null unless it is a total whose parts have been found.
    std::shared_ptr<const Rows> parts;
    /// As in Total.
    uint32_t breakdown = 0;
    bool isProved = false;
    /// Its label calls it a total, but it has no parts yet.
    bool awaitsParts = false;
    /// An average or a change, which need not add up.
    bool isDerived = false;
    /// Its label calls it a total, so parts that come to more than it are a fault.
    bool isLabelled = false;

    bool isTotal() const { return parts != nullptr || awaitsParts; }
};

/// A level's blocks, and how they add up.
struct LevelOutline {
    Level level;
    Outline outline;
};

struct RowTree {
    std::vector<RowNode> rows;
    /// The innermost first.
    std::vector<LevelOutline> levels = {};
    double score = 0;
    /// Rows that were left out because they count again what others do.
    Rows repeats = {};
};

/// Finds the totals of each level in turn, from the innermost. A block stands for the sum of its rows, so a county's
/// rows for men and women are proved as totals together.
RowTree buildRowTree(std::vector<Level> levels, const std::vector<const Column*>& compared, size_t rowCount);

/// Gives the rows of a level's total blocks their parts.
void applyOutline(const LevelOutline& level, const std::vector<const LabelColumn*>& innerColumns, RowTree& tree);

} // namespace twstats
