#pragma once

#include "models/base/Progress.h"
#include "models/engine/Outcome.h"
#include "models/view/View.h"

namespace twstats {

/// Gives the tables that are appended or joined.
using LoadTable = std::function<Slice(const Source&)>;

/// The one function that evaluates a view. It fails only when cancelled.
Outcome evaluate(const View& view, const Slice& source, const LoadTable& load, Progress& progress);

} // namespace twstats
