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
    static Range aboveZero(std::vector<double> values)
    {
        std::erase_if(values, [](double value) { return value <= 0; });
        return of(values);
    }
    Range united(const Range& other) const { return {std::min(low, other.low), std::max(high, other.high)}; }
};

struct Tick {
    double value;
    QString text;
};

/// How the numbers on an axis are written.
struct TickStyle {
    QString suffix = {};
    /// Large ones count in millions, or in 萬 and 億.
    bool isShort = true;
};

/// With three digits that count, where it is large enough to shorten.
QString shortNumber(double value, int places);

/// At most about `most` round values whose first and last enclose the range.
std::vector<Tick> valueTicks(Range range, int most, const TickStyle& style = {});
/// The same with exactly so many steps, so that a second axis can share the first one's grid.
std::vector<Tick> ticksInSteps(Range range, int steps, const TickStyle& style);
/// Powers of ten, with twice and five times them if there is room. The range must be above zero.
std::vector<Tick> logTicks(Range range, int most, const TickStyle& style);

/// How periods are written on a chart.
struct PeriodStyle {
    Calendar calendar = Calendar::Gregorian;
    /// Academic year 112 is 2023–24.
    bool spansYears = false;

    QString text(const Period& period) const;
};

/// Round times within a range of years, no closer than the periods themselves, spaced to fit `width`.
std::vector<Tick> timeTicks(Range years, const Period& example, const PeriodStyle& style, double width);

} // namespace twstats
