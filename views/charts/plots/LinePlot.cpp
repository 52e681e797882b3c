#include "views/charts/plots/Plot.h"
#include "views/charts/scales/Axes.h"
#include "views/charts/scales/Thinning.h"

#include <algorithm>
#include <numeric>

namespace twstats {
namespace {

class LinePlot : public Plot {
public:
    LinePlot(const Chart& chart, const ChartStyle& style, const QRectF& area) : Plot(chart, style, area)
    {
        makeEndLabels();
        m_axis.emplace(chart, m_seriesCount, m_area, m_marks);
        double widest = 0;
        for (const EndLabel& end : m_ends)
            widest = std::max(widest, end.label.size.width());
        m_marks.plot.setRight(std::max(m_marks.plot.left() + 20, m_area.right() - widest - leader));
        m_marks.x = {chart.xs.front(), chart.xs.back()};
        if (chart.xs.size() == 1)
            m_marks.x = {chart.xs.front() - 0.5, chart.xs.front() + 0.5};
        spreadEndLabels();

        constexpr size_t fewPoints = 30;
        for (size_t index = m_seriesCount; index-- > 0;) {
            const ChartSeries& series = chart.series[index];
            Marks::Dots dots{{}, style.colour(series.colour), 5};
            for (const QList<QPointF>& stretch :
                 thinnedLine(chart.xs, series.values, m_marks.x, int(m_marks.plot.width()))) {
                if (stretch.size() == 1 || chart.xs.size() <= fewPoints)
                    dots.points += stretch;
                if (stretch.size() > 1)
                    m_marks.lines.push_back({stretch, style.linePen(series.colour)});
            }
            if (!dots.points.isEmpty())
                m_marks.dots.push_back(dots);
        }
    }

    void paintContent(QPainter& painter) const override
    {
        m_axis->paint(painter, m_marks, m_style);
        paintBottomTicks(painter, timeTicks(m_marks.x, m_chart.periods.front(), m_chart.calendar, m_marks.plot.width()),
                         m_marks, m_area, m_style);
        paintMarks(painter, m_marks);
        paintEvents(painter);
        paintProvisional(painter, m_chart, m_seriesCount, m_marks, m_style);
        for (const EndLabel& end : m_ends) {
            const QPointF at(m_marks.plot.right() + leader, end.y);
            const QPointF point = m_marks.place(end.point.x(), end.point.y());
            if (std::abs(point.y() - at.y()) > 4 || point.x() < m_marks.plot.right() - 4) {
                painter.setPen(QPen(m_style.colour(end.colour), 0.6, Qt::DotLine));
                painter.drawPolyline(QPolygonF({point, {m_marks.plot.right() + 3, point.y()}, at - QPointF(3, 0)}));
            }
            end.label.paintAt(painter, at, m_style.labelColour(end.colour));
        }
    }

    QPointF mark(QPainter& painter, const Hit& hit) const override
    {
        const double x = m_marks.place(m_chart.xs[hit.item], 0).x();
        painter.setPen(QPen(m_style.muted, 1, Qt::DashLine));
        painter.drawLine(QPointF(x, m_marks.plot.top()), QPointF(x, m_marks.plot.bottom()));
        painter.setPen(QPen(m_style.background, 1));
        for (const ChartSeries& series : std::span(m_chart.series).first(m_seriesCount)) {
            painter.setBrush(m_style.colour(series.colour));
            if (!std::isnan(series.values[hit.item]))
                painter.drawEllipse(m_marks.place(m_chart.xs[hit.item], series.values[hit.item]), 4.5, 4.5);
        }
        return {x, m_marks.plot.top()};
    }

    std::optional<Hit> hitAt(QPointF point) const override
    {
        const std::vector<double>& xs = m_chart.xs;
        const double x =
            m_marks.x.low + (point.x() - m_marks.plot.left()) / m_marks.plot.width() * (m_marks.x.high - m_marks.x.low);
        Hit hit{std::min(size_t(std::ranges::lower_bound(xs, x) - xs.begin()), xs.size() - 1)};
        if (hit.item > 0 && x - xs[hit.item - 1] < xs[hit.item] - x)
            --hit.item;
        const auto distance = [&](size_t series) {
            return std::abs(m_marks.place(0, m_chart.series[series].values[hit.item]).y() - point.y());
        };
        for (size_t series = 1; series < m_seriesCount; ++series)
            hit.series =
                distance(series) < distance(hit.series) || std::isnan(distance(hit.series)) ? series : hit.series;
        return hit;
    }

private:
    static constexpr double leader = 14;

