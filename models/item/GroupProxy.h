#pragma once

#include "models/item/ReshapeProxy.h"
#include "models/steps/Open.h"

namespace twstats {

/// Each row stands for several of its source's. Those map to their group; the way back is sourceRows().
class GroupProxy : public ReshapeProxy {
    Q_OBJECT
public:
    using ReshapeProxy::ReshapeProxy;

    /// The rows of the source behind a row or, given a column of a pivot or a comparison, behind that one cell.
    Rows sourceRows(int row, const QString& columnId = {}) const
    {
        return stage().sourcePositions({Row(row)}, columnId);
    }

    /// The step that shows those rows. It names the column only if that makes a difference.
    OpenStep stepToOpen(int row, const QString& columnId) const
    {
        const bool isOneCell = stage().columnOf && sourceRows(row, columnId) != sourceRows(row);
        return {stage().labelsOf(Row(row)), isOneCell ? columnId : QString()};
    }
};

} // namespace twstats
