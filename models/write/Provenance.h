#pragma once

#include "models/session/Answer.h"

namespace twstats {

/// What a fact-checker needs, as labels and values: the source, its files with their dates and SHA-256,
/// the steps, and the rows that each left out. It names files on disk without their folders.
std::vector<std::pair<QString, QString>> provenanceOf(const Answer& answer);

} // namespace twstats
