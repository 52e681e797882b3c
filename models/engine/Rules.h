#pragma once

#include "models/steps/Filter.h"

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

/// Each returns nothing if all rows may be used.
std::optional<Stage> keepOneFrequency(const Slice& input, StepContext& context);
/// A total stays if it is the only figure for its parts in any of `columns`.
std::optional<Stage> dropRepeatedTotals(const Slice& input, const std::vector<const Column*>& columns,
                                        StepContext& context);
/// Keeps the latest period that the period filters allow, for a stock that would be added across periods.
std::optional<Stage> holdLatestPeriod(const Slice& input, StepContext& context);

/// The table's periods that the period filters let through, in order, of the frequency that `input` has.
std::vector<Period> allowedPeriods(const Slice& input, const std::vector<FilterStep>& periodFilters);
/// For a step that can only use rows that have a period.
void noteUndated(const Slice& input, StepContext& context);
bool spansPeriods(const Slice& input);

/// For a sum over time of a column whose kind is not known.
void noteAddedPeriods(StepContext& context);

} // namespace twstats
