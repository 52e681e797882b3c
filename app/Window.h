#pragma once

#include "app/Arguments.h"
#include "models/sources/Library.h"

namespace twstats {

/// Opens the window on what the arguments name, else on the last view, and runs until it is closed.
int runWindow(const Arguments& arguments, std::optional<Language> language, Library& library);

} // namespace twstats
