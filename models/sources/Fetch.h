#pragma once

#include "models/sources/Catalog.h"
#include "models/sources/SavedCopy.h"

/// Each file is read and checked before it becomes part of a copy. `previous` may be null.
namespace twstats {

/// Fails if none of the dataset's files could be had. A year that fails keeps its previous file.
SavedCopy fetchDataset(const Dataset& dataset, const SavedCopy* previous, Downloader& downloader, Progress& progress);
SavedCopy fetchAddress(const SourceFile& source, const SavedCopy* previous, Downloader& downloader, Progress& progress);

} // namespace twstats
