#pragma once

#include "models/engine/Outcome.h"

namespace twstats {

/// The one function that evaluates a view. `load` gives the tables that are appended or joined.
/// It fails only when cancelled.
Outcome evaluate(const View& view, const Slice& source, const std::function<Slice(const Source&)>& load,
                 Progress& progress);

} // namespace twstats
