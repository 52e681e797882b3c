#pragma once

#include "models/engine/Stage.h"
#include "models/item/FlatProxy.h"

namespace twstats {

/// One stage of a view over the model of the stage before. It holds no logic of its own, only the mappings that
/// the step returned, and never changes: a new answer gets new proxies.
class StepProxy : public FlatProxy {
public:
    StepProxy(Stage stage, QAbstractItemModel* source, Calendar calendar, QObject* parent = nullptr);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    /// Invalid for a row made of several, and for a column that the step made.
    QModelIndex mapToSource(const QModelIndex& index) const override;
    /// For grouped rows, the group that the row went into.
    QModelIndex mapFromSource(const QModelIndex& index) const override;
    /// The rows of the source model behind a row.
    Rows sourceRows(int row) const { return m_stage.sourcePositions({Row(row)}); }

private:
    Stage m_stage;
    Calendar m_calendar;
};

} // namespace twstats
