#pragma once

#include "models/read/Grid.h"

namespace twstats {

/// What one cell seems to be, seen alone.
enum class CellShape : uint8_t { Empty, Text, Figure, Mark, Period };

CellShape shapeOf(const RawColumn& column, Row row);

/// Whether the text has letters but no Chinese.
bool isLatin(std::string_view text);
bool hasIdeographs(std::string_view text);

/// Whether most of the column's filled cells are figures or marks, going by a sample.
bool holdsFigures(const RawColumn& column);

} // namespace twstats
