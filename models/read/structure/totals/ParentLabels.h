#pragma once

#include "models/read/structure/totals/RowTree.h"

namespace twstats {

/// A column that gives each row the label of the total that it stands under, or its own if it stands under none.
struct ParentColumn {
    /// The id of the column that holds the labels.
    QString source;
    Column column;
};

/// One for each depth, the outermost first. A total that covers all the rows beside it, or has no name, says nothing.
std::vector<ParentColumn> parentColumns(const RowTree& tree);
bool isParentColumn(const ColumnInfo& info);

} // namespace twstats
