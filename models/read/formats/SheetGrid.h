#pragma once

#include "models/read/Grid.h"
#include "models/read/ReadReport.h"

namespace twstats {

/// What a spreadsheet's number format says about the meaning of a number.
struct NumberFormat {
    enum class Kind { Plain, Percent, Date, Month, Time };
    Kind kind = Kind::Plain;
    /// A format such as 0000 gives a code its leading zeros.
    size_t width = 0;

    /// `code` is empty for one of Excel's built-in formats.
    static NumberFormat from(int id, std::string_view code);
    /// The number as a reader of delimited text would have met it: 12.5%, 2024-01-31, 0001.
    std::string spell(double number, bool countsFrom1904) const;
};

/// Collects the cells of a sheet, given row by row. Empty rows cost nothing, however many there are.
class SheetGrid {
public:
    void put(qint64 row, qint64 column, std::string_view text);
    /// For a formula whose result was not saved with the file.
    void putUncomputed(qint64 row, qint64 column);
    Grid take(ReadReport& report);

private:
    Grid m_grid;
    qint64 m_lastRow = -1;
    int m_uncomputed = 0;
};

} // namespace twstats
