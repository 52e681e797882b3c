#include "views/charts/plots/Plot.h"
#include "views/charts/scales/Axes.h"

#include <algorithm>

namespace twstats {
namespace {

class ScatterPlot : public Plot {
public:
    ScatterPlot(const Chart& chart, const ChartStyle& style, const QRectF& area)
        : Plot(chart, style, area), m_xName(chart.xName.text(), programFont(12), area.width())
    {
        addLegend();
        const bool isCrowded = chart.xs.size() * m_seriesCount > mostDots;
        if (isCrowded)
            addRemark(Tr::tr("Points that overlap are drawn as one."));
        m_axis.emplace(chart, m_seriesCount, m_area.adjusted(0, 0, 0, -m_xName.size.height()), m_marks);
        m_ticks = valueTicks(Range::of(chart.xs), std::clamp(int(m_marks.plot.width() / 90), 2, 10));
        m_marks.x = {m_ticks.front().value, m_ticks.back().value};
        // Cells grow until the dots are few enough to draw quickly; an outlier always has a cell to itself.
        for (double cell = isCrowded ? 3 : 0; !pickDots(cell);)
            cell *= 1.6;
        const double size = m_dots.size() > 500 ? std::max(5.0, m_cell * 1.3) : 8;
        for (size_t series = 0; series < m_seriesCount; ++series) {
            QColor colour = style.colour(chart.series[series].colour);
            colour.setAlpha(185);
            m_marks.dots.push_back({{}, colour, size});
        }
        for (const Hit& dot : m_dots)
            m_marks.dots[dot.series].points << QPointF(chart.xs[dot.item], chart.series[dot.series].values[dot.item]);
    }

    void paintContent(QPainter& painter) const override
    {
        m_axis->paint(painter, m_marks, m_style);
        paintBottomTicks(painter, m_ticks, m_marks, m_area, m_style);
        m_xName.paint(painter, {m_area.left(), m_area.bottom() - m_xName.size.height(), m_area.width(), 0},
                      m_style.muted, Qt::AlignRight);
        paintMarks(painter, m_marks);
        paintProvisional(painter, m_chart, m_seriesCount, m_marks, m_style);
        if (m_seriesCount == 1 && m_dots.size() <= 40)
            paintNames(painter);
    }

    QPointF mark(QPainter& painter, const Hit& hit) const override
    {
        if (std::isnan(m_chart.series[hit.series].values[hit.item]))
            return {};
        painter.setPen(QPen(m_style.text, 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(place(hit), 6, 6);
        return place(hit);
    }

    std::optional<Hit> hitAt(QPointF point) const override
    {
        const auto distance = [&](const Hit& dot) { return QLineF(place(dot), point).length(); };
        const auto nearest = std::ranges::min_element(m_dots, {}, distance);
        return nearest != m_dots.end() && distance(*nearest) < 24 ? std::optional(*nearest) : std::nullopt;
    }

private:
    static constexpr size_t mostDots = 3000;

    QPointF place(const Hit& dot) const
    {
        return m_marks.place(m_chart.xs[dot.item], m_chart.series[dot.series].values[dot.item]);
    }

    /// One dot for each cell of the plot that has any, or every dot if `cell` is 0. False if they are too many.
    bool pickDots(double cell)
    {
        m_cell = cell;
        m_dots.clear();
        const size_t columns = cell > 0 ? size_t(m_marks.plot.width() / cell) + 1 : 0;
        const size_t rows = cell > 0 ? size_t(std::abs(m_marks.plot.height()) / cell) + 1 : 0;
        const double perX = double(columns - 1) / (m_marks.x.high - m_marks.x.low);
        const double perY = double(rows - 1) / (m_marks.y.high - m_marks.y.low);
        for (size_t series = 0; series < m_seriesCount; ++series) {
            std::vector<uint8_t> taken(columns * rows);
            const std::vector<double>& values = m_chart.series[series].values;
            for (size_t item = 0; item < values.size() && m_dots.size() <= mostDots; ++item) {
                if (!(std::abs(values[item]) < 1e300 && std::abs(m_chart.xs[item]) < 1e300))
                    continue;
                const auto indexOf = [&] {
                    return size_t((values[item] - m_marks.y.low) * perY) * columns +
                           size_t((m_chart.xs[item] - m_marks.x.low) * perX);
                };
                if (cell == 0 || std::exchange(taken[indexOf()], 1) == 0)
                    m_dots.push_back({item, series});
            }
        }
        return m_dots.size() <= mostDots;
    }

    /// Names the points whose names touch no other name and no other point.
    void paintNames(QPainter& painter) const
    {
        std::vector<QRectF> taken;
        taken.reserve(m_dots.size());
        for (const Hit& dot : m_dots)
            taken.emplace_back(place(dot) - QPointF(4, 4), QSizeF(8, 8));
        for (const Hit& dot : m_dots) {
            const Label label(m_chart.label(dot.item), programFont(11), 200);
            for (const double dx : {7.0, -7 - label.size.width()}) {
                const QRectF box(place(dot) + QPointF(dx, -label.size.height() / 2), label.size);
                if (m_marks.plot.contains(box) &&
                    std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(box); })) {
                    label.paint(painter, box, m_style.text);
                    taken.push_back(box);
                    break;
                }
            }
        }
    }

    Label m_xName;
    Marks m_marks;
    std::optional<ValueAxis> m_axis;
    std::vector<Tick> m_ticks;
    std::vector<Hit> m_dots;
    double m_cell = 0;
};

} // namespace

std::unique_ptr<Plot> makeScatterPlot(const Chart& chart, const ChartStyle& style, const QRectF& area)
{
    return std::make_unique<ScatterPlot>(chart, style, area);
}

} // namespace twstats
