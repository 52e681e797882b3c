#pragma once

#include "models/read/structure/Body.h"
#include "models/read/structure/Captions.h"

namespace twstats {

struct SheetBody {
    Body body;
    Captions captions;
};

/// The table of the sheet that the options name, or else its first. Fails if that has no rows.
SheetBody readSheet(Grid grid, ReadContext& context);

} // namespace twstats
