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
            for (size_t row = 0; row < m_names.size(); ++row)
                bars.values << (std::isnan(value(row, series)) ? 0 : value(row, series));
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
        for (size_t row = 0; row < m_names.size(); ++row) {
            if (row % m_labelStep == 0)
                m_names[row].paintAt(painter, {m_namesRight, rowRect(row).center().y()}, m_style.text, Qt::AlignRight);
            if (!hasRoomForValue(row))
                continue;
            for (size_t series = 0; series < m_seriesCount; ++series)
                paintValue(painter, row, series);
            if (m_isStacked) {
                const QPointF end(m_marks.place(extent(row).high, 0).x() + gap, rowRect(row).center().y());
                Label(wholeText(row), m_valueFont).paintAt(painter, end, m_style.muted);
            }
        }
    }

    QPointF mark(QPainter& painter, const Hit& hit) const override
    {
        const auto row = size_t(std::ranges::find(m_items, hit.item) - m_items.begin());
        if (row == m_items.size())
            return {};
        for (size_t series = 0; series < m_seriesCount; ++series)
            painter.fillRect(barRect(row, series),
                             m_style.isDark ? QColor(255, 255, 255, 90) : QColor(0, 30, 70, m_isStacked ? 70 : 130));
        return {barRect(row, hit.series).right(), rowRect(row).bottom()};
    }

    std::optional<Hit> hitAt(QPointF point) const override
    {
        const double row = (point.y() - m_marks.plot.top()) / m_rowHeight;
        if (row < 0 || row >= double(m_names.size()))
            return {};
        Hit hit{m_items[size_t(row)]};
        for (size_t series = 0; series < m_seriesCount; ++series)
            hit.series = barRect(size_t(row), series).contains(point) ? series : hit.series;
        return hit;
    }

