#pragma once

#include "models/read/ReadContext.h"
#include "models/table/Table.h"

namespace twstats {

/// Finds the rows that add up other rows: those whose label says so, and those that arithmetic proves.
/// `fileRow` turns a row into its number in the file, for the report.
Totals findTotals(const Table& table, ReadContext& context, const std::function<qint64(Row)>& fileRow);

/// The row's text and period cells, by which the user's own marks are kept.
QString rowLabel(const Table& table, Row row);

} // namespace twstats
