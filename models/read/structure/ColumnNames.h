#pragma once

#include "models/read/structure/Heading.h"

namespace twstats {

/// Joins the heading rows into a name for each column. A name over merged cells stands only in the first of them,
/// and is spread to the rest. A heading doubled in Chinese and English gives a name in each.
/// A column with no heading gets an empty name.
std::vector<ColumnInfo> nameColumns(const Grid& grid, const Heading& heading);

} // namespace twstats
