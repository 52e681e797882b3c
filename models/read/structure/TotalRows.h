#pragma once

#include "models/read/ReadContext.h"
#include "models/table/Table.h"

namespace twstats {

/// What the file says of a column's rows, beyond their values.
struct RowEvidence {
    /// By row, up to the last that has one.
    std::vector<uint8_t> indents;
    std::vector<uint8_t> areBold;
    /// The label that is declared to stand for the total of the others.
    QString totalLabel;
};

/// Finds the rows that add up or repeat other rows, and gives the table a column for each level of their labels.
/// `evidence` is by column. `sheetRows` gives each row's place in the sheet, for the report.
void findTotalRows(Table& table, const std::vector<RowEvidence>& evidence, const Rows& sheetRows, ReadContext& context);

/// The row's text and period cells, by which the user's own marks are kept.
QString rowLabel(const Table& table, Row row);

} // namespace twstats
