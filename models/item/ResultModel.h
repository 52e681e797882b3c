#pragma once

#include "models/engine/Outcome.h"
#include "models/item/FlatProxy.h"
#include "models/steps/Open.h"

namespace twstats {

/// The end of the chain, and the one model that a table view keeps: it owns a TableModel and a proxy for
/// each stage, shows the chosen columns, and adds a link to the rows behind each group.
class ResultModel : public FlatProxy {
public:
    using FlatProxy::FlatProxy;

    /// Replaces the whole chain in one reset, which costs far less than a layout change on a million rows.
    void setOutcome(std::shared_ptr<const Outcome> outcome, Calendar calendar);
    /// Shows rows that have had no steps.
    void setRows(const Slice& rows);
    const Outcome* outcome() const { return m_outcome.get(); }

    /// The column of links, or -1.
    int linkColumn() const;

    /// The row of the source's table that a row is, found down the chain. -1 if it is a group, or from another table.
    int tableRow(int row) const;
    /// The drill-down from a row, or from its cell in that column, found down the chain. Nothing unless it is a group.
    std::optional<OpenStep> stepToOpen(int row, const QString& columnId) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QModelIndex mapToSource(const QModelIndex& index) const override;
    QModelIndex mapFromSource(const QModelIndex& index) const override;

private:
    /// The model furthest down the chain in which the row is still one row, and its number there.
    std::pair<const QAbstractItemModel*, int> originOf(int row) const;

    std::shared_ptr<const Outcome> m_outcome;
    std::vector<std::unique_ptr<QAbstractItemModel>> m_chain;
};

} // namespace twstats
