#pragma once

#include "models/read/ReadTable.h"

namespace twstats {

/// Gives each column its role, and each figure its kind with the reason for it. `name` is what the file or its
/// dataset is called, which is the weakest of the words that are heard.
void inferMeaning(ReadTable& file, const QString& name);

} // namespace twstats
