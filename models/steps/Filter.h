#pragma once

#include "models/steps/Steps.h"

namespace twstats {

/// 1 for each position that passes.
using Mask = std::vector<uint8_t>;

/// The filter with `latestPeriod` replaced by the period that it means among these rows.
FilterStep withLatestNamed(FilterStep step, const Slice& input);
Mask filterMask(const FilterStep& asked, const Slice& input);
/// Spreads a verdict on each entry of a text or period column to its rows.
Mask ofEntries(const Column& column, const Slice& input, const Mask& entries);
Rows passing(const Mask& mask);
void intersect(Mask& mask, const Mask& other);

/// The values of a cell in a list column.
QStringList listItems(std::string_view cell);

} // namespace twstats
