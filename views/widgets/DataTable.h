#pragma once

#include "models/item/ResultModel.h"

#include <QTableView>

namespace twstats {

/// A table view that stays quick on millions of rows, with its own ResultModel.
class DataTable : public QTableView {
public:
    explicit DataTable(const QString& name);

    ResultModel& result() const { return *m_model; }
    /// The id of the column in a section; empty for the links.
    QString columnId(int section) const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void measureColumns();
    void shareSpareWidth();

    ResultModel* m_model;
    std::vector<int> m_widths;
};

} // namespace twstats
