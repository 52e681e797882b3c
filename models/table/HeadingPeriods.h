#pragma once

#include "models/table/Table.h"

/// For tables whose periods run across the columns.
namespace twstats {

/// The period that a heading or a file's name gives. Invalid for a bare number that is more likely an age or a count.
Period periodOfLabel(const QString& label);
/// Invalid if the column's heading names no period.
Period headingPeriod(const ColumnInfo& info);
/// The number columns whose headings are periods of one frequency, in order of time.
std::vector<const Column*> periodHeadedColumns(const Table& table);

} // namespace twstats
