#pragma once

#include "models/item/StageProxy.h"

/// The proxies that only pick or move rows. They hold no cells: data() and the headings are their source's.
namespace twstats {

class RowProxy : public StageProxy {
public:
    using StageProxy::StageProxy;

    QModelIndex mapToSource(const QModelIndex& index) const override
    {
        return index.isValid() ? sourceModel()->index(sourceRow(index.row()), index.column()) : QModelIndex();
    }
    QModelIndex mapFromSource(const QModelIndex& index) const override
    {
        return index.isValid() ? this->index(rowOfSource(index.row()), index.column()) : QModelIndex();
    }
    /// The base class maps a section through the first row, which an empty table lacks.
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        return orientation == Qt::Horizontal ? sourceModel()->headerData(section, orientation, role) : QVariant();
    }
};

/// Some of its source's rows, in their order.
class FilterProxy : public RowProxy {
    Q_OBJECT
public:
    using RowProxy::RowProxy;
};

/// All of its source's rows in another order.
class SortProxy : public RowProxy {
    Q_OBJECT
public:
    using RowProxy::RowProxy;
};

} // namespace twstats
