#pragma once

#include "models/values/Period.h"

#include <vector>

namespace twstats {

struct Range {
    double low = 0;
    double high = 1;

    /// Where `value` lies, from 0 to 1.
    double share(double value) const { return (value - low) / (high - low); }
    /// The smallest range that holds all the values that are numbers; `low` is above `high` if none is.
    static Range of(const std::vector<double>& values);
    Range united(const Range& other) const { return {std::min(low, other.low), std::max(high, other.high)}; }
};

struct Tick {
    double value;
    QString text;
};

/// At most about `most` round values whose first and last enclose the range. Large ones count in 萬 and 億 in Chinese.
std::vector<Tick> valueTicks(Range range, int most, const QString& suffix = {});

/// Round times within a range of years, no closer than the periods themselves, spaced to fit `width`.
std::vector<Tick> timeTicks(Range years, const Period& example, Calendar calendar, double width);

} // namespace twstats
