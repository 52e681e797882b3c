#include "views/charts/plots/Marks.h"
#include "views/charts/plots/Plot.h"

#include <algorithm>

namespace twstats {
namespace {

class BarPlot : public Plot {
public:
    BarPlot(const Chart& chart, const ChartStyle& style, const QRectF& area)
        : Plot(chart, style, area), m_isStacked(chart.kind != ChartKind::Bars)
    {
        addLegend();
        fitRows();
        m_marks.areStacked = m_isStacked;
        m_marks.barWidth = barsInRow() > 1 ? 0.84 : 0.7;
        m_marks.y = {-0.5, double(m_names.size()) - 0.5};
        for (size_t series = 0; series < m_seriesCount; ++series) {
            Marks::BarSet& bars =
                m_marks.bars.emplace_back(Marks::BarSet{{}, style.colour(chart.series[series].colour)});
            for (size_t item = 0; item < m_names.size(); ++item)
                bars.values << (std::isnan(value(item, series)) ? 0 : value(item, series));
        }
        if (m_seriesCount == 1 && chart.series.front().colour == 0)
            m_marks.bars.front().colour = QColor(style.isDark ? 0x3D8BC4 : 0x4A96CF);
        scaleValues();
    }

    void paintContent(QPainter& painter) const override
    {
        paintMarks(painter, m_marks);
        const double zero = m_marks.place(0, 0).x();
        if (m_marks.x.low < 0) {
            painter.setPen(QPen(m_style.muted, 0.7));
            painter.drawLine(QPointF(zero, m_marks.plot.top()), QPointF(zero, m_marks.plot.bottom()));
        }
        for (size_t item = 0; item < m_names.size(); ++item) {
            m_names[item].paintAt(painter, {m_namesRight, rowRect(item).center().y()}, m_style.text, Qt::AlignRight);
            for (size_t series = 0; series < m_seriesCount; ++series)
                paintValue(painter, item, series);
            if (m_isStacked) {
                const QPointF end(m_marks.place(extent(item).high, 0).x() + gap, rowRect(item).center().y());
                Label(wholeText(item), m_valueFont).paintAt(painter, end, m_style.muted);
            }
        }
    }

    QPointF mark(QPainter& painter, const Hit& hit) const override
    {
        if (hit.item >= m_names.size())
            return {};
        for (size_t series = 0; series < m_seriesCount; ++series)
            painter.fillRect(barRect(hit.item, series),
                             m_style.isDark ? QColor(255, 255, 255, 90) : QColor(0, 30, 70, m_isStacked ? 70 : 130));
        return {barRect(hit.item, hit.series).right(), rowRect(hit.item).bottom()};
    }

    std::optional<Hit> hitAt(QPointF point) const override
    {
        const double row = (point.y() - m_marks.plot.top()) / m_rowHeight;
        if (row < 0 || row >= double(m_names.size()))
            return {};
        Hit hit{size_t(row)};
        for (size_t series = 0; series < m_seriesCount; ++series)
            hit.series = barRect(hit.item, series).contains(point) ? series : hit.series;
        return hit;
    }

private:
    static constexpr double gap = 6;

    double value(size_t item, size_t series) const { return m_chart.series[series].values[item]; }
    size_t barsInRow() const { return m_isStacked ? 1 : m_seriesCount; }

    QString valueText(size_t item, size_t series) const
    {
        const bool isProvisional = std::ranges::binary_search(m_chart.series[series].provisional, Row(item));
        return m_chart.shownValue(value(item, series)) + (isProvisional ? "*" : "");
    }

    QString wholeText(size_t item) const
    {
        double whole = 0;
        for (const ChartSeries& series : m_chart.series)
            whole += series.values[item];
        if (m_chart.kind == ChartKind::Percent)
            return std::isnan(whole) ? m_chart.shownValue(whole) : QString();
        return std::isnan(whole) ? Tr::tr("incomplete") : m_chart.shownValue(whole);
    }

    /// How far the row's bars reach on each side of zero, counting the first `count` series.
    Range extent(size_t item, size_t count = -1) const
    {
        Range range{0, 0};
        for (size_t series = 0; series < std::min(count, m_seriesCount); ++series) {
            const double own = value(item, series);
            if (!std::isnan(own))
                range = m_isStacked ? Range{range.low + std::min(own, 0.0), range.high + std::max(own, 0.0)}
                                    : range.united({own, own});
        }
        return range;
    }

