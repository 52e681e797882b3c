#include "views/widgets/DataTable.h"

#include "models/item/TableModel.h"
#include "views/Theme.h"
#include "views/widgets/HeadingRow.h"
#include "views/widgets/Widgets.h"

#include <QHeaderView>
#include <QHelpEvent>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QToolTip>

#include <numeric>

namespace twstats {
namespace {

constexpr int padding = 10;
constexpr int widestColumn = 440;

QString cellText(const QModelIndex& index)
{
    return index.data().toString().left(300).replace('\n', ' ');
}

class Delegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const bool isTotal = index.data(IsTotalRole).toBool();
        const bool isLink = index.column() == static_cast<const ResultModel*>(index.model())->linkColumn();
        if (option.state.testFlag(QStyle::State_Selected) || isTotal)
            painter->fillRect(option.rect, option.state.testFlag(QStyle::State_Selected) ? theme().tint : theme().bar);
        painter->setPen(theme().line);
        painter->drawLine(option.rect.bottomLeft(), option.rect.bottomRight());
        if (option.state.testFlag(QStyle::State_HasFocus)) {
            painter->setPen(theme().link);
            painter->drawRect(option.rect.adjusted(0, 0, -1, -1));
        }
        QFont font = option.font;
        font.setBold(isTotal);
        painter->setFont(font);
        painter->setPen(isLink ? theme().link : index.data(IsMissingRole).toBool() ? theme().muted : theme().text);
        const QRect box = option.rect.adjusted(padding, 0, -padding, 0);
        painter->drawText(box, index.data(Qt::TextAlignmentRole).toInt() | Qt::TextSingleLine,
                          painter->fontMetrics().elidedText(cellText(index), Qt::ElideRight, box.width() + 2));
    }

    bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                   const QModelIndex& index) override
    {
        QString text = index.data(IsTotalRole).toBool()
                           ? Tr::tr("A total row: it stays out of sums when its parts are there too.")
                           : QString();
        if (option.fontMetrics.horizontalAdvance(cellText(index)) > option.rect.width() - 2 * padding)
            text = index.data().toString();
        QToolTip::showText(event->globalPos(), toolTipText(text), view);
        return true;
    }
};

} // namespace

DataTable::DataTable(const QString& name) : m_model(new ResultModel(this))
{
    setObjectName(name);
    setHorizontalHeader(new HeadingRow(this));
    QTableView::setModel(m_model);
    setItemDelegate(new Delegate(this));
    setShowGrid(false);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(25);
    verticalHeader()->setDefaultSectionSize(25);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);

    // To paint one heading, Qt asks every row whether it is selected. A selection of its own spares it that.
    QHeaderView* headings = horizontalHeader();
    headings->setSelectionModel(new QItemSelectionModel(m_model, this));
    headings->setHighlightSections(false);
    headings->setTextElideMode(Qt::ElideMiddle);
    disconnect(headings, &QHeaderView::sectionPressed, this, nullptr);
    disconnect(headings, &QHeaderView::sectionEntered, this, nullptr);
    connect(m_model, &ResultModel::modelReset, this, &DataTable::measureColumns);
}

QString DataTable::columnId(int section) const
{
    return m_model->headerData(section, Qt::Horizontal, ColumnIdRole).toString();
}

void DataTable::measureColumns()
{
    QFont bold = font();
    bold.setBold(true);
    const QFontMetrics metrics(bold);
    const bool hasBoldRows = !m_model->outcome()->result().table->totals.isEmpty();
    const QFontMetrics cellMetrics(hasBoldRows ? bold : font());
    const int rows = m_model->rowCount();
    const int columns = m_model->columnCount();
    const int samples = std::clamp(1500 / std::max(1, columns), 1, 30);
    m_widths.clear();
    for (int column = 0; column < columns; ++column) {
        // Shaping text is slow, so only the longest of the sample is measured.
        QString longest;
        for (int sample = 0; sample < std::min(rows, 2 * samples); ++sample) {
            const int row = sample < samples || rows <= 2 * samples
                                ? sample
                                : int(qint64(rows - 1) * (sample - samples + 1) / samples);
            longest = std::max(longest, cellText(m_model->index(row, column)), [](const QString& a, const QString& b) {
                return a.toUtf8().size() < b.toUtf8().size();
            });
        }
        const auto widthOf = [&](int role) {
            return metrics.horizontalAdvance(m_model->headerData(column, Qt::Horizontal, role).toString());
        };
        const int heading = std::max(widthOf(Qt::DisplayRole), widthOf(KindRole) + 6);
        m_widths.push_back(
            std::min(widestColumn, std::max(heading, cellMetrics.horizontalAdvance(longest)) + 2 * padding + 6));
    }
    shareSpareWidth();
}

void DataTable::shareSpareWidth()
{
    const int count = int(m_widths.size());
    const int spare = viewport()->width() - std::accumulate(m_widths.begin(), m_widths.end(), 0);
    // Cutting a few long names short is better than hiding the last column.
    const auto widest = int(std::ranges::max_element(m_widths) - m_widths.begin());
    const bool squeezes = count > 0 && spare < 0 && m_widths[size_t(widest)] + spare >= 200;
    for (int column = 0; column < count; ++column) {
        const int share = spare >= 0 ? (spare + column) / count : squeezes && column == widest ? spare : 0;
        setColumnWidth(column, m_widths[size_t(column)] + share);
    }
}

void DataTable::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    if (std::accumulate(m_widths.begin(), m_widths.end(), 0) < viewport()->width() + widestColumn)
        shareSpareWidth();
}

} // namespace twstats
