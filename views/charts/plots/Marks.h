#pragma once

#include "views/charts/scales/Ticks.h"

#include <QPainter>

namespace twstats {

/// The marks of a chart, in data coordinates, and the rectangle that they fill.
struct Marks {
    QRectF plot;
    Range x;
    Range y;

    struct Line {
        QList<QPointF> points;
        QPen pen;
    };
    std::vector<Line> lines = {};

    struct Dots {
        QList<QPointF> points;
        QColor colour;
        double size;
    };
    std::vector<Dots> dots = {};

    /// Horizontal bars, one row for each unit of y, from the top. No value is NaN.
    struct BarSet {
        QList<double> values;
        QColor colour;
    };
    std::vector<BarSet> bars = {};
    bool areStacked = false;
    /// The share of its row that a bar, or a group of bars, takes.
    double barWidth = 0.7;

    QPointF place(double atX, double atY) const
    {
        return {plot.left() + x.share(atX) * plot.width(), plot.bottom() - y.share(atY) * plot.height()};
    }
};

/// The only use of Qt Charts, which is deprecated from Qt 6.10: to replace it, rewrite this one function.
void paintMarks(QPainter& painter, const Marks& marks);

} // namespace twstats