    /// Takes the largest type at which all rows fit, or as many rows as fit at the smallest.
    void fitRows()
    {
        const size_t available = m_chart.series.front().values.size();
        double needed = 0;
        for (const int size : {13, 12, 11}) {
            m_names.clear();
            m_valueFont = programFont(barsInRow() > 1 ? 11 : size);
            needed = barsInRow() > 1 ? 14.0 * double(barsInRow()) : 0;
            const double room = m_area.height() - (size == 11 || available < m_chart.itemCount ? 19 : 0);
            for (size_t item = 0; item < available; ++item) {
                const Label name(m_chart.label(item), programFont(size), m_area.width() * 0.45);
                const double height = std::max(needed, name.size.height() + 1);
                if (height * double(item + 1) > room && item > 0)
                    break;
                needed = height;
                m_names.push_back(name);
            }
            if (m_names.size() == available)
                break;
        }
        if (m_names.size() < m_chart.itemCount)
            addRemark((m_chart.isRanked ? Tr::tr("Top %L1 of %L2") : Tr::tr("The first %L1 of %L2"))
                          .arg(m_names.size())
                          .arg(m_chart.itemCount));
        m_rowHeight =
            std::min(m_area.height() / double(m_names.size()), std::max(needed, 24.0 + 22.0 * double(barsInRow())));
    }

    /// Bars start at zero, and leave room for the values at their ends.
    void scaleValues()
    {
        double namesWidth = 0;
        Range range{0, 0};
        std::array<double, 2> margins{};
        for (size_t item = 0; item < m_names.size(); ++item) {
            namesWidth = std::max(namesWidth, m_names[item].size.width());
            range = range.united(extent(item));
            for (size_t series = 0; series < barsInRow(); ++series) {
                double& margin = margins[!m_isStacked && value(item, series) < 0 ? 0 : 1];
                margin = std::max(
                    margin,
                    Label(m_isStacked ? wholeText(item) : valueText(item, series), m_valueFont).size.width() + gap);
            }
        }
        m_namesRight = m_area.left() + namesWidth;
        const double left = m_namesRight + 10 + margins[0];
        m_marks.plot = {left, m_area.top(), std::max(10.0, m_area.right() - margins[1] - left),
                        m_rowHeight * double(m_names.size())};
        m_marks.x = range.low == range.high ? Range() : range;
    }

    QRectF rowRect(size_t item) const
    {
        return {m_marks.plot.left(), m_marks.plot.top() + m_rowHeight * double(item), m_marks.plot.width(),
                m_rowHeight};
    }

    QRectF barRect(size_t item, size_t series) const
    {
        const double own = std::isnan(value(item, series)) ? 0 : value(item, series);
        const double start = !m_isStacked ? 0 : own < 0 ? extent(item, series).low : extent(item, series).high;
        const double height = m_rowHeight * m_marks.barWidth / double(barsInRow());
        const double top = rowRect(item).center().y() - m_rowHeight * m_marks.barWidth / 2 +
                           (m_isStacked ? 0 : height * double(series));
        return QRectF(QPointF(m_marks.place(start, 0).x(), top),
                      QPointF(m_marks.place(start + own, 0).x(), top + height))
            .normalized();
    }

    void paintValue(QPainter& painter, size_t item, size_t series) const
    {
        const Label label(valueText(item, series), m_valueFont);
        const QRectF bar = barRect(item, series);
        if (m_isStacked) {
            const bool isPale = qGray(m_marks.bars[series].colour.rgb()) > 140;
            if (label.size.width() + gap < bar.width() && m_valueFont.pixelSize() <= bar.height() + 1)
                label.paintAt(painter, bar.center(), isPale ? Qt::black : Qt::white, Qt::AlignHCenter);
        } else if (value(item, series) < 0) {
            label.paintAt(painter, {bar.left() - gap, bar.center().y()}, m_style.muted, Qt::AlignRight);
        } else {
            label.paintAt(painter, {bar.right() + gap, bar.center().y()}, m_style.muted);
        }
    }

    bool m_isStacked;
    Marks m_marks;
    std::vector<Label> m_names;
    QFont m_valueFont;
    double m_rowHeight = 1;
    double m_namesRight = 0;
};

} // namespace

std::unique_ptr<Plot> makeBarPlot(const Chart& chart, const ChartStyle& style, const QRectF& area)
{
    return std::make_unique<BarPlot>(chart, style, area);
}

} // namespace twstats
