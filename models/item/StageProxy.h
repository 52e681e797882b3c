#pragma once

#include "models/engine/Stage.h"
#include "models/item/FlatProxy.h"

namespace twstats {

/// One stage of a view over the model of the stage before. The worker has computed its row mappings, so it holds no
/// logic of a step. It never changes, and follows no change in its source: a new answer gets new proxies.
class StageProxy : public FlatProxy {
    Q_OBJECT
public:
    StageProxy(Stage stage, QAbstractItemModel& source);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    /// The row of the source that a row is; -1 for one that is made of several or comes from elsewhere.
    int sourceRow(int row) const;

protected:
    const Stage& stage() const { return m_stage; }
    /// The first row that a row of the source became; -1 if there is none.
    int rowOfSource(int row) const;

private:
    Stage m_stage;
    /// Made when first asked for, which drawing a table never does.
    mutable Rows m_rowOfSource;
};

/// The proxy that suits the stage's type.
std::unique_ptr<StageProxy> makeProxy(const Stage& stage, QAbstractItemModel& source, Calendar calendar);

} // namespace twstats
