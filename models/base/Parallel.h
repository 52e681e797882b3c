#pragma once

#include <cstddef>
#include <functional>

namespace twstats {

/// Calls `work` for 0 to count - 1 on all cores. If several calls throw, the lowest one's exception is
/// rethrown, so that an error does not depend on the number of threads.
void parallelFor(size_t count, const std::function<void(size_t)>& work);

} // namespace twstats
