#pragma once

#include "models/steps/Filter.h"

namespace twstats {

/// `needle` is folded.
Mask containsMask(const Column& column, const Slice& input, const std::string& needle);
/// Rows in which every word of `text` is found in some cell, as published or as shown in either language.
Mask searchMask(const QString& text, const Slice& input, const Progress& progress);

} // namespace twstats
