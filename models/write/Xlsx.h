#pragma once

#include "models/session/Answer.h"

namespace twstats {

/// Writes the result, and a second sheet from which a fact-checker can retrace it, in the current language.
/// Fails if the result does not fit in a sheet.
void writeXlsx(const Answer& answer, const QString& path, std::optional<Calendar> calendar, Progress& progress);

} // namespace twstats
