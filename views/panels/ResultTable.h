#pragma once

#include "views/editors/StepActions.h"
#include "views/widgets/DataTable.h"

namespace twstats {

/// The session's result: headings sort, links drill down, and menus act on a column or a row.
class ResultTable : public DataTable {
    Q_OBJECT
public:
    ResultTable(Session& session, StepActions& steps);

    void copySelection();
    // A position is a row of the last proxy, as a chart has them.

    /// Those that have a selected cell, in order. None if they are more than `most`.
    Rows selectedPositions(size_t most) const;
    void selectPosition(Row position);
    /// Drills down to the rows behind it.
    void openPosition(Row position, const QString& column);

    /// The menu of the current column, for the menu bar and the keyboard.
    void fillCurrentColumnMenu(QMenu& menu);

signals:
    void selectionSummarised(const QString& text);
    void rowsSelected();
    void portalDatasetOpened(const QString& id);

private:
    void showAnswer();
    void sortBy(int section);
    void activate(const QModelIndex& index);
    void openRow(int row, const QString& column);
    /// In the first column on screen. Invalid for noRow.
    QModelIndex indexOfPosition(Row position) const;
    void summariseSelection();
    void showCellMenu(const QPoint& at);
    /// False while a preview or an older answer is shown, when clicks must not edit the view.
    bool showsAnswer() const;

    Session& m_session;
    StepActions& m_steps;
    Jobs m_summaries{this};
    Jobs m_copies{this};
};

} // namespace twstats
