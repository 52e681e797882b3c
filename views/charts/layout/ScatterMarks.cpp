#include "views/charts/layout/Plane.h"

namespace twstats {
namespace {

struct Dot {
    Hit hit;
    QPointF point;
};

/// Of the dots that share a cell of the plot, the first. An outlier always has a cell to itself.
class DotGrid {
public:
    DotGrid(const QRectF& plot, double cell, size_t layers)
        : m_origin(plot.topLeft() - QPointF(1, 1)), m_perPixel(1 / cell),
          m_columns(size_t((plot.width() + 2) / cell) + 1), m_rows(size_t((plot.height() + 2) / cell) + 1),
          m_isTaken(m_columns * m_rows * layers)
    {
    }

    bool take(const Dot& dot)
    {
        const QPointF cell = (dot.point - m_origin) * m_perPixel;
        return std::exchange(m_isTaken[(dot.hit.layer * m_rows + size_t(cell.y())) * m_columns + size_t(cell.x())],
                             1) == 0;
    }

private:
    QPointF m_origin;
    double m_perPixel;
    size_t m_columns;
    size_t m_rows;
    std::vector<uint8_t> m_isTaken;
};

/// `cell` is left at the size by which they were thinned, or 0.
std::vector<Dot> dotsOf(const Plane& plane, double& cell)
{
    const std::vector<double>& xs = plane.xs();
    cell = xs.size() * plane.layerCount > mostDots ? 3 : 0;
    DotGrid grid(plane.plot, std::max(cell, 3.0), plane.layerCount);
    std::vector<Dot> dots;
    for (size_t layer = 0; layer < plane.layerCount; ++layer) {
        const std::vector<double>& ys = plane.panel->layers[layer].values;
        const Axis& up = plane.yOf(layer);
        for (size_t item = 0; item < xs.size(); ++item) {
            if (!plane.x.holds(xs[item]) || !up.holds(ys[item]))
                continue;
            const Dot dot{{0, layer, item}, {plane.x.place(xs[item]), up.place(ys[item])}};
            if (std::isfinite(dot.point.x() + dot.point.y()) && (cell == 0 || grid.take(dot)))
                dots.push_back(dot);
        }
    }
    // A cloud that is thinned anyway can do with fewer.
    while (cell > 0 && dots.size() > mostDots * 2 / 3) {
        cell *= 1.4;
        DotGrid coarser(plane.plot, cell, plane.layerCount);
        std::erase_if(dots, [&](const Dot& dot) { return !coarser.take(dot); });
    }
    return dots;
}

void addFit(const Canvas& canvas, const Plane& plane, size_t layer, const FittedLine& fit, const std::vector<Dot>& dots)
{
    // It runs no further than the points do.
    const auto [left, right] = std::ranges::minmax(dots, {}, [](const Dot& dot) { return dot.point.x(); });
    QPolygonF line;
    for (const double place : {left.point.x(), right.point.x()}) {
        const double x = plane.x.valueAt(place);
        const double y = fit.intercept + fit.slope * (plane.x.isLog ? std::log(x) : x);
        line << QPointF(place, plane.yOf(layer).place(plane.yOf(layer).isLog ? std::exp(y) : y));
    }
    const QColor colour = plane.layerCount > 1 ? canvas.style.colourOf(plane.panel->layers[layer]) : canvas.style.text;
    for (const QPolygonF& part : clipped(line, plane.plot))
        canvas.scene.marks.lines.push_back({part, QPen(colour, 1.2, Qt::DashLine)});
}

/// Names the highlighted points, and then those furthest from the crowd whose names hide no point.
void addNames(const Canvas& canvas, const Plane& plane, std::vector<Dot> dots)
{
    const Layer& layer = plane.panel->layers.front();
    QPointF middle;
    for (const Dot& dot : dots)
        middle += dot.point / double(dots.size());
    const auto editOf = [&](const Dot& dot) {
        return layer.look.items.contains(dot.hit.item) ? layer.look.items.at(dot.hit.item) : SeriesEdit();
    };
    std::ranges::stable_sort(dots, std::greater(), [&](const Dot& dot) {
        return std::pair(editOf(dot).isHighlighted, QLineF(middle, dot.point).length());
    });
    const size_t mostTried = dots.size() <= 40 ? 40 : 12;
    for (const Dot& dot : std::span(dots).first(std::min(dots.size(), mostTried + layer.look.items.size()))) {
        if (std::ranges::contains(layer.look.callouts, dot.hit.item, &Callout::item))
            continue;
        const SeriesEdit edit = editOf(dot);
        const Label label(edit.name.isEmpty() ? plane.panel->itemName(dot.hit.item) : edit.name, 11,
                          edit.isHighlighted ? Weight::Bold : Weight::Regular, 190, 2);
        for (const auto& [offset, anchor] : {std::pair(QPointF(7, 0), middleLeft),
                                             {{-7, 0}, middleRight},
                                             {{0, -5}, Qt::AlignBottom | Qt::AlignHCenter},
                                             {{0, 5}, topMiddle}}) {
            const QRectF box = label.boxAt(dot.point + offset, anchor);
            const auto isHidden = [&](const Dot& other) { return box.adjusted(-4, -3, 4, 3).contains(other.point); };
            const auto isCrossed = [&](const Marks::Line& line) {
                const QLineF fit(line.points.front(), line.points.back());
                return fit.intersects({box.topLeft(), box.bottomRight()}) == QLineF::BoundedIntersection ||
                       fit.intersects({box.bottomLeft(), box.topRight()}) == QLineF::BoundedIntersection;
            };
            const bool isClear =
                std::ranges::none_of(dots, isHidden) && std::ranges::none_of(canvas.scene.marks.lines, isCrossed);
            if (plane.plot.contains(box) && (edit.isHighlighted || isClear) &&
                canvas.scene.write(label, dot.point + offset, anchor, canvas.style.text))
                break;
        }
    }
}

} // namespace

Probe addDots(const Canvas& canvas, const Plane& plane)
{
    canvas.addUprightGrid(plane.x, plane.plot);
    double cell = 0;
    const std::vector<Dot> dots = dotsOf(plane, cell);
    const double size = dots.size() > 500 ? std::max(5.0, cell * 1.3) : 8;
    for (size_t index = 0; index < plane.layerCount && !dots.empty(); ++index) {
        const Layer& layer = plane.panel->layers[index];
        Marks::Dots plain{{}, canvas.style.colourOf(layer, noRow), size};
        plain.colour.setAlpha(185);
        for (const Dot& dot : dots) {
            if (dot.hit.layer == index)
                plain.points << dot.point;
        }
        canvas.scene.marks.dots.push_back(plain);
        for (const auto& [item, edit] : layer.look.items) {
            if (const std::optional<QPointF> point = plane.pointOf(index, item))
                canvas.scene.marks.dots.push_back({{*point}, canvas.style.colourOf(layer, item), size + 2});
        }
        if (layer.look.fit)
            addFit(canvas, plane, index, *layer.look.fit, dots);
    }
    if (plane.layerCount == 1 && cell == 0)
        addNames(canvas, plane, dots);

    const auto hitAt = [dots](QPointF point) {
        const auto distance = [&](const Dot& dot) { return QLineF(dot.point, point).length(); };
        const auto nearest = std::ranges::min_element(dots, {}, distance);
        return nearest != dots.end() && distance(*nearest) < 24 ? std::optional(nearest->hit) : std::nullopt;
    };
    const auto spotOf = [plane, ring = QPen(canvas.style.text, 2)](const Hit& hit) {
        const std::optional<QPointF> point = plane.pointOf(hit.layer, hit.item);
        return point ? std::optional(Spot{*point, {Shape::circle(*point, 6, Qt::NoBrush, ring)}}) : std::nullopt;
    };
    return {.hitAt = hitAt, .spotOf = spotOf};
}

} // namespace twstats
