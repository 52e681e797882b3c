#pragma once

#include "models/read/structure/CellShape.h"

namespace twstats {

/// A row of the grid that holds something.
struct Line {
    struct Item {
        uint32_t column;
        CellShape shape;
    };
    Row row = 0;
    /// Its filled cells.
    std::vector<Item> items;
    bool followsGap = false;
    /// Rows of plain data were passed over between the line before and this one.
    bool followsData = false;
};

/// The lines whose role needs judging. In a long table these are its two ends, and the surroundings of each row that
/// stands out from the rest; the rows between are data.
std::vector<Line> linesToJudge(const Grid& grid);

/// 1 for each row that holds something, and 2 if it has several cells.
std::vector<uint8_t> countFilled(const Grid& grid);

} // namespace twstats
