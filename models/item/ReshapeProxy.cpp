#include "models/item/ReshapeProxy.h"

#include "models/item/TableModel.h"

#include <algorithm>

namespace twstats {

ReshapeProxy::ReshapeProxy(const Stage& stage, QAbstractItemModel& source, Calendar calendar)
    : StageProxy(stage, source), m_calendar(calendar)
{
    QHash<QString, int> indexOfId;
    for (const Column& column : stage.before->table().columns)
        indexOfId.insert(column.info.id, int(indexOfId.size()));
    for (const Column& column : stage.table().columns)
        m_sourceColumns.push_back(indexOfId.value(column.info.id, -1));
}

QVariant ReshapeProxy::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const QModelIndex source = mapToSource(index);
    const bool isUnchanged =
        source.isValid() && stage().table().columns[size_t(index.column())].cells().data() ==
                                stage().before->table().columns[size_t(source.column())].cells().data();
    return isUnchanged ? source.data(role) : cellData(stage().slice, index.row(), index.column(), role, m_calendar);
}

QVariant ReshapeProxy::headerData(int section, Qt::Orientation orientation, int role) const
{
    return orientation == Qt::Horizontal ? headingData(stage().slice, section, role) : QVariant();
}

QModelIndex ReshapeProxy::mapToSource(const QModelIndex& index) const
{
    return index.isValid() ? sourceModel()->index(sourceRow(index.row()), m_sourceColumns[size_t(index.column())])
                           : QModelIndex();
}

QModelIndex ReshapeProxy::mapFromSource(const QModelIndex& index) const
{
    if (!index.isValid())
        return {};
    const auto column = std::ranges::find(m_sourceColumns, index.column());
    return this->index(rowOfSource(index.row()), int(column - m_sourceColumns.begin()));
}

} // namespace twstats
