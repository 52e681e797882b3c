#pragma once

#include "models/chart/Builders.h"

namespace twstats {

enum class Sex { Men, Women };

struct AgeBand {
    /// Puts the bands in order: the first year, or just under it for "under 1".
    double start = 0;
    Name name = {};
};

/// Where a table keeps its ages and sexes: each in a column of labels, or else in the headings of its figures.
struct AgesAndSexes {
    const Column* ages = nullptr;
    const Column* sexes = nullptr;
    struct Figure {
        const Column* column;
        std::optional<AgeBand> age = {};
        std::optional<Sex> sex = {};
    };
    /// Empty if the table lacks either.
    std::vector<Figure> figures = {};

    static AgesAndSexes in(const ChartInput& input);
    /// What the headings say besides age and sex, such as which of several sets of columns is drawn.
    Name measure() const;
    /// Unset for a total, or an age or a sex that is not known.
    std::optional<AgeBand> ageOf(const Figure& figure, Row row) const;
    std::optional<Sex> sexOf(const Figure& figure, Row row) const;
};

} // namespace twstats
