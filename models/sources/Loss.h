#pragma once

#include "models/table/Slice.h"

namespace twstats {

/// What to do with a download that has less than the saved copy.
enum class Loss { Refuse, Accept };

/// What `after` lacks of `before`: values, periods or rows. Empty if it is an ordinary update, which may also drop
/// old periods as it gains new ones.
Message lossBetween(const Table& before, const Table& after);

} // namespace twstats
