#pragma once

#include "models/read/ReadOptions.h"
#include "models/sources/net/Downloader.h"

namespace twstats {

/// Whether the address or the reply suggests that more pages follow this one.
bool mayBeOnePage(const Download& reply, const ReadOptions& options, Progress& progress);

/// All the pages of which `reply` is one, from the first; only `reply` if it is whole. Fails unless all can be had.
std::vector<Download> allPages(Download reply, const ReadOptions& options, Downloader& downloader, Progress& progress);

} // namespace twstats
