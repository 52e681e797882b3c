#include "models/item/ResultModel.h"

#include "models/item/StepProxy.h"
#include "models/item/TableModel.h"

#include <algorithm>
#include <numeric>

namespace twstats {

void ResultModel::setOutcome(std::shared_ptr<const Outcome> outcome, Calendar calendar)
{
    beginResetModel();
    m_outcome = std::move(outcome);
    auto old = std::exchange(m_chain, {});
    m_chain.push_back(std::make_unique<TableModel>(m_outcome->stages.front().slice, calendar));
    for (const Stage& stage : std::span(m_outcome->stages).subspan(1))
        m_chain.push_back(std::make_unique<StepProxy>(stage, m_chain.back().get(), calendar));
    setSourceModel(m_chain.back().get());
    endResetModel();
    while (!old.empty())
        old.pop_back();
}

void ResultModel::setRows(const Slice& rows)
{
    auto outcome = std::make_shared<Outcome>();
    outcome->stages.push_back({rows});
    outcome->columns.resize(rows.table->columns.size());
    std::iota(outcome->columns.begin(), outcome->columns.end(), 0);
    setOutcome(std::move(outcome), Calendar::Gregorian);
}

int ResultModel::linkColumn() const
{
    return m_outcome && m_outcome->grouping() != nullptr ? int(m_outcome->columns.size()) : -1;
}

int ResultModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() || !m_outcome ? 0 : int(m_outcome->result().size());
}

int ResultModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() || !m_outcome ? 0 : int(m_outcome->columns.size()) + (linkColumn() >= 0 ? 1 : 0);
}

QVariant ResultModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || index.column() != linkColumn())
        return mapToSource(index).data(role);
    if (role == Qt::DisplayRole)
        return Tr::tr("%Ln row(s)", nullptr, int(m_outcome->rowsBehind[size_t(index.row())])) + " ›";
    return role == Qt::TextAlignmentRole ? int(Qt::AlignRight | Qt::AlignVCenter) : QVariant();
}

QVariant ResultModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    if (section == linkColumn())
        return role == Qt::DisplayRole         ? Tr::tr("From")
               : role == Qt::TextAlignmentRole ? int(Qt::AlignRight | Qt::AlignVCenter)
                                               : QVariant();
    const auto column = int(m_outcome->columns[size_t(section)]);
    QVariant value = sourceModel()->headerData(column, orientation, role);
    const Table& table = *m_outcome->result().table;
    if (role == Qt::DisplayRole && m_outcome->sort &&
        table.find(m_outcome->sort->column) == &table.columns[size_t(column)])
        return value.toString() + (m_outcome->sort->descending ? " ↓" : " ↑");
    return value;
}

QModelIndex ResultModel::mapToSource(const QModelIndex& index) const
{
    if (!index.isValid() || index.column() == linkColumn())
        return {};
    return sourceModel()->index(index.row(), int(m_outcome->columns[size_t(index.column())]));
}

QModelIndex ResultModel::mapFromSource(const QModelIndex& index) const
{
    if (!index.isValid())
        return {};
    const auto found = std::ranges::find(m_outcome->columns, size_t(index.column()));
    return found == m_outcome->columns.end() ? QModelIndex()
                                             : this->index(index.row(), int(found - m_outcome->columns.begin()));
}

} // namespace twstats
