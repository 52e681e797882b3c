#pragma once

#include "models/session/Session.h"
#include "views/widgets/Widgets.h"

namespace twstats {

/// Stands in the place of a figure that depends on a guess: one question, and a button for each answer.
class QuestionBox : public QWidget {
public:
    explicit QuestionBox(Session& session);

private:
    void showAnswer();

    Session& m_session;
    QLabel* m_text;
    QWidget* m_replies = nullptr;
};

} // namespace twstats
