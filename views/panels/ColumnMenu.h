#pragma once

#include "views/editors/StepActions.h"

namespace twstats {

/// What can be done with one column of the result. Dialogs open over `parent`.
void fillColumnMenu(QMenu& menu, const QString& id, Session& session, StepActions& steps, QWidget* parent);

/// A tick for each column, to show or hide it.
void fillVisibleColumnsMenu(QMenu& menu, Session& session);

/// The kinds that the column's figures could be, and why they are taken for the one that is ticked.
void fillKindMenu(QMenu& menu, const QString& id, Session& session);

} // namespace twstats
