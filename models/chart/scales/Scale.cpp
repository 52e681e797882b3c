#include "models/chart/scales/Scale.h"

#include "models/values/Number.h"

#include <cmath>

namespace twstats {

QString Scale::text(double value) const
{
    if (std::isnan(value))
        return Tr::tr("no data");
    constexpr int mostPlaces = 12;
    const int shownPlaces = std::min(edit.places.value_or(places), mostPlaces);
    QString number =
        edit.notation == Notation::Short ? shortNumber(value, shownPlaces) : shownNumber(value, shownPlaces);
    const bool hasSuffix = currentLanguage() == Language::Chinese && edit.unit.isEmpty();
    return number.replace('-', "−") + tickStyle().suffix + (hasSuffix ? chineseSuffix : QString());
}

QString Scale::title() const
{
    QString name = measure.text();
    if (name.contains(unitText(), Qt::CaseInsensitive))
        return name;
    return name.isEmpty() ? unitText() : Tr::tr("%1 (%2)").arg(name, unitText());
}

double Axis::place(double value) const
{
    if (isLog && value <= 0)
        return noValue;
    const double share =
        isLog ? Range{std::log(range.low), std::log(range.high)}.share(std::log(value)) : range.share(value);
    // Far enough out to be cut off, and near enough to stay a sound coordinate.
    constexpr double farthest = 1e4;
    return from + std::clamp(share, -farthest, farthest) * (to - from);
}

double Axis::valueAt(double place) const
{
    const double share = Range{from, to}.share(place);
    return isLog ? range.low * std::pow(range.high / range.low, share) : std::lerp(range.low, range.high, share);
}

bool isLogarithmic(const Scale& scale, Baseline baseline)
{
    return scale.edit.isLog && baseline != Baseline::Zero;
}

Axis makeAxis(Range values, const Scale& scale, Baseline baseline, int mostTicks)
{
    const AxisEdit& edit = scale.edit;
    Axis axis{values, isLogarithmic(scale, baseline) && values.low > 0 && values.low <= values.high};
    const auto canShow = [&](double value) { return !axis.isLog || value > 0; };
    for (const ReferenceLine& line : edit.lines)
        values = canShow(line.value) ? values.united({line.value, line.value}) : values;
    constexpr double nearZero = 0.6;
    const bool isNearZero = values.high < 0 ? values.high > nearZero * values.low : values.low < nearZero * values.high;
    if (baseline == Baseline::Zero || (baseline == Baseline::ZeroIfNear && !axis.isLog && isNearZero))
        values = values.united({0, 0});

    Range wanted{edit.low.value_or(values.low), edit.high.value_or(values.high)};
    if (baseline == Baseline::Zero)
        wanted = {values.low < 0 ? std::min(wanted.low, values.low) : 0,
                  values.high > 0 ? std::max(wanted.high, values.high) : 0};
    if (!(wanted.low < wanted.high) || !canShow(wanted.low))
        wanted = values;
    axis.ticks =
        axis.isLog ? logTicks(wanted, mostTicks, scale.tickStyle()) : valueTicks(wanted, mostTicks, scale.tickStyle());
    axis.range = {axis.ticks.front().value, axis.ticks.back().value};
    if (wanted.low < wanted.high)
        axis.range = {edit.low == wanted.low ? wanted.low : axis.range.low,
                      edit.high == wanted.high ? wanted.high : axis.range.high};
    const double slack = (axis.isLog ? axis.range.low : axis.range.high - axis.range.low) * 1e-9;
    std::erase_if(axis.ticks, [&](const Tick& tick) {
        return tick.value < axis.range.low - slack || tick.value > axis.range.high + slack;
    });
    return axis;
}

} // namespace twstats
