#pragma once

#include <QAbstractProxyModel>

namespace twstats {

/// What QAbstractProxyModel leaves to a proxy that is a read-only table with no children.
class FlatProxy : public QAbstractProxyModel {
public:
    using QAbstractProxyModel::QAbstractProxyModel;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override
    {
        return hasIndex(row, column, parent) ? createIndex(row, column) : QModelIndex();
    }
    QModelIndex parent(const QModelIndex& /*child*/) const override { return {}; }
    QModelIndex sibling(int row, int column, const QModelIndex& /*index*/) const override { return index(row, column); }
    QModelIndex buddy(const QModelIndex& index) const override { return index; }
    bool hasChildren(const QModelIndex& parent = {}) const override { return rowCount(parent) > 0; }
    Qt::ItemFlags flags(const QModelIndex& index) const override
    {
        return index.isValid() ? Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemNeverHasChildren : Qt::NoItemFlags;
    }
};

} // namespace twstats
