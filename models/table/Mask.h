#pragma once

#include "models/table/Slice.h"

namespace twstats {

/// 1 for each position, or each entry, that passes.
using Mask = std::vector<uint8_t>;

/// Spreads a verdict on each entry of a text or period column to its rows.
Mask ofEntries(const Column& column, const Slice& input, const Mask& entries);
Rows passing(const Mask& mask);
void intersect(Mask& mask, const Mask& other);
void unite(Mask& mask, const Mask& other);
bool passesAny(const Mask& mask);

} // namespace twstats
