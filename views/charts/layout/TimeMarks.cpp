#include "models/chart/scales/Thinning.h"
#include "views/charts/layout/Plane.h"

namespace twstats {
namespace {

/// A rule through the item, and a dot on each layer's value there.
Probe crosshairProbe(const Plane& plane, const ChartStyle& style)
{
    const auto spotOf = [plane, style](const Hit& hit) -> std::optional<Spot> {
        const std::optional<QPointF> own = plane.pointOf(hit.layer, hit.item);
        if (!own)
            return {};
        Spot spot{*own,
                  {Shape::line({{own->x(), plane.plot.top()}, {own->x(), plane.plot.bottom()}},
                               QPen(style.muted, 1, Qt::DashLine))}};
        for (size_t layer = 0; layer < plane.layerCount; ++layer) {
            if (const std::optional<QPointF> point = plane.pointOf(layer, hit.item))
                spot.shapes.push_back(Shape::circle(*point, layer == hit.layer ? 5.5 : 4,
                                                    style.colourOf(plane.panel->layers[layer]),
                                                    QPen(style.background, 1)));
        }
        return spot;
    };
    return {.hitAt = [plane](QPointF point) { return plane.nearest(point); }, .spotOf = spotOf};
}

QPen penOf(const Layer& layer, const ChartStyle& style, bool isCrowded)
{
    // Qt draws a hairline many times faster than a wide or a dashed one, and a crowded line has no room for more.
    if (isCrowded)
        return {style.colourOf(layer), 0};
    QPen pen(style.colourOf(layer), layer.look.emphasis == Emphasis::Strong ? 2.8 : 1.8, Qt::SolidLine, Qt::RoundCap,
             Qt::RoundJoin);
    if (size_t(layer.look.colour) >= Chart::mostColours)
        pen.setDashPattern({4, 2.5});
    return pen;
}

/// How far the pen travels, in widths of the plot.
double travelOf(const std::vector<QPolygonF>& parts, const QRectF& plot)
{
    double length = 0;
    for (const QPolygonF& part : parts) {
        for (qsizetype at = 1; at < part.size(); ++at)
            length += (part[at] - part[at - 1]).manhattanLength();
    }
    return length / plot.width();
}

} // namespace

Probe addLines(const Canvas& canvas, const Plane& plane)
{
    const std::vector<Layer>& layers = plane.panel->layers;
    // The first layers are drawn last, over the others, and the highlighted over all.
    Rows order = firstRows(plane.layerCount);
    std::ranges::reverse(order);
    std::ranges::stable_partition(order, [&](Row layer) { return layers[layer].look.emphasis != Emphasis::Strong; });
    constexpr double roomForDot = 26;
    const bool hasDots = double(plane.xs().size()) * roomForDot <= plane.plot.width();
    const int columns = std::max(1, int(plane.plot.width() / (plane.layerCount > 4 ? 3 : 1)));
    for (const Row index : order) {
        Marks::Dots dots{{}, canvas.style.colourOf(layers[index]), 5};
        std::vector<QPolygonF> parts;
        for (QList<QPointF>& stretch : thinnedLine(plane.xs(), layers[index].values, plane.x.range, columns)) {
            for (QPointF& point : stretch) {
                point = {plane.x.place(point.x()), plane.yOf(index).place(point.y())};
                if ((hasDots || stretch.size() == 1) &&
                    std::abs(point.y() - plane.plot.center().y()) <= plane.plot.height() / 2 + 0.5)
                    dots.points << point;
            }
            std::ranges::move(clipped(stretch, plane.plot), std::back_inserter(parts));
        }
        constexpr double longestForWidePen = 14;
        const QPen pen = penOf(layers[index], canvas.style, travelOf(parts, plane.plot) > longestForWidePen);
        for (QPolygonF& part : parts)
            canvas.scene.marks.lines.push_back({std::move(part), pen});
        if (!dots.points.isEmpty())
            canvas.scene.marks.dots.push_back(dots);
    }
    return crosshairProbe(plane, canvas.style);
}

Probe addAreas(const Canvas& canvas, const Plane& plane)
{
    const Panel& panel = *plane.panel;
    const auto hasAny = [&](size_t item) {
        return item < panel.itemCount() &&
               std::ranges::any_of(
                   panel.layers, [item](const Layer& layer) { return !std::isnan(layer.values[item]); });
    };
    for (size_t layer = 0; layer < plane.layerCount; ++layer) {
        for (size_t item = 0; item < panel.itemCount(); ++item) {
            if (!hasAny(item))
                continue;
            const bool begins = !hasAny(item - 1);
            if (begins)
                canvas.scene.marks.areas.push_back({{}, {}, canvas.style.colourOf(panel.layers[layer])});
            Marks::Area& area = canvas.scene.marks.areas.back();
            const Range extent = extentOf(panel, layer, item);
            // A period between two gaps would have no width.
            for (const double offset : begins && !hasAny(item + 1) ? std::vector{-2.0, 2.0} : std::vector{0.0}) {
                const double x = plane.x.place(plane.xs()[item]) + offset;
                area.upper << QPointF(x, plane.yOf(layer).place(extent.high));
                area.lower << QPointF(x, plane.yOf(layer).place(extent.low));
            }
        }
    }
    return crosshairProbe(plane, canvas.style);
}

Probe addColumns(const Canvas& canvas, const Plane& plane)
{
    const Panel& panel = *plane.panel;
    const bool isStacked = panel.arrangement == Arrangement::Stacked;
    constexpr size_t mostLabelled = 30;
    bool labelsAll = panel.itemCount() <= mostLabelled;
    std::vector<std::pair<Label, QPointF>> values;
    for (size_t layer = 0; layer < plane.layerCount; ++layer) {
        Marks::Area comb{{}, {}, canvas.style.colourOf(panel.layers[layer])};
        for (size_t item = 0; item < panel.itemCount(); ++item) {
            const double value = panel.layers[layer].values[item];
            if (std::isnan(value))
                continue;
            const QRectF bar = plane.barOf(layer, item);
            constexpr size_t mostSeparateBars = 300;
            if (isStacked || panel.itemCount() * plane.layerCount <= mostSeparateBars) {
                canvas.scene.marks.bars.push_back({bar, comb.colour});
            } else {
                // So many are quicker as one outline, joined along the zero line.
                const double zero = plane.yOf(layer).place(0);
                const double end = value < 0 ? bar.bottom() : bar.top();
                comb.upper << QPointF(bar.left(), zero) << QPointF(bar.left(), end) << QPointF(bar.right(), end)
                           << QPointF(bar.right(), zero);
                comb.lower = {comb.upper.front(), comb.upper.back()};
                // Filling an outline takes time by the square of its teeth.
                constexpr qsizetype mostCorners = 160;
                if (comb.upper.size() >= mostCorners)
                    canvas.scene.marks.areas.push_back(std::exchange(comb, {{}, {}, comb.colour}));
            }
            if (!labelsAll || (value == 0 && panel.over<NumberDomain>() != nullptr))
                continue;
            const Label label(panel.valueText(panel.layers[layer], item), 11);
            if (!isStacked) {
                labelsAll = label.width() <= bar.width() * (plane.layerCount > 1 ? 1 : 1.2);
                values.emplace_back(label, QPointF(bar.center().x(), value < 0 ? bar.bottom() + 8 : bar.top() - 8));
            } else if (label.width() + 2 < bar.width() && label.height() < bar.height()) {
                canvas.scene.write(label, bar.center(), Qt::AlignCenter, ChartStyle::textOn(comb.colour));
            }
        }
        if (!comb.upper.isEmpty())
            canvas.scene.marks.areas.push_back(comb);
    }
    for (size_t at = 0; labelsAll && at < values.size(); ++at)
        canvas.scene.write(values[at].first, values[at].second, Qt::AlignCenter, canvas.style.muted);

    const auto spotOf = [plane, style = canvas.style](const Hit& hit) -> std::optional<Spot> {
        const std::optional<QPointF> point = plane.pointOf(hit.layer, hit.item);
        return point ? std::optional(Spot{
                           *point, {Shape::box(plane.barOf(hit.layer, hit.item), Qt::NoBrush, QPen(style.text, 1.5))}})
                     : std::nullopt;
    };
    return {.hitAt = [plane](QPointF point) { return plane.nearest(point); }, .spotOf = spotOf};
}

} // namespace twstats
