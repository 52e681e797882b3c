#pragma once

#include "views/charts/ChartStyle.h"
#include "views/charts/Scene.h"

namespace twstats {

// Which side of a text lies at its point.
constexpr Qt::Alignment topLeft = Qt::AlignTop | Qt::AlignLeft;
constexpr Qt::Alignment topMiddle = Qt::AlignTop | Qt::AlignHCenter;
constexpr Qt::Alignment topRight = Qt::AlignTop | Qt::AlignRight;
constexpr Qt::Alignment middleLeft = Qt::AlignVCenter | Qt::AlignLeft;
constexpr Qt::Alignment middleRight = Qt::AlignVCenter | Qt::AlignRight;

/// A scene that is being laid out, with the parts that every kind of panel has. "Take" leaves less of `area`.
struct Canvas {
    Scene& scene;
    ChartStyle style;

    void takeHeading(QRectF& area, const Label& label, const QColor& colour) const;
    void takeRemark(QRectF& area, const QString& text) const;
    /// The key to the layers' colours, if there are several. Returns how many had room in it.
    size_t takeLegend(QRectF& area, const Panel& panel) const;
    /// The key to the panel's classes.
    void takeColourKey(QRectF& area, const Panel& panel) const;

    /// Labels under `plot` for an axis that runs across it.
    void addBottomTicks(const Axis& axis, const QRectF& plot) const;
    /// Upright grid lines at its ticks.
    void addUprightGrid(const Axis& axis, const QRectF& plot) const;
    /// The user's reference lines, for an axis that runs across `plot` or up it.
    void addReferenceLines(const Axis& axis, const Scale& scale, const QRectF& plot, Qt::Orientation axisRuns) const;
};

/// What a panel is told by the chart that it is part of.
struct PanelSetting {
    /// One of many small multiples, whose title and legend the chart has seen to.
    bool isSmall = false;
    /// Others stand above or beside it, so it names its own measure.
    bool hasNeighbours = false;
    /// The values of all panels with its scale.
    std::optional<Range> sharedValues = {};
    /// Where its plot must begin and end to line up with its neighbours.
    std::optional<Range> sides = {};
};

/// Of the first `count` layers on one scale: the ends of their stacks, and on a log axis only those above zero.
Range valuesOf(const Panel& panel, size_t scale, size_t count);
/// Where a value's bar or area begins and ends.
Range extentOf(const Panel& panel, size_t layer, size_t item);

// One for each shape of panel.
Probe layOutPlane(const Canvas& canvas, const Panel& panel, QRectF area, const PanelSetting& setting);
Probe layOutBars(const Canvas& canvas, const Panel& panel, QRectF area, const PanelSetting& setting);
Probe layOutDumbbells(const Canvas& canvas, const Panel& panel, QRectF area);
Probe layOutPyramid(const Canvas& canvas, const Panel& panel, QRectF area);
Probe layOutMap(const Canvas& canvas, const Panel& panel, QRectF area);
Probe layOutTiles(const Canvas& canvas, const Panel& panel, QRectF area);

} // namespace twstats
