#pragma once

#include "models/engine/Question.h"

#include <QDialog>

namespace twstats {

/// A question with too many replies for a row of buttons, such as which of a dataset's files to open.
class ReplyDialog : public QDialog {
public:
    ReplyDialog(const Question& question, const std::function<void(const Question::Reply&)>& chosen, QWidget* parent);
};

} // namespace twstats
