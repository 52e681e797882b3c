#include "models/table/Mask.h"

#include <algorithm>

namespace twstats {

Mask ofEntries(const Column& column, const Slice& input, const Mask& entries)
{
    Mask mask(input.size());
    const auto cells = column.cells();
    std::ranges::transform(*input.rows, mask.begin(),
                           [&, matches = entries.data()](Row row) { return matches[cells[row]]; });
    return mask;
}

Rows passing(const Mask& mask)
{
    // Every position is written and only those that pass are kept, which needs no branch.
    Rows positions(size_t(std::ranges::count(mask, 1)) + 1);
    Row* out = positions.data();
    for (Row at = 0; at < mask.size(); ++at) {
        *out = at;
        out += mask[at];
    }
    positions.pop_back();
    return positions;
}

void intersect(Mask& mask, const Mask& other)
{
    std::ranges::transform(mask, other, mask.begin(), std::bit_and());
}

void unite(Mask& mask, const Mask& other)
{
    std::ranges::transform(mask, other, mask.begin(), std::bit_or());
}

bool passesAny(const Mask& mask)
{
    return std::ranges::find(mask, 1) != mask.end();
}

} // namespace twstats
