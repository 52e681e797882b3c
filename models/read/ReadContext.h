#pragma once

#include "models/base/Progress.h"
#include "models/read/ReadOptions.h"
#include "models/read/ReadReport.h"

namespace twstats {

/// What each stage of reading is given.
struct ReadContext {
    const ReadOptions& options;
    ReadReport& report;
    Progress& progress;
};

} // namespace twstats
