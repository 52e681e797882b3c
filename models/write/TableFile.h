#pragma once

#include "models/session/Answer.h"
#include "models/write/Csv.h"

namespace twstats {

/// Writes the table as shown: a workbook if the path ends in .xlsx, else CSV as Excel expects it. Calls fail().
void writeTableFile(const Answer& answer, const QString& path, std::optional<Calendar> calendar, Progress& progress);

} // namespace twstats
