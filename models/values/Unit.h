#pragma once

#include "models/base/Language.h"

namespace twstats {

/// What a figure is counted in. Code asks for the type; the name is only shown.
struct Unit {
    enum class Type { Named, Percent, PercentagePoints };
    Type type = Type::Named;
    /// Empty where the unit is not known.
    Name name = {};

    /// "%" is a percentage; any other name is only a name.
    static Unit named(const Name& name);
    static Unit percent();
    /// The unit of a difference between percentages.
    static Unit percentagePoints();

    bool isKnown() const { return !name.isEmpty(); }
    bool isPercent() const { return type == Type::Percent; }
    bool isPoints() const { return type == Type::PercentagePoints; }
    QString text() const { return name.text(); }
    /// What is written straight after each number: the percent sign, and nothing for other units.
    QString suffix() const { return isPercent() ? text() : QString(); }
    bool operator==(const Unit&) const = default;
};

} // namespace twstats
