#include "views/charts/ChartWidget.h"

#include "views/Theme.h"

#include <QMouseEvent>

#include <algorithm>

namespace twstats {

ChartWidget::ChartWidget(QWidget* parent) : QWidget(parent)
{
    setObjectName("chart");
    setMouseTracking(true);
    setMinimumHeight(150);
    setAttribute(Qt::WA_OpaquePaintEvent);
    inEveryLanguage(this, [this] {
        setAccessibleName(Tr::tr("Chart"));
        setAccessibleDescription(Tr::tr("The table below has the same figures."));
        invalidate();
    });
}

void ChartWidget::setChart(std::shared_ptr<const Chart> chart)
{
    invalidate();
    m_chart = std::move(chart);
    m_marked.clear();
}

void ChartWidget::setSelection(const std::function<bool(Row)>& isSelected)
{
    // A large selection is not marked: no bar would stand out, and a crosshair on each point would hide the line.
    const size_t most = m_chart->kind == ChartKind::Line ? 12 : 200;
    m_marked.clear();
    for (size_t series = 0; isSelected && series < m_chart->series.size(); ++series) {
        const Rows& positions = m_chart->series[series].positions;
        for (size_t item = 0; item < positions.size() && m_marked.size() <= most; ++item) {
            const bool isRepeat = series > 0 && m_chart->kind != ChartKind::Scatter &&
                                  positions[item] == m_chart->series.front().positions[item];
            if (positions[item] != noRow && !isRepeat && isSelected(positions[item]))
                m_marked.push_back({item, series});
        }
    }
    if (m_marked.size() > most)
        m_marked.clear();
    update();
}

void ChartWidget::invalidate()
{
    m_plot.reset();
    m_picture = {};
    m_hovered.reset();
    update();
}

ChartStyle ChartWidget::chartStyle() const
{
    return ChartStyle::make(theme().isDark);
}

const Plot& ChartWidget::plot()
{
    if (!m_plot)
        m_plot = Plot::make(*m_chart, chartStyle(), QRectF(rect()).adjusted(1, 4, -1, -4));
    return *m_plot;
}

void ChartWidget::paintEvent(QPaintEvent* /*event*/)
{
    if (m_picture.isNull() || m_picture.devicePixelRatio() != devicePixelRatio()) {
        m_picture = QPixmap(size() * devicePixelRatio());
        m_picture.setDevicePixelRatio(devicePixelRatio());
        m_picture.fill(chartStyle().background);
        QPainter painter(&m_picture);
        plot().paint(painter);
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_picture);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Plot::Hit& hit : m_marked)
        plot().mark(painter, hit);
    if (isDragging())
        painter.fillRect(QRectF(QPointF(m_pressedAt->x(), 0), QPointF(m_pointer.x(), height())).normalized(),
                         QColor(0, 114, 178, 45));
    if (m_hovered)
        paintReadout(painter, *m_hovered, plot().mark(painter, *m_hovered));
}

void ChartWidget::paintReadout(QPainter& painter, const Plot::Hit& hit, QPointF beside)
{
    const Chart& chart = *m_chart;
    if (chart.kind == ChartKind::Bars)
        return; // Each bar already shows its value.
    const ChartStyle style = chartStyle();
    struct Line {
        Label name;
        Label value;
        QColor colour;
    };
    const double widest = width() / 3.0;
    std::vector<const ChartSeries*> shown;
    for (size_t index = 0; index < plot().seriesCount(); ++index)
        shown.push_back(&chart.series[index]);
    if (chart.kind == ChartKind::Line)
        std::ranges::stable_sort(shown, std::greater(), [&](const ChartSeries* series) {
            return std::fmax(series->values[hit.item], -1e300);
        });
    const QString title =
        chart.kind == ChartKind::Line ? chart.periods[hit.item].text(chart.calendar) : chart.label(hit.item);
    std::vector<Line> lines{{Label(title, programFont(12, true), widest), Label({}, font()), style.text}};
    if (chart.kind == ChartKind::Scatter)
        lines.push_back({Label(chart.xName.text(), programFont(12), widest),
                         Label(toQString(plainNumber(rounded(chart.xs[hit.item], 4))), programFont(12)), style.muted});
    for (const ChartSeries* series : shown)
        lines.push_back({Label(series->name.text(), programFont(12), widest),
                         Label(chart.shownValue(series->values[hit.item]), programFont(12)),
                         style.labelColour(series->colour)});

    constexpr double padding = 8;
    QSizeF size(0, 2 * padding);
    for (const Line& line : lines)
        size = {std::max(size.width(), line.name.size.width() + line.value.size.width() + 4 * padding),
                size.height() + line.name.size.height() + 1};
    const double left = beside.x() - size.width() - 10 > 0 && chart.kind == ChartKind::Line
                            ? beside.x() - size.width() - 10
                            : std::min(beside.x() + 10, width() - size.width() - 1);
    QRectF box({left, std::max(1.0, std::min(beside.y(), height() - size.height() - 1))}, size);
    painter.setPen(style.grid.darker(style.isDark ? 60 : 115));
    painter.setBrush(style.background);
    painter.drawRoundedRect(box, 5, 5);
    box.adjust(padding, padding, -padding, 0);
    for (const Line& line : lines) {
        line.name.paint(painter, box, line.colour);
        line.value.paint(painter, box, style.text, Qt::AlignRight);
        box.setTop(box.top() + line.name.size.height() + 1);
    }
}

void ChartWidget::resizeEvent(QResizeEvent* /*event*/)
{
    invalidate();
}

void ChartWidget::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange)
        invalidate();
}

bool ChartWidget::isDragging() const
{
    return m_chart->kind == ChartKind::Line && m_pressedAt && std::abs(m_pointer.x() - m_pressedAt->x()) > 8;
}

Row ChartWidget::positionAt(const std::optional<Plot::Hit>& hit) const
{
    return hit ? m_chart->series[hit->series].positions[hit->item] : noRow;
}

void ChartWidget::mousePressEvent(QMouseEvent* event)
{
    m_pointer = event->position();
    if (event->button() == Qt::LeftButton)
        m_pressedAt = m_pointer;
}

void ChartWidget::mouseMoveEvent(QMouseEvent* event)
{
    m_pointer = event->position();
    const auto hit = plot().hitAt(m_pointer);
    if (std::exchange(m_hovered, hit) != hit || isDragging())
        update();
}

void ChartWidget::mouseReleaseEvent(QMouseEvent* event)
{
    m_pointer = event->position();
    const bool wasDragging = isDragging();
    const auto pressedAt = std::exchange(m_pressedAt, std::nullopt);
    update();
    if (!pressedAt)
        return;
    const auto from = plot().hitAt(*pressedAt);
    const auto to = plot().hitAt(m_pointer);
    if (wasDragging && from && to && from->item != to->item)
        emit zoomed(m_chart->periods[std::min(from->item, to->item)], m_chart->periods[std::max(from->item, to->item)]);
    else if (!wasDragging)
        emit picked(positionAt(to));
}

void ChartWidget::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (const auto hit = plot().hitAt(event->position()))
        emit opened(positionAt(hit), m_chart->series[hit->series].column);
}

void ChartWidget::leaveEvent(QEvent* /*event*/)
{
    m_hovered.reset();
    update();
}

} // namespace twstats
