#pragma once

#include "models/chart/Chart.h"
#include "views/charts/ChartStyle.h"
#include "views/charts/plots/Marks.h"

namespace twstats {

/// The value axis at the left of a line chart or a scatter, with its grid and its unit.
class ValueAxis {
public:
    /// Leaves the room for both axes' labels out of `area`, and sets the marks' plot and y range.
    ValueAxis(const Chart& chart, size_t seriesCount, const QRectF& area, Marks& marks);
    void paint(QPainter& painter, const Marks& marks, const ChartStyle& style) const;

private:
    std::vector<Tick> m_ticks;
    Label m_title;
    QPointF m_titleAt;
};

/// Labels under the plot, kept within `area`. One that would touch its neighbour is left out.
void paintBottomTicks(QPainter& painter, const std::vector<Tick>& ticks, const Marks& marks, const QRectF& area,
                      const ChartStyle& style);

/// A hollow dot on each preliminary value.
void paintProvisional(QPainter& painter, const Chart& chart, size_t seriesCount, const Marks& marks,
                      const ChartStyle& style);

} // namespace twstats
