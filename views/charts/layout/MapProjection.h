#pragma once

#include "models/geo/Regions.h"

#include <QPainterPath>
#include <QTransform>

namespace twstats {

/// Puts the outlines of resources/map into a rectangle: the country with its outlying islands in frames, or one county.
class MapProjection {
public:
    struct Window {
        /// Null for the main one.
        const Region* inset;
        QRectF degrees;
        QRectF frame;
    };

    /// As large as fits in `area`, and in the middle of it. `county` may be null.
    MapProjection(const Region* county, const QRectF& area);
    /// Its width over its height.
    static double shapeOf(const Region* county);

    const std::vector<Window>& windows() const { return m_windows; }
    QPainterPath outlineOf(const Region& region) const;

private:
    std::vector<Window> m_windows;
};

} // namespace twstats
