#pragma once

#include "models/session/Session.h"
#include "models/steps/Filter.h"

#include <QMenu>

namespace twstats {

class StepDialog;

/// Adds and edits the steps of the session's view, through their dialogs.
class StepActions : public QObject {
public:
    StepActions(Session& session, QWidget* window);

    /// Fills a menu with the steps that can be added.
    void fillMenu(QMenu& menu);
    /// Opens the editor for a new step. It goes at `place`, or where placeForNewStep() says.
    void add(const Step& step, std::optional<size_t> place = {});
    void edit(size_t index);
    void remove(size_t index);

    /// Filters on a column of the result: ahead of the other steps if it is one of the source's labels.
    void filterBy(const QString& column);
    /// In place of the panels' filters on its column.
    void setFilter(const FilterStep& filter);
    /// Narrows the view to a stretch of time.
    void zoom(const Period& first, const Period& last);

private:
    StepDialog* openEditor(const Step& step, size_t place);
    /// Runs `then` once the view in hand has its answer.
    void whenAnswered(const std::function<void()>& then);

    Session& m_session;
    QWidget* m_window;
    std::function<void()> m_pending;
};

} // namespace twstats
