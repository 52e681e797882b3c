#pragma once

#include "models/read/structure/Heading.h"

namespace twstats {

/// The data rows of a grid, with a name for each column.
struct Body {
    std::vector<RawColumn> columns;
    std::vector<ColumnInfo> infos;
    /// The rows of the grid that are not data, in order.
    Rows dropped;

    /// The row of the file, from 1, that a data row came from.
    qint64 fileRow(Row row) const;
};

/// Takes out titles, headings, blank rows and notes, and gives each row the labels that stand above it.
Body extractBody(Grid grid, const Heading& heading, ReadContext& context);

} // namespace twstats
