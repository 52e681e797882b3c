#pragma once

#include "models/read/Evidence.h"

#include <optional>
#include <string>

class QDateTime;

namespace twstats {

/// What a spreadsheet's number format says about the meaning of a number.
struct NumberFormat {
    enum class Kind { General, Plain, Percent, Date, Month, Year, Time, Duration };
    Kind kind = Kind::General;
    /// A format such as 0000 gives a code its leading zeros.
    size_t width = 0;
    /// #,##0, shows thousands, and the table's stated unit is that of what is shown.
    double divisor = 1;
    /// The words around the number, where they make it a period (0"年") or a percentage (0.0"%").
    std::string prefix = {};
    std::string suffix = {};

    /// `code` is empty for one of Excel's built-in formats.
    static NumberFormat from(int id, std::string_view code);
    /// The number as a reader of delimited text would have met it: 12.5%, 2024-01-31, 0001, 30:15:00.
    std::string spell(double number, bool countsFrom1904 = false) const;
    std::string spell(const QDateTime& moment) const;
    /// What spell() makes of this number.
    NumberKind kindOf(double number) const;
};

/// Whether a text that a format shows with a number makes that number a period.
bool namesPeriod(std::string_view shown);

/// A number as XML holds it; nothing for any other text.
std::optional<double> storedNumber(std::string_view text);

} // namespace twstats
