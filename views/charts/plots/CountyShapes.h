#pragma once

#include <QPainterPath>

#include <vector>

namespace twstats {

/// Taiwan with its outlying counties in frames at the left, laid out in `bounds`.
struct CountyShapes {
    /// In the order of counties().
    std::vector<QPainterPath> outlines;
    /// Each frame, with the index of its county.
    std::vector<std::pair<QRectF, size_t>> insets;
    QRectF bounds;
};

/// As large as fits in `area`, against its left edge.
CountyShapes countyShapes(const QRectF& area);

} // namespace twstats
