#pragma once

#include "models/read/formats/Formats.h"

/// What the format readers yield, before any rule of layout.
namespace twstats::test {

struct ReadGrid {
    Grid grid;
    ReadReport report;

    /// With | between the cells and " / " between the rows.
    QString cells() const;
    /// As "A1:B2 C1:C3", by the columns of the finished grid.
    QString merges() const;
    /// Of each row of a column: its indent, then b for bold.
    QString styles(size_t column) const;
    QString warnings() const;
};

ReadGrid gridOf(QByteArray bytes, const ReadOptions& options = {});

} // namespace twstats::test
