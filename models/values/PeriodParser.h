#pragma once

#include "models/values/Period.h"

#include <string_view>

namespace twstats {

/// How to read a date that ends in its year, such as 01/02/2024.
enum class DayOrder { Unknown, DayFirst, MonthFirst };

struct ParsedPeriod {
    enum class Form : uint8_t {
        Plain,     ///< Says that it is a period: 2009M08, 111年 8月.
        Bare,      ///< Could as well be a number or a range: 103, 11302, 112-3.
        MonthOnly, ///< Lacks its year: 8月, 第2季. The period's year is 0.
        ShortYear, ///< Jan-24, whose number could be a day.
        YearLast   ///< Depends on the DayOrder.
    };
    Period period;
    Form form = Form::Plain;
};

/// Reads a period in the Gregorian or the ROC calendar. The period is invalid if the text is none.
/// A time zone is ignored: a time stays as the clock showed it.
ParsedPeriod parsePeriod(std::string_view text, DayOrder order = DayOrder::Unknown);

} // namespace twstats
