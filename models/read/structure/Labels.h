#pragma once

#include "models/read/Grid.h"

#include <optional>

/// Labels that are written once and apply to the rows below.
namespace twstats {

/// If `loneCells`, the data rows that have one cell, head sections of the table ("93學年度"), returns a column
/// that gives each row its section, and clears those rows in `isData`.
std::optional<RawColumn> takeSections(const Grid& grid, const Rows& loneCells, std::vector<uint8_t>& isData);

/// Fills the blanks under the labels of the leftmost columns, as left by merged cells.
/// Returns how many columns were filled.
size_t fillLabelsDown(std::vector<RawColumn>& columns);

} // namespace twstats
