#pragma once

#include "models/table/Table.h"

namespace twstats {

/// Two tables that give the same figures for the periods that they share, as two releases of one series do.
struct Overlap {
    /// The one whose rows for those periods must go: the one with fewer of them, else the earlier.
    size_t superseded;
    size_t kept;
    /// Rows of the tables put end to end.
    Rows rows;
};

/// `whole` is `parts` end to end. It goes by a sample, so a few revised figures do not hide an overlap. Parts that
/// share periods but have other figures, as a file for each county does, do not overlap.
std::vector<Overlap> findOverlaps(const Table& whole, const std::vector<Table>& parts);

} // namespace twstats
