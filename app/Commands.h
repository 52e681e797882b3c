#pragma once

#include "app/Arguments.h"
#include "models/sources/Library.h"

namespace twstats {

enum ExitStatus { Done = 0, Failed = 1, WrongCall = 2 };

/// Runs any command but the window.
ExitStatus runCommand(const Arguments& arguments, Library& library);

/// One line on standard error.
void printNotice(const QString& text);

} // namespace twstats
