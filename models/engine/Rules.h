#pragma once

#include "models/engine/Stage.h"
#include "models/table/Mask.h"

/// The rules that keep answers right by default. Each picks the rows that a step may use, and gives a notice
/// when it leaves any out.
namespace twstats {

/// How many of the rows have each frequency, by the frequency's number.
using FrequencyCounts = std::array<size_t, frequencyCount>;
FrequencyCounts countFrequencies(const Slice& input);

/// The dataset's usual frequency if any row has it, else the one with most values; the coarser on a tie.
/// None if the rows do not mix frequencies.
Frequency defaultFrequency(const Slice& input);
Mask frequencyMask(const Slice& input, Frequency frequency);

/// Each returns `input` itself if all rows may be used.
Stage keepOneFrequency(const Stage& input);
/// A total stays if it is the only figure for its parts in any of `columns`.
Stage dropRepeatedTotals(const Stage& input, const std::vector<const Column*>& columns);
/// Keeps the latest period that the period filters allow, for a stock that would be added across periods.
Stage holdLatestPeriod(const Stage& input);

/// The table's periods, in order, of the frequency that the rows have.
std::vector<Period> periodsOfTable(const Slice& input);
/// Those of them that the filters let through.
std::vector<Period> allowedPeriods(const Stage& input);
/// The first and the last period among the rows; with `figure`, among those that have a value in it.
std::pair<Period, Period> spanOfPeriods(const Slice& input, const Column* figure = nullptr);
bool spansPeriods(const Slice& input);

/// For a filter on the period: records which periods it lets through.
void notePeriodFilter(Stage& stage, std::function<bool(const Period&)> passes);
/// For a step that can only use those of `rows` that have a period.
void noteUndated(Stage& stage, const Slice& rows);

} // namespace twstats
