#pragma once

#include "models/session/Session.h"

#include <QMenu>

namespace twstats {

/// A pop-up menu about what is shown now. Its actions name rows and columns of that, so it closes when something else
/// is shown. It deletes itself.
inline QMenu* makeAnswerMenu(const Session& session, QWidget* parent)
{
    auto* menu = new QMenu(parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(&session, &Session::answered, menu, &QMenu::close);
    QObject::connect(&session, &Session::previewed, menu, &QMenu::close);
    return menu;
}

} // namespace twstats
