#include "views/charts/layout/Callouts.h"

#include <QImage>
#include <QPainter>
#include <numbers>

namespace twstats {
namespace {

/// A coarse picture of where the data's ink is.
class InkMap {
public:
    explicit InkMap(const Scene& scene)
        : m_origin(scene.bounds.topLeft()),
          m_cells((scene.bounds.size() / cellSize).toSize() + QSize(1, 1), QImage::Format_Grayscale8)
    {
        m_cells.fill(Qt::black);
        QPainter painter(&m_cells);
        painter.scale(1 / cellSize, 1 / cellSize);
        painter.translate(-m_origin);
        for (const Marks::Bar& bar : scene.marks.bars)
            painter.fillRect(bar.box, Qt::darkGray);
        for (const Shape& shape : scene.under) {
            if (shape.brush.isOpaque() && shape.brush.style() != Qt::NoBrush)
                painter.fillPath(shape.path, Qt::darkGray);
        }
        painter.setPen(QPen(Qt::white, 0));
        for (const Marks::Line& line : scene.marks.lines)
            painter.drawPolyline(line.points);
        painter.setPen(QPen(Qt::white, 2 * cellSize));
        for (const Marks::Dots& dots : scene.marks.dots)
            painter.drawPoints(dots.points);
    }

    /// In cells.
    double inkIn(const QRectF& box) const
    {
        const QRect cells =
            QRectF((box.topLeft() - m_origin) / cellSize, box.size() / cellSize).toAlignedRect() & m_cells.rect();
        double ink = 0;
        for (int y = cells.top(); y <= cells.bottom(); ++y)
            ink += std::accumulate(m_cells.constScanLine(y) + cells.left(),
                                   m_cells.constScanLine(y) + cells.right() + 1, 0) /
                   255.0;
        return ink;
    }

private:
    static constexpr double cellSize = 3;
    QPointF m_origin;
    QImage m_cells;
};

/// What counts against a place, in pixels of distance from the point.
constexpr double costOfHiddenCell = 6;
constexpr double costOfSide = 4;

std::optional<PlacedText> bestPlace(const Scene& scene, const InkMap& ink, const PlacedText& text, QPointF anchor,
                                    const QRectF& area)
{
    std::optional<PlacedText> best;
    double leastCost = HUGE_VAL;
    constexpr int directions = 12;
    for (const double distance : {8, 18, 32, 50, 75, 110, 160}) {
        for (int direction = 0; direction < directions && distance < leastCost; ++direction) {
            const double angle = 2 * std::numbers::pi * direction / directions;
            const QPointF away(std::sin(angle), -std::cos(angle));
            PlacedText tried = text;
            const auto towards = [](double share) { return std::clamp(2 * share, -1.0, 1.0) / 2; };
            tried.box.moveCenter(anchor + distance * away +
                                 QPointF(towards(away.x()) * text.box.width(), towards(away.y()) * text.box.height()));
            if (!area.contains(tried.box) || !scene.hasRoomFor(tried))
                continue;
            const double cost =
                distance + costOfSide * (1 + away.y()) + costOfHiddenCell * ink.inkIn(tried.box.adjusted(-2, 0, 2, 0));
            if (cost < leastCost) {
                leastCost = cost;
                best = tried;
            }
        }
    }
    return best;
}

QString wordsOf(const Panel& panel, const Layer& layer, const Callout& callout)
{
    if (callout.type == Callout::Type::Event)
        return callout.text.text();
    const QString value = Tr::tr("%1: %2").arg(panel.itemName(callout.item), panel.valueText(layer, callout.item));
    return (callout.text.text().left(300) + '\n' + value).trimmed();
}

void addCallout(const Canvas& canvas, const InkMap& ink, const Panel& panel, const Hit& hit, const Callout& callout)
{
    Scene& scene = canvas.scene;
    const std::optional<Spot> spot = scene.spotOf(hit);
    if (!spot)
        return;
    const Layer& layer = panel.layers[hit.layer];
    const Probe& probe = scene.probes[hit.panel];
    const bool isOnFill = panel.mark == Mark::Fill || panel.mark == Mark::Area;
    const QColor colour = isOnFill ? canvas.style.text : canvas.style.textColourOf(layer);
    const bool isPin = callout.type == Callout::Type::Pin;
    const QRectF area = panel.mark == Mark::Fill ? probe.area
                                                 : QRectF(QPointF(probe.plot.left(), probe.area.top()),
                                                          QPointF(probe.area.right(), probe.plot.bottom()));
    std::optional<PlacedText> place;
    for (const int size : {12, 10}) {
        const Label label(wordsOf(panel, layer, callout), isPin ? size : size - 1,
                          isPin ? Weight::Bold : Weight::Regular, std::min(220.0, area.width()), 5);
        place = place ? place
                      : bestPlace(scene, ink, {label, {{0, 0}, label.size()}, colour, Qt::AlignHCenter}, spot->anchor,
                                  area);
    }
    if (place) {
        const QRectF box = place->box;
        const QPointF nearest(std::clamp(spot->anchor.x(), box.left(), box.right()),
                              std::clamp(spot->anchor.y(), box.top(), box.bottom()));
        if (QLineF(nearest, spot->anchor).length() > 10)
            scene.over.push_back(Shape::line({spot->anchor, nearest}, QPen(colour, 0.8)));
        if (isOnFill || ink.inkIn(box) > 0) {
            QColor backing = canvas.style.background;
            backing.setAlpha(215);
            scene.over.push_back(Shape::box(box.adjusted(-3, 0, 3, 0), backing));
        }
        scene.texts.push_back(*place);
    }
    scene.over.push_back(Shape::circle(spot->anchor, 4, isPin && !isOnFill ? colour : canvas.style.background,
                                       QPen(isPin && !isOnFill ? canvas.style.background : colour, 1.4)));
}

} // namespace

void addCallouts(const Canvas& canvas, const Chart& chart)
{
    std::optional<InkMap> ink;
    for (size_t index = 0; index < canvas.scene.probes.size(); ++index) {
        const Panel& panel = chart.panels[index];
        const Probe& probe = canvas.scene.probes[index];
        for (size_t layer = 0; !probe.showsValues && layer < probe.layerCount; ++layer) {
            for (const Callout& callout : panel.layers[layer].look.callouts)
                addCallout(canvas, ink ? *ink : ink.emplace(canvas.scene), panel, {index, layer, callout.item},
                           callout);
        }
    }
}

} // namespace twstats
