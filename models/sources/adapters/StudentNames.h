#pragma once

#include "models/table/Table.h"

namespace twstats {

/// Takes the codes off the categories, adds the English names, and gives the schools their lineage.
void nameStudents(Table& table);

} // namespace twstats
