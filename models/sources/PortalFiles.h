#pragma once

#include "models/sources/net/Portal.h"

namespace twstats {

/// A link to data.gov.tw stands for its dataset's files, as a folder does.

/// Each table once, in the format that is read most surely, with the link's import settings.
/// Fails with a question if they are too many, or may be one table in several formats.
std::vector<SourceFile> tablesBehind(const SourceFile& link, const PortalDataset& dataset);

/// Asks which one file to open in the link's place. `reason` says why they do not open together.
Error errorAskingForFile(const SourceFile& link, const PortalDataset& dataset, const Message& reason);

} // namespace twstats
