#pragma once

#include "models/sources/net/Portal.h"
#include "models/table/Slice.h"

namespace twstats {

/// A link to data.gov.tw stands for its dataset's files, as a folder does.

/// Each table once, in the format that is read most surely, with the link's import settings.
/// Fails with a question if they are too many, or may be one table in several formats.
std::vector<SourceFile> tablesBehind(const SourceFile& link, const PortalDataset& dataset);

/// Fails if a file is mostly about the same things and periods as an earlier one, as a revision or a total is.
void requireFilesApart(const Slice& together);

/// Asks which one file to open in the link's place. `reason` says why they do not open together.
Error errorAskingForFile(const SourceFile& link, const PortalDataset& dataset, const Message& reason);

} // namespace twstats
