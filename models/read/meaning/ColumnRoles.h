#pragma once

#include "models/table/Table.h"

namespace twstats {

/// Finds the numbers that are no figures (codes, row numbers, coordinates, ages), the dates that are not the table's
/// period, and the labels that say what a row's figure measures.
void inferRoles(Table& table);

} // namespace twstats
