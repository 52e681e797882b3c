#pragma once

#include "views/charts/Label.h"
#include "views/charts/Marks.h"

#include <QPainterPath>
#include <functional>
#include <optional>

namespace twstats {

struct Shape {
    QPainterPath path;
    QBrush brush = Qt::NoBrush;
    QPen pen = Qt::NoPen;

    static Shape line(const QPolygonF& points, const QPen& pen);
    static Shape box(const QRectF& box, const QBrush& brush, const QPen& pen = Qt::NoPen);
    static Shape circle(QPointF centre, double radius, const QBrush& brush, const QPen& pen = Qt::NoPen);
    void paint(QPainter& painter) const;
};

struct PlacedText {
    Label label;
    QRectF box;
    QColor colour;
    Qt::Alignment alignment = Qt::AlignLeft;

    /// Less the space between lines, which neighbours may share.
    QRectF ink() const { return box.adjusted(0, 0.14 * label.pixelSize(), 0, -0.14 * label.pixelSize()); }
};

/// One value of a chart.
struct Hit {
    size_t panel = 0;
    size_t layer = 0;
    size_t item = 0;

    bool operator==(const Hit&) const = default;
};

/// Where a value is drawn, and what sets it off when it is pointed at or selected.
struct Spot {
    QPointF anchor;
    std::vector<Shape> shapes = {};
};

/// The way between a panel's values and their places. It refers to the panel, which must outlive it.
struct Probe {
    /// All the room that the panel was given, and the part of it that the marks fill.
    QRectF area = {};
    QRectF plot = {};
    /// How many of the layers are drawn.
    size_t layerCount = 0;
    /// The hit's panel is left 0.
    std::function<std::optional<Hit>(QPointF)> hitAt = {};
    std::function<std::optional<Spot>(const Hit&)> spotOf = {};
    /// Every value has its number beside it, and a pin's note too.
    bool showsValues = false;
};

/// A chart's geometry, computed once. Its parts are listed in the order in which they are drawn.
struct Scene {
    QRectF bounds;
    std::vector<Shape> under = {};
    Marks marks = {};
    std::vector<Shape> over = {};
    std::vector<PlacedText> texts = {};
    /// One for each panel that is drawn.
    std::vector<Probe> probes = {};

    /// Whether a text there would stay in the picture and touch no other.
    bool hasRoomFor(const PlacedText& text) const;
    /// The only way in for text, so that none overlaps or leaves the picture. It may be moved in from an edge.
    /// False if it was left out.
    bool write(const Label& label, QPointF at, Qt::Alignment anchor, const QColor& colour);

    std::optional<Hit> hitAt(QPointF point) const;
    /// Unset for a value that is not drawn.
    std::optional<Spot> spotOf(const Hit& hit) const;
};

/// The one renderer, for the screen and for every kind of file.
class Drawing {
public:
    /// On the UI thread.
    Drawing(Scene scene, Medium medium)
        : m_scene(std::move(scene)), m_marks(recordMarks(m_scene.marks, m_scene.bounds, medium))
    {
    }

    const Scene& scene() const { return m_scene; }
    /// On any one thread.
    void paint(QPainter& painter) const;

private:
    Scene m_scene;
    QPicture m_marks;
};

} // namespace twstats
