#include "views/charts/Scene.h"

#include "models/base/Progress.h"

#include <QPainter>

namespace twstats {

Shape Shape::line(const QPolygonF& points, const QPen& pen)
{
    Shape shape{{}, Qt::NoBrush, pen};
    shape.path.addPolygon(points);
    return shape;
}

Shape Shape::box(const QRectF& box, const QBrush& brush, const QPen& pen)
{
    Shape shape{{}, brush, pen};
    shape.path.addRect(box);
    return shape;
}

Shape Shape::circle(QPointF centre, double radius, const QBrush& brush, const QPen& pen)
{
    Shape shape{{}, brush, pen};
    shape.path.addEllipse(centre, radius, radius);
    return shape;
}

void Shape::paint(QPainter& painter) const
{
    painter.setBrush(brush);
    painter.setPen(pen);
    painter.drawPath(path);
}

bool Scene::hasRoomFor(const PlacedText& text) const
{
    constexpr double rounding = 0.01;
    const QRectF padded = text.ink().adjusted(-2, 0, 2, 0);
    return bounds.adjusted(-rounding, -rounding, rounding, rounding).contains(text.ink()) &&
           std::ranges::none_of(texts, [&](const PlacedText& other) { return other.ink().intersects(padded); });
}

bool Scene::write(const Label& label, QPointF at, Qt::Alignment anchor, const QColor& colour)
{
    PlacedText text{label, label.boxAt(at, anchor), colour, anchor};
    text.box.moveLeft(std::max(bounds.left(), std::min(text.box.left(), bounds.right() - label.width())));
    if (label.width() == 0 || !std::isfinite(at.x() + at.y()) || !hasRoomFor(text))
        return false;
    texts.push_back(std::move(text));
    return true;
}

std::optional<Hit> Scene::hitAt(QPointF point) const
{
    for (size_t panel = 0; panel < probes.size(); ++panel) {
        const Probe& probe = probes[panel];
        if (const std::optional<Hit> hit =
                probe.hitAt && probe.area.contains(point) ? probe.hitAt(point) : std::nullopt)
            return Hit{panel, hit->layer, hit->item};
    }
    return {};
}

std::optional<Spot> Scene::spotOf(const Hit& hit) const
{
    return hit.panel < probes.size() && hit.layer < probes[hit.panel].layerCount ? probes[hit.panel].spotOf(hit)
                                                                                 : std::nullopt;
}

void Drawing::paint(QPainter& painter) const
{
    const auto paintAll = [&](const std::vector<Shape>& shapes) {
        for (const Shape& shape : shapes) {
            checkCancelled();
            shape.paint(painter);
        }
    };
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    paintAll(m_scene.under);
    painter.save();
    // A picture records no change to the brush that a new painter has.
    painter.setBrush(Qt::NoBrush);
    // A picture scales itself to the device's resolution, which the layout does not.
    painter.scale(double(m_marks.logicalDpiX()) / painter.device()->logicalDpiX(),
                  double(m_marks.logicalDpiY()) / painter.device()->logicalDpiY());
    QPicture(m_marks).play(&painter);
    painter.restore();
    paintAll(m_scene.over);
    for (const PlacedText& text : m_scene.texts)
        text.label.paint(painter, text.box, text.colour, text.alignment);
}

} // namespace twstats
