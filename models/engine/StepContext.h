#pragma once

#include "models/base/Progress.h"
#include "models/view/Step.h"

namespace twstats {

/// How far past the filters a look-up goes. It passes no others.
struct Reach {
    /// Filters on the period let everything through.
    bool pastPeriodFilters = false;
    /// If valid, filters on a thing's own name also let through whatever has become part of it by this period.
    Period mergersUpTo = {};
};

/// What a step may ask of the engine. Nothing in it can be changed.
struct StepContext {
    Progress& progress;
    /// Opens a table to append or join.
    std::function<Slice(const Source&)> load = {};
    /// The step's input as it would be with that reach; nothing if it would be the same. The earlier steps are run
    /// again for this, so their own results stay as they were.
    std::function<std::optional<Stage>(const Reach&)> lookUp = [](const Reach&) { return std::optional<Stage>(); };
    /// Set while this step is being run again for a later one's look-up.
    Reach reach = {};
    /// The user has let total rows into rankings and charts.
    bool showsTotals = false;
};

} // namespace twstats
