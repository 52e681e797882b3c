#include "views/widgets/HeadingRow.h"

#include "models/item/TableModel.h"
#include "views/Theme.h"

#include <QMetaMethod>
#include <QMouseEvent>
#include <QPainter>

namespace twstats {
namespace {

constexpr int kindHeight = 15;
constexpr int headingPadding = 10;

} // namespace

HeadingRow::HeadingRow(QWidget* parent) : QHeaderView(Qt::Horizontal, parent)
{
    setSectionsClickable(true);
}

QString HeadingRow::kindText(int section) const
{
    const QString kind = model()->headerData(section, Qt::Horizontal, KindRole).toString();
    const bool opensMenu = isSignalConnected(QMetaMethod::fromSignal(&HeadingRow::kindClicked));
    return kind.isEmpty() || !opensMenu ? kind : kind + " ▾";
}

QFont HeadingRow::kindFont() const
{
    QFont small = font();
    small.setPixelSize(11);
    small.setBold(false);
    return small;
}

QRect HeadingRow::kindRect(int section) const
{
    const int room = sectionSize(section) - 2 * headingPadding;
    const int width = std::min(room, QFontMetrics(kindFont()).horizontalAdvance(kindText(section)));
    return {sectionViewportPosition(section) + headingPadding + room - width, height() - kindHeight - 3, width,
            kindHeight};
}

QSize HeadingRow::sizeHint() const
{
    return QHeaderView::sizeHint() + QSize(0, kindHeight - 2);
}

void HeadingRow::paintSection(QPainter* painter, const QRect& rect, int section) const
{
    painter->save();
    QHeaderView::paintSection(painter, rect.adjusted(0, 0, 0, 2 - kindHeight), section);
    painter->restore();
    painter->fillRect(rect.adjusted(0, rect.height() - kindHeight + 1, 0, 0), theme().bar);
    painter->setPen(theme().line);
    painter->drawLine(rect.bottomLeft(), rect.bottomRight());
    painter->setPen(theme().link);
    painter->setFont(kindFont());
    painter->drawText(kindRect(section), Qt::AlignRight | Qt::AlignVCenter, kindText(section));
}

void HeadingRow::mousePressEvent(QMouseEvent* event)
{
    const int section = logicalIndexAt(event->pos());
    if (event->button() == Qt::LeftButton && section >= 0 && kindRect(section).contains(event->pos()))
        emit kindClicked(section);
    else
        QHeaderView::mousePressEvent(event);
}

} // namespace twstats
