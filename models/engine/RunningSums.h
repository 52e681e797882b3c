#pragma once

#include "models/engine/Series.h"

namespace twstats {

/// The sum of any run of a series' periods, in a time that does not depend on the run's length.
/// No series may have two rows for one period.
class RunningSums {
public:
    /// Gives the period so many before another.
    using Earlier = std::function<Period(const Period&, int)>;

    RunningSums(const SeriesIndex& index, const Column& figure, Earlier earlier);

    /// Of the `count` periods that end with `last`. NaN if any of them has no row or no value.
    double upTo(uint32_t series, const Period& last, int count) const;

private:
    /// The periods without a gap that end with a row.
    struct Run {
        Sum sum;
        int length = 0;
    };

    const SeriesIndex& m_index;
    Earlier m_earlier;
    std::vector<Run> m_ofRow;
};

} // namespace twstats
