#pragma once

#include "models/read/formats/HtmlBlocks.h"

namespace twstats {

/// The blocks from `first` to `last`: one table, or its pages and the text between them.
struct HtmlTable {
    size_t first = 0;
    size_t last = 0;
};

/// Those that hold data, and not those that lay the page out or list the details of an error.
std::vector<HtmlTable> tablesIn(const std::vector<HtmlBlock>& blocks);

using RowOfCells = std::span<const HtmlCell>;
/// Without the empty ones.
std::vector<RowOfCells> rowsOf(const HtmlBlock& block);

/// SAS names the rows' variable in a row of its own, and has the figures of the first label span both rows. Gives the
/// figures to the label, and the name to the heading if that has room for it.
void untangleRowNames(HtmlBlock& table);

} // namespace twstats
