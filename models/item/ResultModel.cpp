#include "models/item/ResultModel.h"

#include "models/item/GroupProxy.h"
#include "models/item/TableModel.h"

#include <algorithm>
#include <numeric>

namespace twstats {

void ResultModel::setOutcome(std::shared_ptr<const Outcome> outcome, Calendar calendar)
{
    beginResetModel();
    m_outcome = std::move(outcome);
    auto old = std::exchange(m_chain, {});
    for (const Stage* stage : m_outcome->last.chain()) {
        if (m_chain.empty())
            m_chain.push_back(std::make_unique<TableModel>(stage->slice, calendar));
        else
            m_chain.push_back(makeProxy(*stage, *m_chain.back(), calendar));
    }
    setSourceModel(m_chain.back().get());
    endResetModel();
    while (!old.empty())
        old.pop_back();
}

void ResultModel::setRows(const Slice& rows)
{
    auto outcome = std::make_shared<Outcome>();
    outcome->last = {rows};
    outcome->columns.resize(rows.table->columns.size());
    std::iota(outcome->columns.begin(), outcome->columns.end(), 0);
    setOutcome(std::move(outcome), Calendar::Gregorian);
}

std::pair<const QAbstractItemModel*, int> ResultModel::originOf(int row) const
{
    const QAbstractItemModel* model = sourceModel();
    while (const auto* proxy = qobject_cast<const StageProxy*>(model)) {
        if (proxy->sourceRow(row) < 0)
            break;
        row = proxy->sourceRow(row);
        model = proxy->sourceModel();
    }
    return {model, row};
}

int ResultModel::tableRow(int row) const
{
    const auto [model, there] = originOf(row);
    return model == m_chain.front().get() ? there : -1;
}

std::optional<OpenStep> ResultModel::stepToOpen(int row, const QString& columnId) const
{
    const auto [model, there] = originOf(row);
    const auto* groups = qobject_cast<const GroupProxy*>(model);
    return groups != nullptr ? std::optional(groups->stepToOpen(there, columnId)) : std::nullopt;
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
    if (section == linkColumn() && role == Qt::DisplayRole)
        return Tr::tr("From");
    if (section == linkColumn())
        return role == Qt::TextAlignmentRole ? int(Qt::AlignRight | Qt::AlignVCenter) : QVariant();
    const auto column = int(m_outcome->columns[size_t(section)]);
    QVariant value = sourceModel()->headerData(column, orientation, role);
    if (role == Qt::DisplayRole && m_outcome->sortedColumn() == &m_outcome->last.table().columns[size_t(column)])
        return value.toString() + (m_outcome->facts().order->direction == Direction::Descending ? " ↓" : " ↑");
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