private:
    static constexpr double gap = 6;

    double value(size_t row, size_t series) const { return m_chart.series[series].values[m_items[row]]; }
    size_t barsInRow() const { return m_isStacked ? 1 : m_seriesCount; }

    /// Among thin rows, only a bar that stands out from its neighbours has.
    bool hasRoomForValue(size_t row) const
    {
        const auto reachOf = [&](size_t one) { return std::pair(extent(one).high - extent(one).low, one); };
        for (size_t other = row - std::min(row, m_labelStep - 1); other < std::min(row + m_labelStep, m_names.size());
             ++other) {
            if (reachOf(other) > reachOf(row))
                return false;
        }
        return true;
    }

    QString valueText(size_t row, size_t series) const
    {
        const bool isProvisional = std::ranges::binary_search(m_chart.series[series].provisional, m_items[row]);
        return m_chart.shownValue(value(row, series)) + (isProvisional ? "*" : "");
    }

    QString wholeText(size_t row) const
    {
        double whole = 0;
        for (const ChartSeries& series : m_chart.series)
            whole += series.values[m_items[row]];
        if (m_chart.kind == ChartKind::Percent)
            return std::isnan(whole) ? m_chart.shownValue(whole) : QString();
        return std::isnan(whole) ? Tr::tr("incomplete") : m_chart.shownValue(whole);
    }

    /// How far the row's bars reach on each side of zero, counting the first `count` series.
    Range extent(size_t row, size_t count = -1) const
    {
        Range range{0, 0};
        for (size_t series = 0; series < std::min(count, m_seriesCount); ++series) {
            const double own = value(row, series);
            if (!std::isnan(own))
                range = m_isStacked ? Range{range.low + std::min(own, 0.0), range.high + std::max(own, 0.0)}
                                    : range.united({own, own});
        }
        return range;
    }

    /// The chart's items for so many rows: all in their order, else the top of the ranking and its far end.
    Rows itemsFor(size_t rows) const
    {
        if (rows == m_chart.series.front().values.size())
            return firstRows(rows);
        Rows items(m_chart.ranking.begin(), m_chart.ranking.begin() + qsizetype(rows - farRows(rows)));
        items.insert(items.end(), m_chart.ranking.end() - qsizetype(farRows(rows)), m_chart.ranking.end());
        return items;
    }

    size_t farRows(size_t rows) const
    {
        const size_t nearEnd = m_chart.ranking.size() - m_chart.farEnd;
        return std::min(m_chart.farEnd, rows - std::min(nearEnd, rows - rows / 2));
    }

    /// Takes the largest type at which all rows fit, or as many rows as fit at the smallest.
    void fitRows()
    {
        const size_t available = m_chart.series.front().values.size();
        size_t rows = available;
        double needed = 0;
        std::vector<Label> names;
        for (const int size : {13, 12, 11}) {
            names.clear();
            m_valueFont = programFont(barsInRow() > 1 ? 11 : size);
            needed = barsInRow() > 1 ? 14.0 * double(barsInRow()) : 0;
            const double room = m_area.height() - (size == 11 || available < m_chart.itemCount ? 19 : 0);
            for (size_t item = 0; item < available; ++item)
                names.emplace_back(m_chart.label(item), programFont(size), m_area.width() * 0.45);
            const auto heightOf = [&](size_t count) {
                double height = needed;
                for (const Row item : itemsFor(count))
                    height = std::max(height, names[item].size.height() + 1);
                return height;
            };
            rows = available;
            while (rows > 1 && !m_chart.hasOrderedLabels && heightOf(rows) * double(rows) > room)
                --rows;
            needed = heightOf(rows);
            if (needed * double(available) <= room)
                break;
        }
        m_items = itemsFor(rows);
        for (const Row item : m_items)
            m_names.push_back(names[item]);
        if (const size_t far = farRows(rows); rows < m_chart.itemCount)
            addRemark(far > 0 ? Tr::tr("Top %L1 and bottom %L2 of %L3").arg(rows - far).arg(far).arg(m_chart.itemCount)
                              : Tr::tr("Top %L1 of %L2").arg(rows).arg(m_chart.itemCount));
        m_rowHeight = std::min(m_area.height() / double(rows), std::max(needed, 24.0 + 22.0 * double(barsInRow())));
        m_labelStep = size_t(std::max(1.0, std::ceil(needed / m_rowHeight - 0.05)));
    }

    /// Bars start at zero, and leave room for the values at their ends.
    void scaleValues()
    {
        double namesWidth = 0;
        Range range{0, 0};
        std::array<double, 2> margins{};
        for (size_t row = 0; row < m_names.size(); ++row) {
            namesWidth = std::max(namesWidth, m_names[row].size.width());
            range = range.united(extent(row));
            for (size_t series = 0; series < barsInRow(); ++series) {
                double& margin = margins[!m_isStacked && value(row, series) < 0 ? 0 : 1];
                margin = std::max(
                    margin,
                    Label(m_isStacked ? wholeText(row) : valueText(row, series), m_valueFont).size.width() + gap);
            }
        }
        m_namesRight = m_area.left() + namesWidth;
        const double left = m_namesRight + 10 + margins[0];
        m_marks.plot = {left, m_area.top(), std::max(10.0, m_area.right() - margins[1] - left),
                        m_rowHeight * double(m_names.size())};
        m_marks.x = range.low == range.high ? Range() : range;
    }

    QRectF rowRect(size_t row) const
    {
        return {m_marks.plot.left(), m_marks.plot.top() + m_rowHeight * double(row), m_marks.plot.width(), m_rowHeight};
    }

    QRectF barRect(size_t row, size_t series) const
    {
        const double own = std::isnan(value(row, series)) ? 0 : value(row, series);
        const double start = !m_isStacked ? 0 : own < 0 ? extent(row, series).low : extent(row, series).high;
        const double height = m_rowHeight * m_marks.barWidth / double(barsInRow());
        const double top = rowRect(row).center().y() - m_rowHeight * m_marks.barWidth / 2 +
                           (m_isStacked ? 0 : height * double(series));
        return QRectF(QPointF(m_marks.place(start, 0).x(), top),
                      QPointF(m_marks.place(start + own, 0).x(), top + height))
            .normalized();
    }

    void paintValue(QPainter& painter, size_t row, size_t series) const
    {
        const Label label(valueText(row, series), m_valueFont);
        const QRectF bar = barRect(row, series);
        if (m_isStacked) {
            const bool isPale = qGray(m_marks.bars[series].colour.rgb()) > 140;
            if (label.size.width() + gap < bar.width() && m_valueFont.pixelSize() <= bar.height() + 1)
                label.paintAt(painter, bar.center(), isPale ? Qt::black : Qt::white, Qt::AlignHCenter);
        } else if (value(row, series) < 0) {
            label.paintAt(painter, {bar.left() - gap, bar.center().y()}, m_style.muted, Qt::AlignRight);
        } else {
            label.paintAt(painter, {bar.right() + gap, bar.center().y()}, m_style.muted);
        }
    }

    bool m_isStacked;
    Marks m_marks;
    /// For each row that is drawn, the chart's item and its name.
    Rows m_items;
    std::vector<Label> m_names;
    /// Where the rows are thinner than their names, only every so many are named.
    size_t m_labelStep = 1;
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
