#pragma once

#include "models/item/StageProxy.h"

namespace twstats {

/// A stage with a table of its own. A cell that the step left as it was is still its source's.
class ReshapeProxy : public StageProxy {
    Q_OBJECT
public:
    ReshapeProxy(const Stage& stage, QAbstractItemModel& source, Calendar calendar);

    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    /// Columns map by their ids. Invalid for a column that the step made, and for a row with no one source.
    QModelIndex mapToSource(const QModelIndex& index) const override;
    QModelIndex mapFromSource(const QModelIndex& index) const override;

private:
    /// For each column, that of the source, or -1.
    std::vector<int> m_sourceColumns;
    Calendar m_calendar;
};

} // namespace twstats
