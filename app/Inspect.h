#pragma once

#include "models/sources/Library.h"

namespace twstats {

/// JSON that describes a file as it was read, before any dataset's adapter. For a dataset's id or several files,
/// the whole table.
QByteArray inspect(const Source& source, Library& library, Progress& progress);

} // namespace twstats
