#pragma once

#include "models/read/Grid.h"
#include "models/read/ReadContext.h"
#include "models/read/structure/Weights.h"

namespace twstats {

/// A run of rows with the titles and the heading above it, as on one printed page.
struct Page {
    Rows titles;
    Rows heading;
    /// The rows after the heading, up to the next page.
    Row begin = 0;
    Row end = 0;
    /// Those of them that are neither data nor empty, in order.
    std::vector<std::pair<Row, RowRole>> otherRows;
    /// What its title says that the table's other pages do not: a year, a county.
    QString section;
};

/// Pages with one heading.
struct SheetTable {
    std::vector<Page> pages;
    /// The columns that it takes up.
    size_t left = 0;
    size_t right = 0;
    /// Its title says that it goes on from the table before.
    bool isContinued = false;
    /// The tables that go on from it with further columns.
    std::vector<SheetTable> continuations = {};
};

/// Cuts a sheet into its tables, stacked or side by side. There is at least one, but it may have no rows.
std::vector<SheetTable> findTables(const Grid& grid, ReadContext& context);

} // namespace twstats
