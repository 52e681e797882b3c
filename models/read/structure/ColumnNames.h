#pragma once

#include "models/read/structure/HeadingSpans.h"

namespace twstats {

struct NamedColumn {
    /// Its id is empty if it has no heading.
    ColumnInfo info;
    /// Some name stands over it alone, or starts in it.
    bool hasOwnName = false;
};

/// Joins the tiers of the heading into a name for each column, in Chinese and in English where it has both. A cell
/// that holds only a unit becomes the column's unit.
std::vector<NamedColumn> nameColumns(const HeadingRows& heading, size_t width);

/// Numbers the columns that have no name, and the later ones of those that share one.
void makeNamesUnique(const std::vector<ColumnInfo*>& infos);

} // namespace twstats
