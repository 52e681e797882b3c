#pragma once

#include "models/chart/Chart.h"
#include "views/charts/ChartStyle.h"

#include <memory>

namespace twstats {

/// A chart laid out in a rectangle. The window and every file format paint through it.
/// It refers to its Chart, which must outlive it.
class Plot {
public:
    struct Hit {
        size_t item = 0;
        size_t series = 0;
        bool operator==(const Hit&) const = default;
    };

    /// Where not everything fits, it shows what does, whole, and says so.
    static std::unique_ptr<Plot> make(const Chart& chart, const ChartStyle& style, const QRectF& area);
    virtual ~Plot() = default;

    void paint(QPainter& painter) const;
    /// Sets an item off, as hovered or selected. Returns the point that a read-out should stand beside.
    virtual QPointF mark(QPainter& /*painter*/, const Hit& /*hit*/) const { return {}; }
    virtual std::optional<Hit> hitAt(QPointF /*point*/) const { return {}; }
    /// How many of the chart's series are drawn.
    size_t seriesCount() const { return m_seriesCount; }

protected:
    Plot(const Chart& chart, ChartStyle style, const QRectF& area);
    virtual void paintContent(QPainter& painter) const = 0;

    /// Takes a line off the bottom of m_area for the text.
    void addRemark(const QString& text);
    /// Takes the key to the series' colours off the top of m_area, if there are several.
    void addLegend();

    const Chart& m_chart;
    ChartStyle m_style;
    QRectF m_area;
    size_t m_seriesCount;

private:
    struct Placed {
        Label label;
        QPointF at;
        QColor swatch;
    };
    std::vector<Placed> m_texts;
};

std::unique_ptr<Plot> makeLinePlot(const Chart& chart, const ChartStyle& style, const QRectF& area);
std::unique_ptr<Plot> makeBarPlot(const Chart& chart, const ChartStyle& style, const QRectF& area);
std::unique_ptr<Plot> makeScatterPlot(const Chart& chart, const ChartStyle& style, const QRectF& area);
std::unique_ptr<Plot> makeMapPlot(const Chart& chart, const ChartStyle& style, const QRectF& area);

} // namespace twstats
