#pragma once

#include "views/charts/plots/Plot.h"

#include <QWidget>

namespace twstats {

/// Shows a chart, with a read-out under the pointer. It knows rows only by their positions in the result.
class ChartWidget : public QWidget {
    Q_OBJECT
public:
    explicit ChartWidget(QWidget* parent = nullptr);

    void setChart(std::shared_ptr<const Chart> chart);
    /// Sets off the items of the positions for which `isSelected`, which may be null, holds.
    void setSelection(const std::function<bool(Row)>& isSelected);
    /// The items that are set off.
    const std::vector<Plot::Hit>& marked() const { return m_marked; }

signals:
    void picked(twstats::Row position);
    /// On a double click.
    void opened(twstats::Row position, const QString& column);
    /// After a drag across a line chart.
    void zoomed(const twstats::Period& first, const twstats::Period& last);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void invalidate();
    const Plot& plot();
    ChartStyle chartStyle() const;
    Row positionAt(const std::optional<Plot::Hit>& hit) const;
    bool isDragging() const;
    void paintReadout(QPainter& painter, const Plot::Hit& hit, QPointF beside);

    std::shared_ptr<const Chart> m_chart = std::make_shared<Chart>();
    std::unique_ptr<Plot> m_plot;
    /// The plot without the marks that follow the pointer.
    QPixmap m_picture;
    std::vector<Plot::Hit> m_marked;
    std::optional<Plot::Hit> m_hovered;
    std::optional<QPointF> m_pressedAt;
    QPointF m_pointer;
};

} // namespace twstats
