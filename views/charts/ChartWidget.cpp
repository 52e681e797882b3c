#include "views/charts/ChartWidget.h"

#include "views/charts/Readout.h"
#include "views/charts/layout/LayOut.h"

#include <QMouseEvent>

#include <QPainter>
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

void ChartWidget::setSelection(const Rows& selected)
{
    m_marked.clear();
    update();
    if (selected.empty())
        return;
    // A large selection is not marked: no bar would stand out, and a crosshair on each point would hide the line.
    const size_t most = timeAxis() != nullptr ? 12 : mostMarked;
    for (size_t index = 0; index < m_chart->panels.size(); ++index) {
        const Panel& panel = m_chart->panels[index];
        for (size_t layer = 0; layer < panel.layers.size(); ++layer) {
            const Rows& positions = panel.layers[layer].positions;
            for (size_t item = 0; item < positions.size() && m_marked.size() <= most; ++item) {
                const bool isRepeat =
                    layer > 0 && panel.mark != Mark::Dot && positions[item] == panel.layers.front().positions[item];
                if (!isRepeat && std::ranges::binary_search(selected, positions[item]))
                    m_marked.push_back({index, layer, item});
            }
        }
    }
    if (m_marked.size() > most)
        m_marked.clear();
}

void ChartWidget::invalidate()
{
    m_drawing.reset();
    m_picture = {};
    m_hovered.reset();
    emit pointClicked({}, {});
    update();
}

const Drawing& ChartWidget::drawing()
{
    if (m_drawing)
        return *m_drawing;
    Scene scene{rect()};
    layOutChart(*m_chart, ChartStyle::make(theme().isDark), scene.bounds.adjusted(1, 4, -1, -4), scene);
    return m_drawing.emplace(std::move(scene), Medium::Screen);
}

void ChartWidget::paintEvent(QPaintEvent* /*event*/)
{
    const ChartStyle style = ChartStyle::make(theme().isDark);
    if (m_picture.isNull() || m_picture.devicePixelRatio() != devicePixelRatio()) {
        m_picture = QPixmap(size() * devicePixelRatio());
        m_picture.setDevicePixelRatio(devicePixelRatio());
        m_picture.fill(style.background);
        QPainter painter(&m_picture);
        drawing().paint(painter);
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_picture);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto mark = [&](const Hit& hit) {
        const Spot spot = scene().spotOf(hit).value_or(Spot());
        for (const Shape& shape : spot.shapes)
            shape.paint(painter);
    };
    std::ranges::for_each(m_marked, mark);
    if (isDragging())
        painter.fillRect(QRectF(QPointF(m_pressedAt->x(), 0), QPointF(m_pointer.x(), height())).normalized(),
                         QColor(0, 114, 178, 45));
    if (m_hovered) {
        mark(*m_hovered);
        paintReadout(painter, *m_chart, scene(), *m_hovered,
                     scene().spotOf(*m_hovered).value_or(Spot{m_pointer}).anchor, style);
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

const TimeDomain* ChartWidget::timeAxis() const
{
    return m_chart->panels.empty() ? nullptr : m_chart->panels.front().over<TimeDomain>();
}

bool ChartWidget::isDragging() const
{
    return timeAxis() != nullptr && m_pressedAt && std::abs(m_pointer.x() - m_pressedAt->x()) > 8;
}

Row ChartWidget::positionAt(const std::optional<Hit>& hit) const
{
    return hit ? m_chart->panels[hit->panel].layers[hit->layer].positions[hit->item] : noRow;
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
    const auto hit = scene().hitAt(m_pointer);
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
    const auto from = scene().hitAt(*pressedAt);
    const auto to = scene().hitAt(m_pointer);
    if (wasDragging && from && to && from->item != to->item)
        emit zoomed(timeAxis()->periods[std::min(from->item, to->item)],
                    timeAxis()->periods[std::max(from->item, to->item)]);
    if (!wasDragging) {
        emit picked(positionAt(to));
        emit pointClicked(to, m_pointer.toPoint());
    }
}

void ChartWidget::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (const auto hit = scene().hitAt(event->position()))
        emit opened(positionAt(hit), m_chart->panels[hit->panel].layers[hit->layer].column);
}

void ChartWidget::contextMenuEvent(QContextMenuEvent* event)
{
    emit menuWanted(scene().hitAt(event->pos()), event->globalPos());
}

void ChartWidget::leaveEvent(QEvent* /*event*/)
{
    m_hovered.reset();
    update();
}

} // namespace twstats
