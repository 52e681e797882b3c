#pragma once

#include "models/sources/Loaded.h"

namespace twstats {

/// The files of `source`, each loaded by itself, as one table with a column for the file or the period in its name.
/// Fails if they are not of one layout. In a folder, a file that has nothing in common with the rest is left out.
Loaded combineFiles(const Source& source, std::vector<Loaded> parts);

} // namespace twstats
