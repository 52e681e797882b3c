#pragma once

#include "models/read/formats/RecordTree.h"

namespace twstats {

/// Turns tables that are not written as a list of records into one: records that each stand under a key of their own,
/// and columns that each stand whole under their name. The first of `paths` is the root.
void gatherRecords(std::deque<RecordTree::Path>& paths);

} // namespace twstats
