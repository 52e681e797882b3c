#include "views/charts/scales/Axes.h"

namespace twstats {
namespace {

constexpr int tickSize = 12;

QString axisTitle(const Chart& chart)
{
    QString unit = chart.unit.isPercent() ? QString() : chart.unit.text();
    if (chart.kind != ChartKind::Scatter || chart.measure.isEmpty())
        return unit;
    const bool namesUnit = unit.isEmpty() || chart.measure.text().contains(unit, Qt::CaseInsensitive);
    return namesUnit ? chart.measure.text() : Tr::tr("%1 (%2)").arg(chart.measure.text(), unit);
}

} // namespace

ValueAxis::ValueAxis(const Chart& chart, size_t seriesCount, const QRectF& area, Marks& marks)
    : m_title(axisTitle(chart), programFont(tickSize), area.width()), m_titleAt(area.topLeft())
{
    Range range = Range::of({});
    for (size_t index = 0; index < seriesCount; ++index)
        range = range.united(Range::of(chart.series[index].values));
    // Zero is shown unless that would flatten the figures into a thin band.
    if (range.low < 0.6 * range.high)
        range = range.united({0, 0});
    marks.plot = area.adjusted(0, m_title.size.height() + 10, -6, -24);
    m_ticks = valueTicks(range, std::clamp(int(marks.plot.height() / 34), 2, 8), chart.unit.suffix());
    marks.y = {m_ticks.front().value, m_ticks.back().value};
    double widest = 0;
    for (const Tick& tick : m_ticks)
        widest = std::max(widest, Label(tick.text, programFont(tickSize)).size.width());
    marks.plot.setLeft(area.left() + std::min(widest, area.width() / 3) + 9);
}

void ValueAxis::paint(QPainter& painter, const Marks& marks, const ChartStyle& style) const
{
    m_title.paint(painter, {m_titleAt, m_title.size}, style.muted);
    for (const Tick& tick : m_ticks) {
        const double y = std::floor(marks.place(0, tick.value).y()) + 0.5;
        painter.setPen(QPen(tick.value == 0 ? style.muted : style.grid, tick.value == 0 ? 0.7 : 1));
        painter.drawLine(QPointF(marks.plot.left(), y), QPointF(marks.plot.right(), y));
        Label(tick.text, programFont(tickSize))
            .paintAt(painter, {marks.plot.left() - 8, y}, style.muted, Qt::AlignRight);
    }
}

void paintBottomTicks(QPainter& painter, const std::vector<Tick>& ticks, const Marks& marks, const QRectF& area,
                      const ChartStyle& style)
{
    double free = area.left();
    for (const Tick& tick : ticks) {
        const Label label(tick.text, programFont(tickSize));
        const double x = marks.place(tick.value, 0).x();
        const double left =
            std::max(area.left(), std::min(x - label.size.width() / 2, area.right() - label.size.width()));
        painter.setPen(QPen(style.muted, 0.7));
        painter.drawLine(QPointF(x, marks.plot.bottom()), QPointF(x, marks.plot.bottom() + 4));
        if (left < free)
            continue;
        label.paintAt(painter, {left, marks.plot.bottom() + 15}, style.muted);
        free = left + label.size.width() + 8;
    }
}

void paintProvisional(QPainter& painter, const Chart& chart, size_t seriesCount, const Marks& marks,
                      const ChartStyle& style)
{
    constexpr size_t mostMarked = 2000;
    painter.setBrush(style.background);
    for (const ChartSeries& series : std::span(chart.series).first(seriesCount)) {
        painter.setPen(QPen(style.colour(series.colour), 1.5));
        for (const Row item : std::span(series.provisional).last(std::min(series.provisional.size(), mostMarked))) {
            if (!std::isnan(series.values[item]))
                painter.drawEllipse(marks.place(chart.xs[item], series.values[item]), 3.2, 3.2);
        }
    }
}

} // namespace twstats
