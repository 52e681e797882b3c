#pragma once

#include "models/read/structure/SheetTables.h"

namespace twstats {

/// What the lines above a page's heading say.
struct Captions {
    /// Their cells, less units, page numbers and the mark of a continued page.
    QStringList texts;
    /// The one that names the table.
    QString title;
    /// "3-1" of 表3-1.
    QString number;
    /// What follows each "單位：", from left to right.
    QStringList units;
    bool isContinued = false;

    /// Whether the two pages cannot be of one table, whatever their headings.
    bool differFrom(const Captions& other) const;
};

Captions readCaptions(const Grid& grid, const Page& page);

} // namespace twstats
