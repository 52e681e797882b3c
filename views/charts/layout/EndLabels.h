#pragma once

#include "views/charts/layout/Plane.h"

namespace twstats {

/// The names and latest values at the right of lines and areas, in place of a legend.
class EndLabels {
public:
    enum class Words { NameAndValue, Value };

    EndLabels() = default;
    /// At the largest size at which the first `count` layers fit, or as many as fit at the smallest.
    EndLabels(const Panel& panel, size_t count, const QRectF& area, Words words);

    size_t layerCount() const { return m_layerCount; }
    double width() const;
    void place(const Canvas& canvas, const Plane& plane, const QRectF& area);

private:
    struct End {
        Label label;
        size_t layer;
        size_t item;
        QPointF point = {};
        double y = 0;
    };
    std::vector<End> m_ends;
    size_t m_layerCount = 0;
};

} // namespace twstats
