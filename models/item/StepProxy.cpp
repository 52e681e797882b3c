#include "models/item/StepProxy.h"

#include "models/item/TableModel.h"

#include <algorithm>

namespace twstats {
namespace {

/// The column of `to` that has the same id as column `column` of `from`, or -1.
int sameColumn(const QAbstractItemModel& from, int column, const QAbstractItemModel& to)
{
    const QVariant id = from.headerData(column, Qt::Horizontal, ColumnIdRole);
    for (int other = 0; other < to.columnCount(); ++other) {
        if (to.headerData(other, Qt::Horizontal, ColumnIdRole) == id)
            return other;
    }
    return -1;
}

} // namespace

StepProxy::StepProxy(Stage stage, QAbstractItemModel* source, Calendar calendar, QObject* parent)
    : FlatProxy(parent), m_stage(std::move(stage)), m_calendar(calendar)
{
    FlatProxy::setSourceModel(source);
}

int StepProxy::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_stage.slice.size());
}

int StepProxy::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_stage.slice.table->columns.size());
}

QVariant StepProxy::data(const QModelIndex& index, int role) const
{
    return index.isValid() ? cellData(m_stage.slice, index.row(), index.column(), role, m_calendar) : QVariant();
}

QVariant StepProxy::headerData(int section, Qt::Orientation orientation, int role) const
{
    return orientation == Qt::Horizontal ? headingData(m_stage.slice, section, role) : QVariant();
}

QModelIndex StepProxy::mapToSource(const QModelIndex& index) const
{
    if (!index.isValid() || m_stage.groupOf)
        return {};
    const Row position = m_stage.positions ? (*m_stage.positions)[size_t(index.row())] : Row(index.row());
    return position == noRow ? QModelIndex()
                             : sourceModel()->index(int(position), sameColumn(*this, index.column(), *sourceModel()));
}

QModelIndex StepProxy::mapFromSource(const QModelIndex& index) const
{
    if (!index.isValid())
        return {};
    auto position = Row(index.row());
    if (m_stage.groupOf)
        position = (*m_stage.groupOf)[position];
    else if (m_stage.positions)
        position = Row(std::ranges::find(*m_stage.positions, position) - m_stage.positions->begin());
    return position == noRow ? QModelIndex()
                             : this->index(int(position), sameColumn(*sourceModel(), index.column(), *this));
}

} // namespace twstats
