#include "views/charts/ChartStyle.h"

namespace twstats {
namespace {

constexpr std::array<QRgb, 10> lightColours{0x0072B2, 0xD55E00, 0x009E73, 0xCC79A7, 0xE69F00,
                                            0x56B4E9, 0x332288, 0x882255, 0x999933, 0x7A828A};
constexpr std::array<QRgb, 10> darkColours{0x4FA8E8, 0xF58A3C, 0x2FC79B, 0xE39AC2, 0xF2C14E,
                                           0xA5DCF7, 0x9D8FF0, 0xE0608F, 0xBFBF55, 0xB0B0B0};

QColor blend(const QColor& from, const QColor& to, double share)
{
    const auto mix = [&](int a, int b) { return int(std::lround(a + (b - a) * share)); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

} // namespace

ChartStyle ChartStyle::make(bool dark)
{
    const Theme& colours = theme(dark);
    if (dark)
        return {dark, colours.base, colours.text, colours.muted, 0x333B43U, 0x59626BU, QColor(255, 255, 255, 22)};
    return {dark, colours.base, colours.text, colours.muted, 0xE6EAEEU, 0xBEC5CCU, QColor(60, 75, 90, 28)};
}

QColor ChartStyle::colour(int index) const
{
    return (isDark ? darkColours : lightColours)[size_t(index) % lightColours.size()];
}

QString ChartStyle::colourName(int index)
{
    return QStringList{Tr::tr("Blue"),     Tr::tr("Vermilion"), Tr::tr("Green"), Tr::tr("Pink"),  Tr::tr("Amber"),
                       Tr::tr("Sky blue"), Tr::tr("Indigo"),    Tr::tr("Wine"),  Tr::tr("Olive"), Tr::tr("Grey")}
        .value(index);
}

QColor ChartStyle::colourOf(const Layer& layer, size_t item) const
{
    const std::map<size_t, SeriesEdit>& items = layer.look.items;
    const SeriesEdit own = items.contains(item) ? items.at(item) : SeriesEdit();
    if (own.colour)
        return colour(*own.colour);
    const bool isOutshone =
        !own.isHighlighted && std::ranges::any_of(items, [](const auto& other) { return other.second.isHighlighted; });
    return isOutshone ? faint : colourOf(layer);
}

QColor ChartStyle::textColourOf(const Layer& layer) const
{
    if (layer.look.emphasis == Emphasis::Faint)
        return muted;
    const QColor mark = colourOf(layer);
    constexpr int palestReadable = 135;
    return !isDark && qGray(mark.rgb()) > palestReadable ? mark.darker(135) : mark;
}

QColor ChartStyle::classColour(const Classes& classes, double value) const
{
    if (std::isnan(value))
        return background;
    const double strength = classes.strength(classes.classOf(value));
    // From the palest colour, through a saturated one, to the strongest.
    using Ramp = std::array<QRgb, 3>;
    const Ramp light = strength < 0 ? Ramp{0xFFF3E6, 0xF08F3E, 0x8C2D04} : Ramp{0xF2F8FD, 0x5BA3D4, 0x08306B};
    const Ramp dark = strength < 0 ? Ramp{0x33231A, 0xC2621C, 0xFFD2AD} : Ramp{0x1A2B3B, 0x2F7FBF, 0xD0EAFD};
    const Ramp& ramp = isDark ? dark : light;
    const double share = 2 * std::abs(strength);
    return share < 1 ? blend(ramp[0], ramp[1], share) : blend(ramp[1], ramp[2], share - 1);
}

QColor ChartStyle::textOn(const QColor& fill)
{
    constexpr int darkestForBlack = 140;
    return qGray(fill.rgb()) > darkestForBlack ? Qt::black : Qt::white;
}

} // namespace twstats
