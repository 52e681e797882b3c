#pragma once

#include "models/read/structure/SheetTables.h"

namespace twstats {

/// A name in the heading, and the columns that it stands over.
struct HeadingCell {
    QString text;
    size_t left = 0;
    size_t right = 0;
};
/// By heading row and column: the name that stands over that column in that row, if any.
using HeadingRows = std::vector<std::vector<HeadingCell>>;

/// Merged cells say how far a name reaches. Where there are none, as in a sheet saved as text, the names below do.
/// Columns are counted from the table's left edge.
HeadingRows spanHeading(const Grid& grid, const SheetTable& table);

} // namespace twstats
