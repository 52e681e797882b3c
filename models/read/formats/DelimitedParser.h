#pragma once

#include "models/read/Grid.h"

namespace twstats {

struct ParsedBlock {
    /// Less than the whole text if its last record has a quotation that is still open.
    size_t consumed = 0;
    qint64 lines = 0;
};

/// Adds the records of `text`, which starts at a record and ends in a line break, to `grid`.
/// The line of a failure counts from the start of `text`, which is padded meanwhile and then left as it was.
ParsedBlock parseDelimited(std::string& text, char separator, Grid& grid);

} // namespace twstats
