#pragma once

#include "models/read/Grid.h"
#include "models/read/ReadContext.h"

class QIODevice;

namespace twstats {

/// Reads the cells of a file in any format, which is told from its content, never from its name.
Grid readGrid(QIODevice& device, ReadContext& context);

} // namespace twstats
