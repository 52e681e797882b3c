#pragma once

#include "views/editors/Form.h"

namespace twstats {

/// A dialog of a few fields. `accept` returns what is wrong with them, or nothing once it has acted.
void askInForm(QWidget* parent, const QString& title, const std::function<void(Form&)>& addFields,
               const std::function<QString()>& accept);

} // namespace twstats
