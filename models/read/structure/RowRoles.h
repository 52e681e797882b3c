#pragma once

#include "models/read/ReadContext.h"
#include "models/read/structure/RowFeatures.h"

namespace twstats {

/// The role of each line: the sequence that scores best under the weights, within what the options settle.
/// Where a runner-up comes close and would change a figure, the report gets a doubt.
std::vector<RowRole> findRoles(const MeasuredLines& sheet, ReadContext& context);

} // namespace twstats
