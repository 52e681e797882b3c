#pragma once

#include <cstddef>
#include <functional>

namespace twstats {

/// Calls `work` for 0 to count - 1 on all cores. If several calls throw, the lowest one's exception is
/// rethrown, so that an error does not depend on the number of threads. It stops when its job is cancelled.
void parallelFor(size_t count, const std::function<void(size_t)>& work);

/// The length of the pieces that rows are shared out in. It is fixed, so that no result depends on the threads.
constexpr size_t rangeSize = 65536;

inline size_t rangeCount(size_t count)
{
    return (count + rangeSize - 1) / rangeSize;
}

/// Calls `work(begin, end)` on all cores, for ranges of rangeSize that cover 0 to count - 1.
void parallelForRanges(size_t count, const std::function<void(size_t, size_t)>& work);

} // namespace twstats
