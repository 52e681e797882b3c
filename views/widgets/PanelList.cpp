#include "views/widgets/PanelList.h"

#include "views/Theme.h"
#include "views/widgets/Widgets.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace twstats {
namespace {

using Look = PanelList::Entry::Look;
constexpr int margin = 16;
constexpr int crossWidth = 34;

class EntryDelegate : public QStyledItemDelegate {
public:
    explicit EntryDelegate(PanelList* list) : QStyledItemDelegate(list), m_list(*list) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const override
    {
        const Look look = m_list.entry(index.row()).look;
        return {50, look == Look::Heading ? 32 : look == Look::Tick ? 23 : 27};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const PanelList::Entry& entry = m_list.entry(index.row());
        const bool isHovered = option.state.testFlag(QStyle::State_MouseOver) && entry.act;
        const bool isOpen = entry.isOn && entry.look != Look::Tick;
        const bool hasFocus =
            option.state.testFlag(QStyle::State_HasFocus) && option.state.testFlag(QStyle::State_KeyboardFocusChange);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        QRect box =
            option.rect.adjusted(margin + 14 * entry.indent, entry.look == Look::Heading ? 10 : 0, -margin + 4, 0);
        painter->setPen(hasFocus ? QPen(theme().link) : QPen(Qt::NoPen));
        painter->setBrush(isOpen ? QBrush(theme().tint) : isHovered ? QBrush(theme().line) : QBrush());
        painter->drawRoundedRect(QRectF(box).adjusted(-8.5, 0.5, 4.5, -0.5), 5, 5);
        if (entry.look == Look::Tick || entry.look == Look::Swatch) {
            paintTick(*painter, {box.left() + 0.5, box.center().y() - 5.5, 13, 13}, entry);
            box.setLeft(box.left() + 21);
        }

        const bool isQuiet = entry.look == Look::Heading || entry.look == Look::Muted;
        painter->setFont(programFont(entry.look == Look::Heading ? 12 : 14,
                                     isOpen || entry.look == Look::Heading || entry.look == Look::Strong));
        const QString aside = entry.remove ? "✕" : entry.aside;
        painter->setPen(theme().muted);
        if (!entry.remove || isHovered || isOpen)
            painter->drawText(box, Qt::AlignRight | Qt::AlignVCenter, aside);
        box.setRight(box.right() - (aside.isEmpty() ? 0 : painter->fontMetrics().horizontalAdvance(aside) + 8));
        painter->setPen(isOpen ? theme().link : isQuiet ? theme().muted : theme().text);
        const QString text = entry.look == Look::Heading ? entry.text.toUpper() : entry.text;
        painter->drawText(box, Qt::AlignVCenter | Qt::TextSingleLine,
                          painter->fontMetrics().elidedText(text, Qt::ElideRight, box.width()));
        painter->restore();
    }

private:
    static void paintTick(QPainter& painter, const QRectF& box, const PanelList::Entry& entry)
    {
        const QColor colour = entry.colour.isValid() ? entry.colour : theme().accent;
        const bool isFilled = entry.isOn || entry.look == Look::Swatch;
        painter.setPen(isFilled ? colour : theme().muted);
        painter.setBrush(isFilled ? colour : theme().base);
        painter.drawRoundedRect(box, 3, 3);
        painter.setPen(QPen(Qt::white, 1.6));
        if (entry.isOn)
            painter.drawPolyline(QPolygonF({{3, 6.8}, {5.5, 9.3}, {10, 4}}).translated(box.topLeft()));
    }

    const PanelList& m_list;
};

/// Takes a copy, because acting may replace the entries.
void call(std::function<void()> action) // NOLINT(performance-unnecessary-value-param)
{
    if (action)
        action();
}

} // namespace

PanelList::PanelList(const QString& name)
{
    setObjectName(name);
    setItemDelegate(new EntryDelegate(this));
    setSelectionMode(NoSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    viewport()->setAttribute(Qt::WA_Hover);
}

void PanelList::setEntries(std::vector<Entry> entries)
{
    // The keyboard stays on its entry, wherever that has moved to.
    const QString current = currentRow() >= 0 ? entry(currentRow()).text : QString();
    const int top = visualRect(currentIndex()).top();
    const bool isTicking = currentRow() >= 0 && entry(currentRow()).look == Look::Tick && underMouse();
    while (count() > int(entries.size()))
        delete takeItem(count() - 1);
    m_entries = std::move(entries);
    for (int row = 0; row < int(m_entries.size()); ++row) {
        if (row == count())
            addItem(QString());
        // The delegate paints from the entries; the items carry the same for screen readers and type-ahead.
        const Entry& shown = entry(row);
        item(row)->setText(shown.text);
        item(row)->setToolTip(fontMetrics().horizontalAdvance(shown.text + shown.aside) > width() - 80
                                  ? toolTipText(shown.text)
                                  : QString());
        item(row)->setData(Qt::CheckStateRole, shown.look != Look::Tick ? QVariant()
                                               : shown.isOn             ? Qt::Checked
                                                                        : Qt::Unchecked);
        item(row)->setFlags(shown.act ? Qt::ItemIsEnabled : Qt::NoItemFlags);
    }
    const auto moved = std::ranges::find(m_entries, current, &Entry::text);
    if (moved != m_entries.end() && (currentRow() < 0 || entry(currentRow()).text != current))
        setCurrentRow(int(moved - m_entries.begin()));
    scheduleDelayedItemsLayout();
    // A tick shortens the lists above it, and the next value to tick must not slide away from the pointer.
    if (isTicking && moved != m_entries.end()) {
        executeDelayedItemsLayout();
        verticalScrollBar()->setValue(verticalScrollBar()->value() + visualRect(currentIndex()).top() - top);
    }
}

void PanelList::mouseReleaseEvent(QMouseEvent* event)
{
    QListWidget::mouseReleaseEvent(event);
    const QModelIndex index = indexAt(event->pos());
    if (!index.isValid() || event->button() != Qt::LeftButton)
        return;
    const Entry& clicked = entry(index.row());
    call(clicked.remove && event->pos().x() > viewport()->width() - crossWidth ? clicked.remove : clicked.act);
}

void PanelList::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (currentRow() >= 0 && (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space))
        call(entry(currentRow()).act);
    else if (currentRow() >= 0 && key == Qt::Key_Delete)
        call(entry(currentRow()).remove);
    else
        QListWidget::keyPressEvent(event);
}

} // namespace twstats
