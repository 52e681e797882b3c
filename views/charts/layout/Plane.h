#pragma once

#include "views/charts/layout/Canvas.h"

namespace twstats {

/// A panel with an axis along the bottom, and one or two up the sides.
struct Plane {
    const Panel* panel;
    size_t layerCount = 0;
    QRectF plot = {};
    Axis x = {};
    std::vector<Axis> ys = {};

    const std::vector<double>& xs() const
    {
        return panel->over<TimeDomain>() != nullptr ? panel->over<TimeDomain>()->years
                                                    : panel->over<NumberDomain>()->xs;
    }
    /// The width of an item's slot along x, for bars.
    double slot() const
    {
        return panel->over<TimeDomain>() != nullptr ? panel->over<TimeDomain>()->step
                                                    : panel->over<NumberDomain>()->binWidth;
    }
    const Axis& yOf(size_t layer) const { return ys[panel->layers[layer].scale]; }
    /// At the top of its bar or its area. Unset for no value, and for one outside the axes.
    std::optional<QPointF> pointOf(size_t layer, size_t item) const;
    QRectF barOf(size_t layer, size_t item) const;
    /// The item nearest along x, which must be in order, and its layer nearest along y.
    Hit nearest(QPointF point) const;
};

/// The parts of a line that lie within `plot`. SVG files have no clipping to do it.
std::vector<QPolygonF> clipped(const QPolygonF& line, const QRectF& plot);

/// More are thinned, since each is an item of its own in Qt Charts.
constexpr size_t mostDots = 2000;

// Each adds the marks of one Mark, and returns the way to them.
Probe addLines(const Canvas& canvas, const Plane& plane);
Probe addAreas(const Canvas& canvas, const Plane& plane);
Probe addColumns(const Canvas& canvas, const Plane& plane);
Probe addDots(const Canvas& canvas, const Plane& plane);

} // namespace twstats
