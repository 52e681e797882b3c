#pragma once

#include "models/table/Slice.h"

namespace twstats {

/// The cells as an HTML table, for pasting into a word processor.
QString htmlTable(const Slice& rows, const std::vector<size_t>& columns, bool heading);

} // namespace twstats
