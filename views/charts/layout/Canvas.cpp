#include "views/charts/layout/Canvas.h"

namespace twstats {

void Canvas::takeHeading(QRectF& area, const Label& label, const QColor& colour) const
{
    if (scene.write(label, area.topLeft(), topLeft, colour))
        area.setTop(area.top() + label.height() + 3);
}

void Canvas::takeRemark(QRectF& area, const QString& text) const
{
    const Label label(text, 12, Weight::Regular, area.width());
    scene.write(label, area.bottomLeft(), Qt::AlignBottom | Qt::AlignLeft, style.muted);
    area.setBottom(area.bottom() - label.height() - 3);
}

size_t Canvas::takeLegend(QRectF& area, const Panel& panel) const
{
    if (panel.layers.size() < 2)
        return panel.layers.size();
    constexpr double swatchWidth = 16;
    constexpr double gap = 14;
    QPointF at = area.topLeft();
    double bottom = at.y();
    size_t count = 0;
    for (; count < std::min(panel.layers.size(), Chart::mostColours); ++count) {
        const Layer& layer = panel.layers[count];
        QString name = layer.look.name.text();
        if (panel.scales.size() > 1)
            name = (layer.scale == 0 ? Tr::tr("%1 (left)") : Tr::tr("%1 (right)")).arg(name);
        const Label label(name, 12, Weight::Regular, area.width() - swatchWidth, 2);
        if (at.x() > area.left() && at.x() + swatchWidth + label.width() > area.right())
            at = {area.left(), bottom + 2};
        if (count > 1 && at.y() + label.height() > area.top() + area.height() / 3)
            break;
        const QPointF swatch = at + QPointF(5.5, 8);
        if (panel.mark == Mark::Dot) {
            scene.over.push_back(Shape::circle(swatch, 5, style.colourOf(layer)));
        } else {
            const double height = panel.mark == Mark::Line ? 3 : 11;
            scene.over.push_back(Shape::box({at.x(), swatch.y() - height / 2, 11, height}, style.colourOf(layer)));
        }
        scene.write(label, at + QPointF(swatchWidth, 0), topLeft, style.text);
        bottom = std::max(bottom, at.y() + label.height());
        at.rx() += swatchWidth + label.width() + gap;
    }
    area.setTop(bottom + 8);
    if (count < panel.layers.size())
        takeRemark(area, Tr::tr("The first %L1 of %L2 series").arg(count).arg(panel.layers.size()));
    return count;
}

void Canvas::takeColourKey(QRectF& area, const Panel& panel) const
{
    const Classes& classes = panel.classes;
    const bool hasGaps = std::ranges::any_of(panel.layers, [](const Layer& layer) {
        return std::ranges::any_of(layer.values, [](double value) { return std::isnan(value); });
    });
    const Label noData(hasGaps ? Tr::tr("no data") : QString(), 11);
    const double width = std::min(64.0, (area.width() - (hasGaps ? noData.width() + 30 : 0)) / double(classes.count()));
    // Only the cuts are named, with no more decimals than they have.
    Scale scale = panel.scales.front();
    const std::span cuts = std::span(classes.edges).subspan(1, std::max<size_t>(1, classes.count() - 1));
    int places = 0;
    while (places < 12 &&
           std::ranges::any_of(cuts, [&](double cut) { return rounded(cut, places) != rounded(cut, 12); }))
        ++places;
    scale.edit.places = places;
    scale.chineseSuffix.clear();
    for (size_t index = 0; index < classes.count(); ++index) {
        const QRectF box(area.left() + width * double(index), area.top() + 2, width - 1, 11);
        scene.over.push_back(Shape::box(box, style.classColour(classes, classes.edges[index])));
        if (index < cuts.size())
            scene.write(Label(scale.text(cuts[index]), 11), box.bottomRight() + QPointF(0, 2), topMiddle, style.muted);
    }
    if (hasGaps) {
        const QRectF box(area.left() + width * double(classes.count()) + 12, area.top() + 2, 11, 11);
        scene.over.push_back(Shape::box(box, style.background, QPen(style.faint, 0.8)));
        scene.write(noData, {box.right() + 5, box.center().y()}, middleLeft, style.muted);
    }
    area.setTop(area.top() + 38);
}

void Canvas::addBottomTicks(const Axis& axis, const QRectF& plot) const
{
    for (const Tick& tick : axis.ticks) {
        const QPointF foot(axis.place(tick.value), plot.bottom());
        scene.under.push_back(Shape::line({foot, foot + QPointF(0, 4)}, QPen(style.muted, 0.7)));
        scene.write(Label(tick.text, plot.width() < 260 ? 10 : 12), foot + QPointF(0, 6), topMiddle, style.muted);
    }
}

void Canvas::addUprightGrid(const Axis& axis, const QRectF& plot) const
{
    for (const Tick& tick : axis.ticks) {
        const double x = axis.place(tick.value);
        scene.under.push_back(Shape::line({{x, plot.top()}, {x, plot.bottom()}}, QPen(style.grid, 1)));
    }
}

void Canvas::addReferenceLines(const Axis& axis, const Scale& scale, const QRectF& plot, Qt::Orientation axisRuns) const
{
    for (const ReferenceLine& line : scale.edit.lines) {
        if (!axis.holds(line.value))
            continue;
        const double at = axis.place(line.value);
        const Label label((line.text + ' ' + scale.text(line.value)).trimmed(), 11, Weight::Regular, plot.width() / 2,
                          1);
        const QPen pen(style.text, 0.9, Qt::DashLine);
        if (axisRuns == Qt::Horizontal) {
            scene.over.push_back(Shape::line({{at, plot.top()}, {at, plot.bottom()}}, pen));
            if (!scene.write(label, {at, plot.top()}, Qt::AlignBottom | Qt::AlignHCenter, style.text))
                scene.write(label, {at + 4, plot.top()}, topLeft, style.text);
        } else {
            scene.over.push_back(Shape::line({{plot.left(), at}, {plot.right(), at}}, pen));
            if (!scene.write(label, {plot.left() + 4, at - 1}, Qt::AlignBottom | Qt::AlignLeft, style.text))
                scene.write(label, {plot.right() - 4, at + 1}, topRight, style.text);
        }
    }
}

Range extentOf(const Panel& panel, size_t layer, size_t item)
{
    const double own = orZero(panel.layers[layer].values[item]);
    double start = 0;
    for (size_t below = 0; panel.arrangement == Arrangement::Stacked && below < layer; ++below) {
        const double value = orZero(panel.layers[below].values[item]);
        start += (value < 0) == (own < 0) ? value : 0;
    }
    return {start, start + own};
}

Range valuesOf(const Panel& panel, size_t scale, size_t count)
{
    Range range = Range::of({});
    const bool isLog = isLogarithmic(panel.scales[scale], panel.baseline());
    for (size_t index = 0; index < count; ++index) {
        const Layer& layer = panel.layers[index];
        if (layer.scale != scale)
            continue;
        range = range.united(isLog ? Range::aboveZero(layer.values) : Range::of(layer.values));
        for (size_t item = 0; panel.arrangement == Arrangement::Stacked && item < layer.values.size(); ++item) {
            const double end = extentOf(panel, index, item).high;
            range = range.united({end, end});
        }
    }
    return range;
}

} // namespace twstats
