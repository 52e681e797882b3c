#include "views/charts/Marks.h"

#include <QAreaSeries>
#include <QChart>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QLineSeries>
#include <QPainter>
#include <QScatterSeries>
#include <QValueAxis>

namespace twstats {
namespace {

/// Each series that is added makes a chart revisit all the others.
constexpr size_t mostSeriesInChart = 40;

/// Its axes map a series' values straight onto the picture, so the geometry that was laid out is what is drawn.
class SeriesPainter {
public:
    SeriesPainter(QPainter& painter, const QRectF& bounds) : m_painter(painter), m_bounds(bounds) {}

    void add(QAbstractSeries* series)
    {
        m_waiting.push_back(series);
        if (m_waiting.size() == mostSeriesInChart)
            flush();
    }

    void flush()
    {
        if (m_waiting.empty())
            return;
        const QRectF local({0, 0}, m_bounds.size());
        QGraphicsScene scene;
        scene.setItemIndexMethod(QGraphicsScene::NoIndex);
        auto* chart = new QChart;
        chart->legend()->detachFromChart();
        chart->legend()->hide();
        chart->setBackgroundVisible(false);
        scene.addItem(chart);
        const auto addAxis = [chart](double low, double high, Qt::Alignment side) {
            auto* axis = new QValueAxis;
            axis->setVisible(false);
            axis->setTickCount(2);
            axis->setRange(low, high);
            chart->addAxis(axis, side);
        };
        addAxis(m_bounds.left(), m_bounds.right(), Qt::AlignBottom);
        addAxis(-m_bounds.bottom(), -m_bounds.top(), Qt::AlignLeft);
        for (QAbstractSeries* series : std::exchange(m_waiting, {})) {
            chart->addSeries(series);
            for (QAbstractAxis* axis : chart->axes())
                series->attachAxis(axis);
        }
        chart->setGeometry(local);
        chart->setPlotArea(local);
        chart->layout()->activate();
        scene.render(&m_painter, m_bounds, local, Qt::IgnoreAspectRatio);
    }

private:
    QPainter& m_painter;
    QRectF m_bounds;
    std::vector<QAbstractSeries*> m_waiting;
};

/// A chart's y runs up, and a picture's down.
template <class Series>
Series* seriesOf(const QPolygonF& points, QObject* parent = nullptr)
{
    auto* series = new Series(parent);
    series->replace(QTransform::fromScale(1, -1).map(points));
    return series;
}

QAreaSeries* areaSeries(const Marks::Area& area)
{
    auto* series = new QAreaSeries;
    series->setUpperSeries(seriesOf<QLineSeries>(area.upper, series));
    series->setLowerSeries(seriesOf<QLineSeries>(area.lower, series));
    series->setBrush(area.colour);
    series->setPen(Qt::NoPen);
    return series;
}

/// Qt's bar series work out their own geometry, so a bar is an area. Bars that touch are one, with no seam.
std::vector<Marks::Area> areasOf(const std::vector<Marks::Bar>& bars)
{
    std::vector<Marks::Area> areas;
    for (const auto& [box, colour] : bars) {
        constexpr double touching = 0.01;
        if (areas.empty() || areas.back().colour != colour ||
            std::abs(areas.back().upper.back().x() - box.left()) > touching)
            areas.push_back({{}, {}, colour});
        areas.back().upper << box.topLeft() << box.topRight();
        areas.back().lower << box.bottomLeft() << box.bottomRight();
    }
    return areas;
}

} // namespace

QPicture recordMarks(const Marks& marks, const QRectF& bounds, Medium medium)
{
    QPicture picture;
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    constexpr double bleed = 8;
    SeriesPainter charts(painter, bounds.adjusted(-bleed, -bleed, bleed, bleed));
    for (const std::vector<Marks::Area>& areas : {marks.areas, areasOf(marks.bars)}) {
        for (const Marks::Area& area : areas)
            charts.add(areaSeries(area));
    }
    for (const Marks::Line& line : marks.lines) {
        auto* series = seriesOf<QLineSeries>(line.points);
        // Qt Charts draws a solid line as separate segments, which is quick. One endless dash makes it a single path,
        // which a designer can pick up in SVG or PDF.
        QPen pen = line.pen;
        if (constexpr double endless = 1e5; medium == Medium::File && pen.style() == Qt::SolidLine && pen.widthF() > 0)
            pen.setDashPattern({endless, 1});
        series->setPen(pen);
        charts.add(series);
    }
    for (const Marks::Dots& dots : marks.dots) {
        auto* series = seriesOf<QScatterSeries>(dots.points);
        series->setMarkerSize(dots.size);
        series->setBrush(dots.colour);
        series->setPen(QPen(Qt::transparent));
        charts.add(series);
    }
    charts.flush();
    painter.end();
    return picture;
}

} // namespace twstats
