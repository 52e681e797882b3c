#pragma once

#include "models/session/Answer.h"

namespace twstats {

/// Who published the file, else where it is from.
QString originOf(const LoadedFile& file);

/// A line for the sources, with every file named, and one for each licence.
QStringList creditOf(const Answer& answer);
/// The same for a published chart. The user's source line stands in for whatever needs no credit, and the names of
/// files on this computer stay off. It may be empty.
QStringList publishedCreditOf(const Answer& answer);

} // namespace twstats
