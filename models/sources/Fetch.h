#pragma once

#include "models/sources/Catalog.h"
#include "models/sources/Loss.h"
#include "models/sources/SavedCopy.h"

namespace twstats {

/// What a download starts from.
struct FetchContext {
    /// Null if there is no saved copy.
    const SavedCopy* previous;
    Loss loss;
    Downloader& downloader;
    Progress& progress;
};

/// Each file is read and checked before it becomes part of the copy.
/// Fails if none of the dataset's files could be had. A year that fails keeps its previous file.
SavedCopy fetchDataset(const Dataset& dataset, const FetchContext& context);
/// With all its pages.
SavedCopy fetchAddress(const SourceFile& source, const FetchContext& context);

} // namespace twstats
