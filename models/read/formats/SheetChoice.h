#pragma once

#include "models/read/formats/Formats.h"

namespace twstats {

/// The first visible sheet that holds a table of figures, or else the nearest thing to it. Its report replaces the
/// context's.
Grid readLikeliestSheet(const Document& document, ReadContext& context);

} // namespace twstats
