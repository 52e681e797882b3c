#pragma once

#include "models/chart/Builders.h"

/// Chooses what a chart measures, so that one axis has one unit.
namespace twstats {

inline bool isFigure(const Column* column)
{
    return column != nullptr && column->isFigure();
}

/// The column that was sorted by, else those that the last step made, else the table's main figure.
QStringList defaultColumns(const Outcome& outcome);
/// Whether the two can be read against one axis.
bool canShareAxis(const ColumnInfo& one, const ColumnInfo& other);
/// Leaves out the measures that cannot share an axis with the first.
void keepOneUnit(ChartInput& input, Chart& chart);
/// In a long table, keeps the rows of the first well-filled item and of the items that have its unit.
void keepOneItem(ChartInput& input, Chart& chart);

} // namespace twstats
