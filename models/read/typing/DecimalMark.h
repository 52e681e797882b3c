#pragma once

#include "models/read/structure/Body.h"

namespace twstats {

/// Whether the file writes 1.234,5. One file has one convention, so every column is evidence.
DecimalMark findDecimalMark(const std::vector<BodyColumn>& columns, ReadContext& context);

} // namespace twstats
