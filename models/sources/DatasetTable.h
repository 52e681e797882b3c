#pragma once

#include "models/sources/Loaded.h"

namespace twstats {

/// A built-in dataset from its downloads. Each year comes from the first of them that has it.
Loaded loadDataset(const Dataset& dataset, SavedCopy copy, Progress& progress);

/// The ROC years in an adapted file.
std::vector<int> academicYears(const Table& table);

} // namespace twstats
