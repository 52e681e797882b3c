#pragma once

#include "models/chart/scales/Scale.h"
#include "models/geo/Regions.h"
#include "models/table/Table.h"

#include <variant>

namespace twstats {

/// What a panel's values run over. Each layer has one value for each item of it.

using ItemNamer = std::function<QString(size_t item)>;

/// Periods in order, with one empty item wherever some are missing.
struct TimeDomain {
    std::vector<Period> periods;
    /// The beginning of each, in years.
    std::vector<double> years;
    /// The usual distance between two.
    double step = 1;
};

/// Things with names: the rows of a bar chart.
struct NameDomain {
    ItemNamer name;
    /// How many there would be if all fitted.
    size_t count = 0;
    /// They have an order of their own, as ages do, so all are drawn, however thin.
    bool isOrdered = false;
    /// The items from the top of the ranking to its foot, which says what to show where not all fit.
    Rows ranking = {};
    /// How many at the foot are on the other side of zero from the top. A cut chart shows both ends.
    size_t farEnd = 0;
};

/// Places along the panel's bottom scale: the points of a scatter, or the middles of a histogram's bins.
struct NumberDomain {
    std::vector<double> xs;
    ItemNamer name;
    /// 0 for points.
    double binWidth = 0;
};

struct RegionDomain {
    std::vector<const Region*> regions;
    /// Null for the whole country.
    const Region* within = nullptr;
};

using Domain = std::variant<TimeDomain, NameDomain, NumberDomain, RegionDomain>;

} // namespace twstats
