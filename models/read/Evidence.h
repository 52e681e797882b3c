#pragma once

#include "models/table/Cell.h"

#include <QString>

/// What a file shows or declares about its cells, apart from their text.
namespace twstats {

/// What a spreadsheet's number format makes of a number. The cell's text is already spelled to match.
enum class NumberKind : uint8_t { Plain, Percent, Date, Month, Time, Duration };

enum class Alignment : uint8_t { Default, Left, Centre, Right };

struct CellStyle {
    /// In half-width spaces: those before the text, where a full-width one counts two, and two for each level by
    /// which the cell's format indents it.
    uint8_t indent = 0;
    bool isBold = false;
    Alignment alignment = Alignment::Default;
    NumberKind number = NumberKind::Plain;

    void indentBy(int spaces) { indent = uint8_t(std::clamp(indent + spaces, 0, 255)); }
    void indentByLevels(int levels) { indentBy(2 * std::clamp(levels, 0, 255)); }
    bool operator==(const CellStyle&) const = default;
};

/// Cells that are shown as one. The bounds are inclusive, and the text is in the top left cell.
struct MergedRange {
    Row top = 0;
    Row bottom = 0;
    size_t left = 0;
    size_t right = 0;

    bool operator==(const MergedRange&) const = default;
};

/// What a statistical format, such as PC-Axis, states about a column.
struct Declaration {
    enum class Role : uint8_t { Unknown, Label, Period, Figure };
    enum class Kind : uint8_t { Unknown, Flow, Stock, Average };

    Role role = Role::Unknown;
    Kind kind = Kind::Unknown;
    QString unit = {};
    /// The label in this column that stands for the total of the others. For a column of figures, the label in
    /// its name that makes it the total of the columns whose names differ only there.
    QString totalLabel = {};
};

} // namespace twstats
