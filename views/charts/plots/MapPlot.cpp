#include "models/table/Table.h"
#include "views/charts/plots/CountyShapes.h"
#include "views/charts/plots/Plot.h"
#include "views/charts/scales/Ticks.h"

#include <algorithm>

namespace twstats {
namespace {

QColor blend(const QColor& from, const QColor& to, double share)
{
    const auto mix = [&](int a, int b) { return int(std::lround(a + (b - a) * share)); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

class MapPlot : public Plot {
public:
    MapPlot(const Chart& chart, const ChartStyle& style, const QRectF& area)
        : Plot(chart, style, area), m_values(chart.series.front().values),
          m_classes(valueTicks(Range::of(m_values), 6, chart.unit.suffix()))
    {
        // Side by side where there is room, else the key goes under the map.
        constexpr double panelWidth = 470;
        if (m_area.width() > m_area.height() * 1.1) {
            const double mapWidth = std::min(m_area.width() * 0.46, m_area.height() * 0.82);
            const double spare = std::max(0.0, m_area.width() - mapWidth - panelWidth - 30) / 2;
            m_shapes = countyShapes({m_area.left() + spare, m_area.top(), mapWidth, m_area.height()});
            m_panel = QRectF(QPointF(m_shapes.bounds.right() + 30, m_area.top()),
                             QPointF(m_area.right() - spare, m_area.bottom()));
        } else {
            const double mapHeight = std::max(m_area.height() - 235, m_area.height() / 2);
            const double spare = std::max(0.0, m_area.width() - mapHeight * 0.82) / 2;
            m_shapes = countyShapes(m_area.adjusted(spare, 0, -spare, mapHeight - m_area.height()));
            m_panel = m_area.adjusted(0, mapHeight + 10, 0, 0);
        }
    }

    void paintContent(QPainter& painter) const override
    {
        for (size_t county = 0; county < m_values.size(); ++county) {
            painter.setPen(outlinePen(county));
            painter.setBrush(fill(m_values[county]));
            painter.drawPath(m_shapes.outlines[county]);
        }
        painter.setBrush(Qt::NoBrush);
        for (const auto& [frame, county] : m_shapes.insets) {
            painter.setPen(QPen(m_style.grid, 1));
            painter.drawRect(frame);
            const Label name(m_chart.label(county).section(' ', 0, 0), programFont(10));
            if (name.size.width() + 4 < frame.width())
                name.paint(painter, frame.adjusted(3, 1, 0, 0), m_style.muted);
        }
        paintKey(painter);
        paintList(painter);
    }

    QPointF mark(QPainter& painter, const Hit& hit) const override
    {
        painter.strokePath(m_shapes.outlines[hit.item],
                           QPen(m_style.text, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        return m_shapes.outlines[hit.item].boundingRect().bottomRight();
    }

    std::optional<Hit> hitAt(QPointF point) const override
    {
        for (const auto& [frame, county] : m_shapes.insets) {
            if (frame.contains(point))
                return Hit{county};
        }
        const auto found = std::ranges::find_if(m_shapes.outlines,
                                                [&](const QPainterPath& outline) { return outline.contains(point); });
        return found != m_shapes.outlines.end() ? std::optional(Hit{size_t(found - m_shapes.outlines.begin())})
                                                : std::nullopt;
    }

private:
    static constexpr double keyHeight = 42;

    /// No data is left unfilled, so that it cannot pass for the palest class, which holds zero.
    QColor fill(double value) const
    {
        if (std::isnan(value))
            return m_style.background;
        const auto next = std::upper_bound(m_classes.begin() + 1, m_classes.end() - 1, value,
                                           [](double v, const Tick& tick) { return v < tick.value; });
        const double middle = ((next - 1)->value + next->value) / 2;
        const Range range{m_classes.front().value, m_classes.back().value};
        const double share = range.low < 0 ? std::abs(middle) / std::max(-range.low, range.high) : range.share(middle);
        if (m_style.isDark)
            return middle < 0 ? blend(0x4A2A14, 0xFFB580, share) : blend(0x1F3D57, 0xB5DCFA, share);
        return middle < 0 ? blend(0xFDE3CC, 0xA63C00, share) : blend(0xD3E7F6, 0x06427A, share);
    }

    QPen outlinePen(size_t county) const
    {
        if (std::isnan(m_values[county]))
            return {m_style.muted, 0.7, Qt::DotLine};
        // A white border would swallow a small island.
        const bool isInset =
            std::ranges::any_of(m_shapes.insets, [&](const auto& inset) { return inset.second == county; });
        return {isInset ? fill(m_values[county]).darker(140) : m_style.background, 0.6, Qt::SolidLine, Qt::RoundCap,
                Qt::RoundJoin};
    }

    void paintKey(QPainter& painter) const
    {
        const double inset = Label(m_classes.back().text, programFont(11)).size.width() / 2;
        const double width = (std::min(m_panel.width(), 440.0) - 2 * inset) / double(m_classes.size() - 1);
        const size_t labelStep = width < 2 * inset + 6 ? 2 : 1;
        for (size_t at = 0; at < m_classes.size(); ++at) {
            const double x = m_panel.left() + inset + width * double(at);
            if (at + 1 < m_classes.size())
                painter.fillRect(QRectF(x, m_panel.top() + 2, width - 1, 11),
                                 fill((m_classes[at].value + m_classes[at + 1].value) / 2));
            if (at % labelStep == 0)
                Label(m_classes[at].text, programFont(11))
                    .paintAt(painter, {x, m_panel.top() + 24}, m_style.muted, Qt::AlignHCenter);
        }
    }

    /// Every county's value, the highest first, since small counties are hard to read off a map.
    void paintList(QPainter& painter) const
    {
        Rows order = firstRows(m_values.size());
        std::ranges::stable_sort(order, std::greater(), [&](Row county) {
            return std::pair(!std::isnan(m_values[county]), std::isnan(m_values[county]) ? 0 : m_values[county]);
        });
        const size_t rows = (order.size() + 1) / 2;
        const double rowHeight = std::min(30.0, (m_panel.height() - keyHeight) / double(rows));
        const double width = (m_panel.width() - 20) / 2;
        const QFont font = programFont(rowHeight >= 20 && width >= 200 ? 13 : 11);
        std::vector<std::pair<Label, Label>> labels;
        for (const Row county : order) {
            labels.emplace_back(Label(m_chart.label(county), font), Label(m_chart.shownValue(m_values[county]), font));
            if (rowHeight < 12 || labels.back().first.size.width() + labels.back().second.size.width() + 20 > width)
                return;
        }
        for (size_t at = 0; at < order.size(); ++at) {
            const QPointF left(m_panel.left() + (at < rows ? 0 : width + 20),
                               m_panel.top() + keyHeight + rowHeight * (double(at % rows) + 0.5));
            painter.setPen(std::isnan(m_values[order[at]]) ? outlinePen(order[at]) : QPen(Qt::NoPen));
            painter.setBrush(fill(m_values[order[at]]));
            painter.drawRect(QRectF(left.x(), left.y() - 5, 10, 10));
            labels[at].first.paintAt(painter, left + QPointF(16, 0), m_style.text);
            labels[at].second.paintAt(painter, left + QPointF(width, 0), m_style.muted, Qt::AlignRight);
        }
    }

    const std::vector<double>& m_values;
    std::vector<Tick> m_classes;
    CountyShapes m_shapes;
    QRectF m_panel;
};

} // namespace

std::unique_ptr<Plot> makeMapPlot(const Chart& chart, const ChartStyle& style, const QRectF& area)
{
    return std::make_unique<MapPlot>(chart, style, area);
}

} // namespace twstats
