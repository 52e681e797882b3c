#pragma once

#include "models/table/Mask.h"

#include <array>

/// Which cells meet a condition.
namespace twstats {

struct Condition {
    enum class Test { Is, IsNot, Less, AtMost, Greater, AtLeast, Between, Contains };
    friend constexpr auto names(Test) { return std::array{"=", "!=", "<", "<=", ">", ">=", "between", "~"}; }

    Test test;
    /// Is and IsNot take any number, Between two (either may be empty), the others one.
    QStringList values;
};

/// Fails if a value does not suit the column's type.
Mask rowsMeeting(const Condition& condition, const Column& column, const Slice& input);
/// The same for periods, which the column need not have.
std::function<bool(const Period&)> periodsMeeting(const Condition& condition, const Column& column);

/// The values of a cell in a list column.
QStringList listItems(std::string_view cell);

} // namespace twstats
