#pragma once

#include "models/read/formats/Formats.h"
#include "models/read/structure/Body.h"

namespace twstats {

/// From a file to the rows of its chosen table, with all its pages, each row with its labels and each column with a
/// name of its own. Fails if there are no rows.
Body findBody(const Document& document, ReadContext& context);

} // namespace twstats
