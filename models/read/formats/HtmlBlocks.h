#pragma once

#include "models/read/formats/Css.h"

namespace twstats {

struct HtmlCell {
    int row = 0;
    int column = 0;
    int rowCount = 1;
    int columnCount = 1;
    std::string text = {};
    CellStyle style = {};
    bool isLink = false;
    bool isHeading = false;
};

/// A table, or a line of the text around the tables as a table of one cell.
struct HtmlBlock {
    /// Those with text, row by row.
    std::vector<HtmlCell> cells;
    int rowCount = 0;
    int columnCount = 0;
    std::vector<int> hiddenRows = {};
    std::string caption = {};
};

/// What a page shows, from the top down, without its menus and controls. A table inside a cell is a block of its own,
/// unless it has only one row or column and so only arranges that cell's text.
std::vector<HtmlBlock> blocksOf(std::string_view page, const StyleSheet* linked, const Progress& progress);

} // namespace twstats
