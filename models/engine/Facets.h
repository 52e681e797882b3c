#pragma once

#include "models/engine/Evaluate.h"

namespace twstats {

struct FacetValue {
    /// As a filter stores it.
    QString value;
    Name name;
    size_t rows = 0;
};

/// The values of one column of the prepared source, the commonest first.
struct Facet {
    QString column;
    Name name;
    std::vector<FacetValue> values;
};

/// The values of a column among some rows. Periods come in order, other values with the commonest first.
/// Stops at `most` values.
std::vector<FacetValue> countValues(const Column& column, const Rows& rows, size_t most);

/// For each column of categories, how many rows each value would let through, given the other filters.
std::vector<Facet> countFacets(const View& view, const Outcome& outcome, const LoadTable& load, Progress& progress);

} // namespace twstats
