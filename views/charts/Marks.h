#pragma once

#include <QPen>
#include <QPicture>
#include <QPolygonF>
#include <vector>

namespace twstats {

/// The data's own ink, in the coordinates of the picture. Each list is drawn over the one before.
struct Marks {
    struct Area {
        QPolygonF upper;
        QPolygonF lower;
        QColor colour;
    };
    std::vector<Area> areas;

    struct Bar {
        QRectF box;
        QColor colour;
    };
    std::vector<Bar> bars;

    struct Line {
        QPolygonF points;
        QPen pen;
    };
    std::vector<Line> lines;

    struct Dots {
        QPolygonF points;
        QColor colour;
        double size;
    };
    std::vector<Dots> dots;
};

enum class Medium { Screen, File };

/// The only use of Qt Charts, which is deprecated from Qt 6.10: to replace it, rewrite this one function.
/// Qt Charts needs the UI thread; the picture can then be played on any.
QPicture recordMarks(const Marks& marks, const QRectF& bounds, Medium medium);

} // namespace twstats
