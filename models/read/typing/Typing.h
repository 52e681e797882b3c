#pragma once

#include "models/read/Grid.h"
#include "models/read/ReadContext.h"

namespace twstats {

struct TypedColumn {
    Column column;
    /// The rows whose cells do not fit the type.
    Rows misfits = {};
    /// A date that reads differently with the day first and the month first, if nothing settles which.
    QString ambiguousDate = {};
};

/// Decides the type on all of the cells, unless the options name one.
TypedColumn typeColumn(RawColumn raw, ColumnInfo info, DecimalMark mark, const ReadOptions& options);

} // namespace twstats
