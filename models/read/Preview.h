#pragma once

#include "models/base/Progress.h"
#include "models/read/ReadOptions.h"
#include "models/table/Table.h"

namespace twstats {

/// The first rows of a delimited file, all as text, to show while the rest is read.
/// Nothing for a file that is small enough to be read whole at once. Fails for other formats.
std::optional<Table> previewLargeFile(const QString& path, const ReadOptions& options, Progress& progress);

} // namespace twstats
