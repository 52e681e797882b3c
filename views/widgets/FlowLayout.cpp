#include "views/widgets/FlowLayout.h"

namespace twstats {

FlowLayout::FlowLayout(QWidget* parent) : QLayout(parent)
{
    setContentsMargins({});
}

void FlowLayout::setGeometry(const QRect& area)
{
    QLayout::setGeometry(area);
    arrange(area, true);
}

int FlowLayout::arrange(const QRect& area, bool moves) const
{
    constexpr int gap = 6;
    int rowHeight = 0;
    for (const QLayoutItem* item : m_items)
        rowHeight = std::max(rowHeight, item->sizeHint().height());
    QPoint at = area.topLeft();
    for (QLayoutItem* item : m_items) {
        if (item->isEmpty())
            continue;
        const QSize size = item->sizeHint().boundedTo({area.width(), rowHeight});
        if (at.x() > area.left() && at.x() + size.width() > area.left() + area.width())
            at = {area.left(), at.y() + rowHeight + gap};
        if (moves)
            item->setGeometry({at + QPoint(0, (rowHeight - size.height()) / 2), size});
        at.rx() += size.width() + gap;
    }
    return at.y() + rowHeight - area.top();
}

} // namespace twstats
