#pragma once

#include "models/table/Column.h"
#include "models/table/Totals.h"

namespace twstats {

/// Columns of equal length. Shared as immutable once built.
struct Table {
    std::vector<Column> columns;
    Totals totals = {};
    /// The frequency that the catalogue names for the dataset.
    Frequency usualFrequency = Frequency::None;
    /// The dataset's name, if it is a built-in one as it was loaded.
    Name title = {};

    size_t rowCount() const { return columns.empty() ? 0 : columns.front().size(); }

    /// By id, name in either language or publisher's heading; an exact match wins. Null if there is none.
    const Column* find(const QString& name) const;
    /// Fails with a message that lists the columns.
    const Column& get(const QString& name) const;
    /// The column that dates the rows, or null.
    const Column* periodColumn() const;

    /// The figure to show first. Null if there is none.
    const Column* mainFigure() const;
    /// The first column that has a lineage, or null.
    const Column* lineageColumn() const;
    /// Whether any of `others` is among the columns that `whole` adds up, at any depth.
    bool hasPartAmong(const Column& whole, const std::vector<const Column*>& others) const;
    /// The place of one of this table's own columns.
    size_t indexOf(const Column& column) const { return size_t(&column - columns.data()); }

    /// Appends the column, with a number after its id and name if another column has that id.
    void add(Column column);
    /// The same, but after the column with this id. Returns the id that the new column got.
    QString addAfter(const QString& id, Column column);
};

using TablePtr = std::shared_ptr<const Table>;

/// 0, 1, … count - 1.
Rows firstRows(size_t count);

} // namespace twstats
