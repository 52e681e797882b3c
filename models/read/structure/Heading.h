#pragma once

#include "models/read/Grid.h"
#include "models/read/ReadContext.h"

namespace twstats {

/// Rows before `top` are titles, rows from `body` on are data and footnotes, and those between name the columns.
struct Heading {
    Row top = 0;
    Row body = 0;
};

Heading findHeading(const Grid& grid, ReadContext& context);

} // namespace twstats
