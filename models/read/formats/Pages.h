#pragma once

#include "models/read/formats/Formats.h"

namespace twstats {

/// The chosen sheet of a file in memory.
Grid readGrid(QByteArray bytes, ReadContext& context);

/// The pages of a server's reply as one sheet, so that they are typed and searched for totals together.
/// Each page starts with its headings, by which its columns are matched.
Sheet joinedPages(const QByteArrayList& pages);

} // namespace twstats
