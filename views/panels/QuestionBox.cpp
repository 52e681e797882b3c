#include "views/panels/QuestionBox.h"

#include "models/engine/Question.h"

#include <QVBoxLayout>

namespace twstats {

QuestionBox::QuestionBox(Session& session) : m_session(session), m_text(plainLabel("question"))
{
    setObjectName("questionBox");
    setAttribute(Qt::WA_StyledBackground);
    m_text->setWordWrap(true);
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(18, 16, 18, 16);
    column->addWidget(m_text);
    connect(&session, &Session::answered, this, &QuestionBox::showAnswer);
    connect(&session, &Session::previewed, this, &QWidget::hide);
    hide();
}

void QuestionBox::showAnswer()
{
    const Answer& answer = *m_session.answer();
    const std::shared_ptr<const Question> question = answer.question();
    setVisible(bool(question));
    if (m_replies != nullptr) {
        m_replies->hide();
        std::exchange(m_replies, nullptr)->deleteLater();
    }
    if (!question)
        return;
    m_text->setText(answer.files().size() > 1 ? Tr::tr("%1: %2").arg(question->file, question->text())
                                              : question->text());
    m_replies = new QWidget;
    auto* buttons = new QVBoxLayout(m_replies);
    buttons->setContentsMargins(0, 6, 0, 0);
    for (const Question::Reply& reply : question->replies) {
        const auto text = [message = reply.text] { return buttonText(message()); };
        buttons->addWidget(makeButton("reply", text, [this, apply = reply.apply] { m_session.edit(apply); }), 0,
                           Qt::AlignLeft);
    }
    layout()->addWidget(m_replies);
}

} // namespace twstats
