#pragma once

#include "models/table/Column.h"

namespace twstats {

/// The unit that a column's heading names, or else the one that fits it of those after "單位：".
/// Unknown where the line names several that could.
Unit unitOf(const ColumnInfo& info, const QString& unitLine);

/// 新台幣百萬元 is a million times 元, in that currency. A unit with no multiple in it has a scale of 1.
struct ScaledUnit {
    QString currency;
    double scale = 1;
    QString base;
};
ScaledUnit splitScale(const QString& unit);

} // namespace twstats
