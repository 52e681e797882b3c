#include "views/charts/layout/NamedRows.h"

namespace twstats {
namespace {

constexpr double tickRoom = 24;

/// The way to two layers whose values lie along named rows.
Probe probeOf(const NamedRows& rows, const std::function<double(const Hit&)>& xOf, const QPen& ring)
{
    const auto hitAt = [rows, xOf](QPointF point) -> std::optional<Hit> {
        const std::optional<size_t> row = rows.rowAt(point.y());
        if (!row)
            return {};
        const Hit first{0, 0, rows.itemOf(*row)};
        const Hit second{0, 1, first.item};
        return std::abs(xOf(first) - point.x()) < std::abs(xOf(second) - point.x()) || std::isnan(xOf(second)) ? first
                                                                                                               : second;
    };
    const auto spotOf = [rows, xOf, ring](const Hit& hit) -> std::optional<Spot> {
        const std::optional<size_t> row = rows.rowOf(hit.item);
        if (!row || std::isnan(xOf(hit)))
            return {};
        const QPointF point(xOf(hit), rows.middleOf(*row));
        return Spot{point, {Shape::circle(point, 6, Qt::NoBrush, ring)}};
    };
    return {.plot = rows.plot(), .layerCount = 2, .hitAt = hitAt, .spotOf = spotOf};
}

void addDumbbell(const Canvas& canvas, const Panel& panel, const Axis& axis, const NamedRows& rows, size_t row)
{
    const size_t item = rows.itemOf(row);
    const double y = rows.middleOf(row);
    const std::array values{panel.layers[0].values[item], panel.layers[1].values[item]};
    if (!std::isnan(axis.place(values[0]) + axis.place(values[1]))) {
        const auto within = [&](double value) { return QPointF(std::clamp(axis.place(value), axis.from, axis.to), y); };
        canvas.scene.marks.lines.push_back(
            {{within(values[0]), within(values[1])}, QPen(canvas.style.faint, 3, Qt::SolidLine, Qt::FlatCap)});
    }
    for (size_t end = 0; end < values.size(); ++end) {
        if (!axis.holds(values[end]))
            continue;
        const Layer& layer = panel.layers[end];
        const QPointF point(axis.place(values[end]), y);
        canvas.scene.marks.dots.push_back(
            {{point}, canvas.style.colourOf(layer, item), std::clamp(rows.height() * 0.7, 3.0, 11.0)});
        const bool isLeft = std::pair(values[end], end) < std::pair(values[1 - end], 1 - end);
        const Label label(panel.valueText(layer, item), rows.typeSize() - 1, end == 1 ? Weight::Bold : Weight::Regular);
        if (rows.labelStep() == 1)
            canvas.scene.write(label, point + QPointF(isLeft ? -9 : 9, 0), isLeft ? middleRight : middleLeft,
                               canvas.style.textColourOf(layer));
    }
}

} // namespace

Probe layOutDumbbells(const Canvas& canvas, const Panel& panel, QRectF area)
{
    const Scale& scale = panel.scales.front();
    canvas.takeLegend(area, panel);
    area.setTop(area.top() + (scale.edit.lines.empty() ? 0 : 14));
    const NamedRows rows(canvas, panel, area, {0, 44}, tickRoom);
    const Range values = valuesOf(panel, 0, 2);
    Axis axis = makeAxis(values, scale, panel.baseline(), std::clamp(int(rows.plot().width() / 90), 2, 8));
    axis.from = rows.plot().left() + Label(scale.text(values.low), 12, Weight::Bold).width() + 10;
    axis.to =
        std::max(axis.from + 10, rows.plot().right() - Label(scale.text(values.high), 12, Weight::Bold).width() - 10);
    canvas.addUprightGrid(axis, rows.plot());
    canvas.addBottomTicks(axis, rows.plot());
    for (size_t row = 0; row < rows.count(); ++row)
        addDumbbell(canvas, panel, axis, rows, row);
    canvas.addReferenceLines(axis, scale, rows.plot(), Qt::Horizontal);
    return probeOf(
        rows, [&panel, axis](const Hit& hit) { return axis.place(panel.layers[hit.layer].values[hit.item]); },
        QPen(canvas.style.text, 2));
}

Probe layOutPyramid(const Canvas& canvas, const Panel& panel, QRectF area)
{
    const QPointF corner = area.topLeft();
    area.setTop(area.top() + 24);
    const NamedRows rows(canvas, panel, area, {0, 60}, tickRoom);
    canvas.scene.write(Label(Tr::tr("Age"), 12), corner, topLeft, canvas.style.muted);
    const QRectF plot = rows.plot().adjusted(4, 0, -20, 0);
    // Both sides have one scale, which runs outwards from the middle.
    std::array<Axis, 2> axes;
    for (size_t side = 0; side < axes.size(); ++side) {
        const Layer& layer = panel.layers[side];
        const double outwards = side == 0 ? -1 : 1;
        Axis& axis = axes[side] = makeAxis(valuesOf(panel, 0, 2), panel.scales.front(), Baseline::Zero,
                                           std::clamp(int(plot.width() / 150), 2, 6));
        axis.from = plot.center().x() + outwards;
        axis.to = side == 0 ? plot.left() : plot.right();
        canvas.scene.write(Label(layer.look.name.text(), 13, Weight::Bold, plot.width() / 2 - 20, 1),
                           {plot.center().x() + 10 * outwards, corner.y()}, side == 0 ? topRight : topLeft,
                           canvas.style.textColourOf(layer));
        canvas.addUprightGrid(axis, plot);
        canvas.addBottomTicks(axis, plot);
        // Thin bars overlap a little, since gaps between them would only shimmer.
        const double thickness = rows.height() + (rows.height() < 7 ? 0.4 : -1);
        for (size_t row = 0; row < rows.count(); ++row) {
            const QPointF start(axis.place(0), rows.middleOf(row) - thickness / 2);
            const QPointF end(axis.place(orZero(layer.values[rows.itemOf(row)])), start.y() + thickness);
            canvas.scene.marks.bars.push_back({QRectF(start, end).normalized(), canvas.style.colourOf(layer)});
        }
        canvas.addReferenceLines(axis, panel.scales.front(), plot, Qt::Horizontal);
    }
    Probe probe = probeOf(
        rows,
        [&panel, axes](const Hit& hit) { return axes[hit.layer].place(panel.layers[hit.layer].values[hit.item]); },
        QPen(canvas.style.text, 2));
    probe.hitAt = [byRow = probe.hitAt, middle = plot.center().x()](QPointF point) {
        const std::optional<Hit> hit = byRow(point);
        return hit ? std::optional(Hit{0, point.x() < middle ? 0U : 1U, hit->item}) : hit;
    };
    return probe;
}

} // namespace twstats
