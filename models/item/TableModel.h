#pragma once

#include "models/table/Slice.h"

#include <QAbstractTableModel>

namespace twstats {

enum ItemRole {
    /// True in a total row.
    IsTotalRole = Qt::UserRole,
    /// True for a cell that shows a mark or a text in place of a value.
    IsMissingRole,
    /// A heading's column id.
    ColumnIdRole,
    /// Of a heading: a word for the kind of its figures, or nothing if it has none.
    KindRole
};

/// How every model in the chain presents a slice.
QVariant cellData(const Slice& slice, int position, int column, int role, Calendar calendar);
QVariant headingData(const Slice& slice, int column, int role);

/// A source's rows, read-only.
class TableModel : public QAbstractTableModel {
public:
    explicit TableModel(Slice slice, Calendar calendar = Calendar::Gregorian, QObject* parent = nullptr);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    Slice m_slice;
    Calendar m_calendar;
};

} // namespace twstats
