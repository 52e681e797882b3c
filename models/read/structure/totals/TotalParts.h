#pragma once

#include "models/table/Table.h"

namespace twstats {

/// Gives each total row the other rows that share its labels, going by those of its labels that they use too:
/// "2009, 總計" covers the rows of 2009, and "基隆市, 男" every district's 男.
std::vector<Total> partsByLabels(const Table& table, const std::vector<uint8_t>& isTotal);

} // namespace twstats
