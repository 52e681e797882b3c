#pragma once

#include "models/table/Slice.h"

namespace twstats {

/// A step's result, with the way back to the rows of the stage before.
struct Stage {
    Slice slice;
    /// For each position here, the position before; noRow for a row from elsewhere. Null if positions are unchanged
    /// or rows were grouped.
    std::shared_ptr<const Rows> positions = {};
    /// Where rows were grouped: for each position before, the position here, or noRow.
    std::shared_ptr<const Rows> groupOf = {};
    /// In a pivot: for each position before, the index of the column that it went into.
    std::shared_ptr<const Rows> columnOf = {};
    /// Where rows were grouped: the ids of the columns that name a group.
    QStringList keys = {};

    /// These positions of `input`.
    static Stage select(const Slice& input, Rows positions);
    /// The rows of `input` with other columns.
    static Stage reshape(const Slice& input, Table table);

    /// The positions before that lie behind `here`, in order. With a column of a pivot, only that column's.
    Rows sourcePositions(const Rows& here, const QString& column = {}) const;
};

} // namespace twstats
