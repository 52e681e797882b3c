#include "views/charts/plots/Plot.h"

#include <algorithm>

namespace twstats {
namespace {

class EmptyPlot : public Plot {
public:
    EmptyPlot(const Chart& chart, const ChartStyle& style, const QRectF& area) : Plot(chart, style, area) {}

    void paintContent(QPainter& painter) const override
    {
        if (!m_chart.hasValues())
            Label(Tr::tr("There are no numbers to draw."), programFont(15), m_area.width())
                .paintAt(painter, m_area.center(), m_style.muted, Qt::AlignHCenter);
    }
};

} // namespace

std::unique_ptr<Plot> Plot::make(const Chart& chart, const ChartStyle& style, const QRectF& area)
{
    if (!chart.hasValues() || area.width() < 160 || area.height() < 90)
        return std::make_unique<EmptyPlot>(chart, style, area);
    switch (chart.kind) {
    case ChartKind::Line:
        return makeLinePlot(chart, style, area);
    case ChartKind::Scatter:
        return makeScatterPlot(chart, style, area);
    case ChartKind::Map:
        return makeMapPlot(chart, style, area);
    default:
        return makeBarPlot(chart, style, area);
    }
}

Plot::Plot(const Chart& chart, ChartStyle style, const QRectF& area)
    : m_chart(chart), m_style(style), m_area(area), m_seriesCount(chart.series.size())
{
    if (std::ranges::any_of(chart.series, [](const ChartSeries& series) { return !series.provisional.empty(); }))
        addRemark(chart.kind == ChartKind::Line || chart.kind == ChartKind::Scatter
                      ? Tr::tr("○ Preliminary or revised")
                      : Tr::tr("* Preliminary or revised"));
}

void Plot::paint(QPainter& painter) const
{
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    paintContent(painter);
    for (const auto& [label, at, swatch] : m_texts) {
        if (swatch.isValid())
            painter.fillRect(QRectF(at.x() - 16, at.y() + 2.5, 11, 11), swatch);
        label.paint(painter, {at, label.size}, swatch.isValid() ? m_style.text : m_style.muted);
    }
    painter.restore();
}

void Plot::addRemark(const QString& text)
{
    const Label label(text, programFont(12), m_area.width());
    m_area.setBottom(m_area.bottom() - label.size.height());
    m_texts.push_back({label, m_area.bottomLeft(), {}});
    m_area.setBottom(m_area.bottom() - 3);
}

void Plot::addLegend()
{
    if (m_chart.series.size() < 2)
        return;
    constexpr double swatchWidth = 16;
    constexpr double gap = 14;

    QPointF at = m_area.topLeft();
    double bottom = at.y();
    for (m_seriesCount = 0; m_seriesCount < std::min(m_chart.series.size(), Chart::mostColours); ++m_seriesCount) {
        const ChartSeries& series = m_chart.series[m_seriesCount];
        const Label label(series.name.text(), programFont(12), m_area.width() - swatchWidth);
        if (at.x() > m_area.left() && at.x() + swatchWidth + label.size.width() > m_area.right())
            at = {m_area.left(), bottom + 2};
        if (m_seriesCount > 0 && at.y() + label.size.height() > m_area.top() + m_area.height() / 3)
            break;
        m_texts.push_back({label, at + QPointF(swatchWidth, 0), m_style.colour(series.colour)});
        bottom = std::max(bottom, at.y() + label.size.height());
        at.rx() += swatchWidth + label.size.width() + gap;
    }
    m_area.setTop(bottom + 8);
    if (m_seriesCount < m_chart.series.size())
        addRemark(Tr::tr("The first %L1 of %L2 series").arg(m_seriesCount).arg(m_chart.series.size()));
}

} // namespace twstats
