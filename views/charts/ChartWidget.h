#pragma once

#include "views/charts/ChartStyle.h"
#include "views/charts/Scene.h"

#include <QWidget>

namespace twstats {

/// Shows a chart, with a read-out under the pointer. It knows rows only by their positions in the result.
class ChartWidget : public QWidget {
    Q_OBJECT

public:
    explicit ChartWidget(QWidget* parent = nullptr);

    void setChart(std::shared_ptr<const Chart> chart);
    const Scene& scene() { return drawing().scene(); }
    /// Sets off the items of these positions, which are in order.
    void setSelection(const Rows& selected);
    static constexpr size_t mostMarked = 200;
    /// The items that are set off.
    const std::vector<Hit>& marked() const { return m_marked; }

signals:
    void picked(twstats::Row position);
    /// After `picked`. Unset for a click beside the values, and when the picture changes.
    void pointClicked(std::optional<twstats::Hit> hit, QPoint at);
    void menuWanted(std::optional<twstats::Hit> hit, QPoint onScreen);
    /// On a double click.
    void opened(twstats::Row position, const QString& column);
    /// After a drag across a chart over time.
    void zoomed(const twstats::Period& first, const twstats::Period& last);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void invalidate();
    const Drawing& drawing();
    Row positionAt(const std::optional<Hit>& hit) const;
    /// Null unless a drag can choose periods.
    const TimeDomain* timeAxis() const;
    bool isDragging() const;

    std::shared_ptr<const Chart> m_chart = std::make_shared<Chart>();
    std::optional<Drawing> m_drawing;
    /// The drawing without the marks that follow the pointer.
    QPixmap m_picture;
    std::vector<Hit> m_marked;
    std::optional<Hit> m_hovered;
    std::optional<QPointF> m_pressedAt;
    QPointF m_pointer;
};

} // namespace twstats
