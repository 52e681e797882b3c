#include "models/item/TableModel.h"

#include "models/engine/Describe.h"

namespace twstats {
namespace {

QVariant alignmentOf(const Column& column)
{
    return int((column.isNumber() ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
}

} // namespace

QVariant cellData(const Slice& slice, int position, int column, int role, Calendar calendar)
{
    const Column& cells = slice.table->columns[size_t(column)];
    const Row row = slice[size_t(position)];
    switch (role) {
    case Qt::DisplayRole:
        return cells.shown(row, calendar);
    case Qt::TextAlignmentRole:
        return alignmentOf(cells);
    case IsTotalRole:
        return slice.table->totals.contains(row);
    case IsMissingRole:
        return !cells.hasValue(row);
    default:
        return {};
    }
}

QVariant headingData(const Slice& slice, int column, int role)
{
    if (!slice.table || column < 0 || size_t(column) >= slice.table->columns.size())
        return {};
    const Column& cells = slice.table->columns[size_t(column)];
    if (role == Qt::DisplayRole)
        return cells.info.name.text();
    if (role == KindRole && cells.isFigure())
        return shortKindName(cells.info.kind);
    if (role == ColumnIdRole)
        return cells.info.id;
    return role == Qt::TextAlignmentRole ? alignmentOf(cells) : QVariant();
}

TableModel::TableModel(Slice slice, Calendar calendar, QObject* parent)
    : QAbstractTableModel(parent), m_slice(std::move(slice)), m_calendar(calendar)
{
}

int TableModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_slice.size());
}

int TableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_slice.table->columns.size());
}

QVariant TableModel::data(const QModelIndex& index, int role) const
{
    return index.isValid() ? cellData(m_slice, index.row(), index.column(), role, m_calendar) : QVariant();
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    return orientation == Qt::Horizontal ? headingData(m_slice, section, role) : QVariant();
}

} // namespace twstats
