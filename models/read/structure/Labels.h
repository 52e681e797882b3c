#pragma once

#include "models/read/structure/Body.h"

/// Labels that are laid out for the eye, put where a program would look for them.
namespace twstats {

/// Labels that step to the right, a column for each level, become one column with indents. So does a label that was
/// typed into the column of serial numbers beside it.
void gatherLabels(Body& body);

enum class Filling { WhereLikely, Always };

/// Gives each row the label that is written once for its group, at the top or in the middle.
/// Returns the first column that was filled, or null.
const BodyColumn* fillLabelsDown(Body& body, Filling filling);

} // namespace twstats
