#pragma once

#include "models/table/Mask.h"

namespace twstats {

/// The rows whose cell holds `needle`, as published or as shown in either language. `needle` is folded.
Mask containsMask(const Column& column, const Slice& input, const std::string& needle);

} // namespace twstats