    struct EndLabel {
        Label label;
        QPointF point;
        int colour;
        double y = 0;
    };

    /// A ring on the line's last point up to each event, with the word for it above unless another word is there.
    void paintEvents(QPainter& painter) const
    {
        QList<QRectF> taken;
        for (const ChartEvent& event : m_chart.events) {
            const ChartSeries& series = m_chart.series[event.series];
            std::optional<QPointF> point;
            for (size_t item = 0; item < m_chart.xs.size(); ++item) {
                if (m_chart.xs[item] <= event.period.position() && !std::isnan(series.values[item]))
                    point = m_marks.place(m_chart.xs[item], series.values[item]);
            }
            if (!point || event.series >= m_seriesCount)
                continue;
            painter.setPen(QPen(m_style.colour(series.colour), 1.5));
            painter.setBrush(m_style.background);
            painter.drawEllipse(*point, 4.5, 4.5);
            const Label label(event.word.text(), programFont(11), m_marks.plot.width() / 3);
            QRectF box({0, 0}, label.size);
            const double room = label.size.height() / 2 + 6;
            box.moveCenter(*point + QPointF(0, point->y() - 2 * room < m_marks.plot.top() ? room : -room));
            box.moveLeft(std::max(m_marks.plot.left(), std::min(box.left(), m_marks.plot.right() - box.width())));
            if (std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(box); }))
                continue;
            taken << box;
            label.paintAt(painter, {box.left(), box.center().y()}, m_style.labelColour(series.colour));
        }
    }

    /// At the largest size at which all fit, or as many as fit at the smallest.
    void makeEndLabels()
    {
        const double room = m_area.height() - 44;
        for (const auto& [size, share] : {std::pair(13, 0.26), std::pair(11, 0.34), std::pair(10, 0.45)}) {
            m_ends.clear();
            double height = 0;
            for (m_seriesCount = 0; m_seriesCount < m_chart.series.size(); ++m_seriesCount) {
                const ChartSeries& series = m_chart.series[m_seriesCount];
                const auto last = std::find_if(series.values.rbegin(), series.values.rend(),
                                               [](double value) { return !std::isnan(value); });
                if (last == series.values.rend())
                    continue;
                // A long name on the only line would cost the chart a quarter of its width.
                const bool isNamed = series.name != m_chart.measure || series.name.english.size() < 20;
                const size_t item = size_t(series.values.rend() - last) - 1;
                QString value = m_chart.shownValue(*last);
                if (item + 1 < m_chart.periods.size())
                    value = Tr::tr("%1 (%2)").arg(value, m_chart.periods[item].text(m_chart.calendar));
                const Label label((isNamed ? series.name.text() + "\u2002" : QString()) + value,
                                  programFont(size, true), m_area.width() * share);
                height += label.size.height();
                if (height > room && !m_ends.empty())
                    break;
                m_ends.push_back({label, {m_chart.xs[item], *last}, series.colour});
            }
            if (m_seriesCount == m_chart.series.size())
                return;
        }
        addRemark(
            (m_chart.hasLargestFirst ? Tr::tr("The largest %L1 of %L2 series") : Tr::tr("The first %L1 of %L2 series"))
                .arg(m_seriesCount)
                .arg(m_chart.series.size()));
    }

    /// Pushes labels down off one another, and then back up from the bottom edge.
    void spreadEndLabels()
    {
        std::ranges::stable_sort(m_ends, std::greater(), [](const EndLabel& end) { return end.point.y(); });
        double edge = m_area.top();
        for (EndLabel& end : m_ends) {
            end.y = std::max(m_marks.place(0, end.point.y()).y(), edge + end.label.size.height() / 2);
            edge = end.y + end.label.size.height() / 2;
        }
        edge = m_marks.plot.bottom() + 6;
        for (auto end = m_ends.rbegin(); end != m_ends.rend(); ++end) {
            end->y = std::min(end->y, edge - end->label.size.height() / 2);
            edge = end->y - end->label.size.height() / 2;
        }
    }

    Marks m_marks;
    std::optional<ValueAxis> m_axis;
    std::vector<EndLabel> m_ends;
};

} // namespace

std::unique_ptr<Plot> makeLinePlot(const Chart& chart, const ChartStyle& style, const QRectF& area)
{
    return std::make_unique<LinePlot>(chart, style, area);
}

} // namespace twstats
