#include "views/charts/plots/Marks.h"

#include <QBarSet>
#include <QChart>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QHorizontalBarSeries>
#include <QHorizontalStackedBarSeries>
#include <QLegend>
#include <QLineSeries>
#include <QScatterSeries>
#include <QValueAxis>

#include <algorithm>

namespace twstats {
namespace {

QAbstractSeries* barSeries(const Marks& marks)
{
    QAbstractBarSeries* series =
        marks.areStacked ? static_cast<QAbstractBarSeries*>(new QHorizontalStackedBarSeries) : new QHorizontalBarSeries;
    series->setBarWidth(marks.barWidth);
    // Qt Charts counts rows, and the bars within a row, from the bottom.
    QList<QBarSet*> sets;
    for (const Marks::BarSet& bars : marks.bars) {
        auto* set = new QBarSet({});
        set->append(QList<double>(bars.values.rbegin(), bars.values.rend()));
        set->setBrush(bars.colour);
        set->setPen(Qt::NoPen);
        sets.insert(marks.areStacked ? sets.size() : 0, set);
    }
    series->append(sets);
    return series;
}

} // namespace

void paintMarks(QPainter& painter, const Marks& marks)
{
    // Qt Charts clips to its plot area, which would halve a line or a dot on the edge, so that area is made larger.
    constexpr double bleed = 6;
    const QRectF area = marks.plot.adjusted(-bleed, -bleed, bleed, bleed);
    const QRectF local({0, 0}, area.size());
    QGraphicsScene scene;
    scene.setItemIndexMethod(QGraphicsScene::NoIndex);
    auto* chart = new QChart;
    chart->legend()->detachFromChart();
    chart->legend()->hide();
    chart->setBackgroundVisible(false);
    scene.addItem(chart);

    const auto addAxis = [&](Range range, double length, Qt::Alignment side) {
        auto* axis = new QValueAxis;
        const double extra = (range.high - range.low) * bleed / length;
        axis->setVisible(false);
        axis->setTickCount(2);
        axis->setRange(range.low - extra, range.high + extra);
        chart->addAxis(axis, side);
    };
    addAxis(marks.x, marks.plot.width(), Qt::AlignBottom);
    addAxis(marks.y, marks.plot.height(), Qt::AlignLeft);
    const auto add = [&](QAbstractSeries* series) {
        chart->addSeries(series);
        for (QAbstractAxis* axis : chart->axes())
            series->attachAxis(axis);
    };
    for (const Marks::Line& line : marks.lines) {
        auto* series = new QLineSeries;
        series->replace(line.points);
        series->setPen(line.pen);
        add(series);
    }
    for (const Marks::Dots& dots : marks.dots) {
        auto* series = new QScatterSeries;
        series->setMarkerSize(dots.size);
        series->setBrush(dots.colour);
        series->setPen(QPen(Qt::transparent));
        series->replace(dots.points);
        add(series);
    }
    if (!marks.bars.empty())
        add(barSeries(marks));

    chart->setGeometry(local);
    chart->setPlotArea(local);
    chart->layout()->activate();
    scene.render(&painter, area, local, Qt::IgnoreAspectRatio);
}

} // namespace twstats
