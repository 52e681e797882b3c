#pragma once

#include "models/read/Grid.h"
#include "models/read/meaning/Words.h"
#include "models/table/Dictionary.h"
#include "models/values/PeriodParser.h"

namespace twstats {

/// What one pass over a column's cells tells.
struct CellCounts {
    /// How many cells refer to each entry; 0 for the empty one.
    std::vector<uint32_t> uses;
    size_t decimals = 0;
    size_t filled = 0;
    /// Of the decimals.
    double smallest = noValue;
    int places = 0;
};

struct PeriodClues {
    HeadingHint hint = HeadingHint::None;
    /// The user says that the column holds periods.
    bool forced = false;
    DayOrder order = DayOrder::Unknown;
};

/// If the column holds periods, turns all its cells into entries, fills the dictionary's periods and returns true.
/// Bare numbers such as 103 or 11302 need a heading that speaks of time, or to be many and all valid.
bool readPeriods(RawColumn& raw, const CellCounts& counts, const PeriodClues& clues, Dictionary& dictionary,
                 QString& ambiguousDate);

/// Gives the dictionary periods if every text begins with one and a slash: "106年 5月/ 新北市".
void readLeadingPeriods(const RawColumn& raw, const CellCounts& counts, Dictionary& dictionary);

} // namespace twstats
