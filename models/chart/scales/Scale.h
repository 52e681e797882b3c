#pragma once

#include "models/chart/scales/Ticks.h"
#include "models/values/Unit.h"
#include "models/view/ChartChoice.h"

namespace twstats {

/// What some values measure, and how they are written. Layers that share a scale share an axis.
struct Scale {
    /// Names it in a saved view: its unit, or else its column.
    QString key;
    /// Empty if its layers measure different things.
    Name measure = {};
    Unit unit = {};
    int places = 0;
    /// " 兆元", where the values have been brought to a larger unit. Only in Chinese is it short enough to follow each.
    QString chineseSuffix = {};
    AxisEdit edit = {};

    QString text(double value) const;
    QString unitText() const { return edit.unit.isEmpty() ? unit.text() : edit.unit; }
    /// The measure with its unit, unless the measure has it already.
    QString title() const;
    TickStyle tickStyle() const
    {
        return {edit.unit.isEmpty() ? unit.suffix() : QString(), edit.notation != Notation::Full};
    }
};

/// A scale laid along a stretch of the picture.
struct Axis {
    Range range;
    bool isLog = false;
    std::vector<Tick> ticks = {};
    /// Where the low and the high end of the range lie.
    double from = 0;
    double to = 1;

    /// NaN for no value, and for one that a log scale cannot show.
    double place(double value) const;
    double valueAt(double place) const;
    bool holds(double value) const { return value >= range.low && value <= range.high; }
};

enum class Baseline {
    /// Lengths are compared, so the axis starts at zero, is not logarithmic, and no chosen range cuts a value off.
    Zero,
    /// Zero is shown unless that would flatten the values into a thin band.
    ZeroIfNear,
    Free
};

/// Whether the scale's wish for a log axis can be met.
bool isLogarithmic(const Scale& scale, Baseline baseline);

/// Holds the values and the scale's reference lines, unless the user has chosen a range. For a log axis `values` are
/// those above zero.
Axis makeAxis(Range values, const Scale& scale, Baseline baseline, int mostTicks);

} // namespace twstats
