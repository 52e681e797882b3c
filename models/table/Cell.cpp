#include "models/table/Cell.h"

namespace twstats {
namespace {

/// Inlined into a loop over entries, GCC would vectorise that one instead.
Q_NEVER_INLINE uint32_t countEqual(std::span<const Cell> cells, Cell entry)
{
    uint32_t count = 0;
    for (const Cell cell : cells)
        count += cell == entry;
    return count;
}

} // namespace

std::vector<uint32_t> countEntries(std::span<const Cell> cells, size_t entries)
{
    std::vector<uint32_t> uses(entries);
    // A number column has few entries, and comparing is vectorised where counting by index is not.
    constexpr size_t fewEntries = 5;
    for (Cell entry = 0; entry < (entries <= fewEntries ? entries : 1); ++entry)
        uses[entry] = countEqual(cells, entry);
    if (entries <= fewEntries)
        return uses;

    // Counters take turns, so that a run of one entry does not wait on a single one.
    const size_t lanes = entries < 4096 ? 4 : 1;
    std::vector<uint32_t> counts(entries * lanes);
    for (size_t row = 0; row < cells.size(); ++row)
        ++counts[decimal::entryOr0(cells[row]) * lanes + (row & (lanes - 1))];
    for (size_t entry = 1; entry < entries; ++entry) {
        for (size_t lane = 0; lane < lanes; ++lane)
            uses[entry] += counts[entry * lanes + lane];
    }
    return uses;
}

} // namespace twstats
