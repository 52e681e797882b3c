#pragma once

#include "models/read/structure/Body.h"

/// Blocks of columns that each have labels of their own.
namespace twstats {

/// Tables that merely stand beside each other, with an empty column between them and rows that do not match.
std::vector<SheetTable> splitSideBySide(const Grid& grid, SheetTable table);

/// Whether the second table has the rows of the first, in the same order.
bool haveSameLabels(const Grid& grid, const SheetTable& first, const SheetTable& second);

/// Blocks that repeat the labels become further columns of the same rows. Blocks that repeat the headings, as a long
/// list set in newspaper columns does, become further rows.
void foldBlocks(Body& body);

} // namespace twstats
