#pragma once

#include "models/read/structure/SheetTables.h"

namespace twstats {

/// A column for each level of section, the outermost first, that gives each of the data rows its section.
/// Sections come from the titles of pages, and from lines that hold only a label.
std::vector<RawColumn> sectionColumns(const Grid& grid, const SheetTable& table, const Rows& rows);

} // namespace twstats
