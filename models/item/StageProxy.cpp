#include "models/item/StageProxy.h"

#include "models/item/GroupProxy.h"
#include "models/item/RowProxies.h"

namespace twstats {

StageProxy::StageProxy(Stage stage, QAbstractItemModel& source) : m_stage(std::move(stage))
{
    FlatProxy::setSourceModel(&source);
}

int StageProxy::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_stage.size());
}

int StageProxy::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_stage.table().columns.size());
}

int StageProxy::sourceRow(int row) const
{
    if (m_stage.groupOf)
        return -1;
    const Row position = m_stage.positions ? (*m_stage.positions)[size_t(row)] : Row(row);
    return position == noRow ? -1 : int(position);
}

int StageProxy::rowOfSource(int row) const
{
    if (!m_stage.groupOf && !m_stage.positions)
        return row;
    if (m_stage.positions && m_rowOfSource.empty()) {
        m_rowOfSource.resize(m_stage.before->size(), noRow);
        for (auto here = Row(m_stage.size()); here-- > 0;) {
            if (const Row position = (*m_stage.positions)[here]; position != noRow)
                m_rowOfSource[position] = here;
        }
    }
    const Row here = (m_stage.groupOf ? *m_stage.groupOf : m_rowOfSource)[size_t(row)];
    return here == noRow ? -1 : int(here);
}

std::unique_ptr<StageProxy> makeProxy(const Stage& stage, QAbstractItemModel& source, Calendar calendar)
{
    switch (stage.type) {
    case Stage::Type::Filter:
        return std::make_unique<FilterProxy>(stage, source);
    case Stage::Type::Sort:
        return std::make_unique<SortProxy>(stage, source);
    case Stage::Type::Group:
        return std::make_unique<GroupProxy>(stage, source, calendar);
    default:
        return std::make_unique<ReshapeProxy>(stage, source, calendar);
    }
}

} // namespace twstats
