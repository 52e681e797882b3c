#include "views/editors/StepDialog.h"

#include "models/view/StepTypes.h"
#include "views/widgets/Widgets.h"

#include <QCheckBox>
#include <QVBoxLayout>

namespace twstats {

StepDialog::StepDialog(Step step, Slice input, QString charted, Library& library, QWidget* parent)
    : QDialog(parent), m_step(std::move(step)), m_input(std::move(input)), m_charted(std::move(charted)),
      m_library(library), m_message(plainLabel("message", "muted")),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel))
{
    setObjectName("stepDialog");
    setWindowTitle(m_step.title());
    setMinimumWidth(540);
    m_message->setWordWrap(true);
    m_buttons->button(QDialogButtonBox::Ok)->setObjectName("ok");
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_message);
    column->addStretch();
    column->addWidget(m_buttons);
    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    prepare();
}

QCheckBox* StepDialog::addChoice(const QString& name, const QString& text)
{
    auto* box = new QCheckBox(text);
    box->setObjectName(name);
    auto* column = static_cast<QVBoxLayout*>(layout());
    column->insertWidget(column->indexOf(m_message), box);
    return box;
}

void StepDialog::prepare()
{
    // The old fields may point into lists that have just been changed.
    if (m_form != nullptr)
        m_form->setEnabled(false);
    m_buttons->button(QDialogButtonBox::Ok)->setEnabled(false);
    m_message->setText(Tr::tr("Working…"));
    m_jobs.start(
        [original = m_step, this](Progress& progress) {
            Fields fields;
            Step step = original;
            visitStep(step, [&]<class S>(const S& held) {
                fields = [editor = prepareEditor(held, {m_input, m_charted, m_library, progress})](
                             Step& edited, Form& form) { editor(*edited.as<S>(), form); };
            });
            return fields;
        },
        [this](const Result<Fields>& fields) { build(fields); });
}

void StepDialog::build(const Result<Fields>& fields)
{
    const QString focused = m_form != nullptr ? m_form->property("focused").toString() : QString();
    delete m_form;
    m_form = new Form(m_input);
    if (fields)
        (*fields)(m_step, *m_form);
    else
        m_form->block(fields.error().text());
    connect(m_form, &Form::needsRebuilding, this, [this] {
        m_form->setProperty("focused", focusWidget() != nullptr ? focusWidget()->objectName() : QString());
        prepare();
    });
    static_cast<QVBoxLayout*>(layout())->insertWidget(0, m_form);
    m_form->show();

    QWidget* previous = nullptr;
    for (QWidget* field : m_form->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (field->focusPolicy() == Qt::NoFocus)
            continue;
        if (previous == nullptr || field->objectName() == focused)
            field->setFocus(Qt::TabFocusReason);
        if (previous != nullptr)
            setTabOrder(previous, field);
        previous = field;
    }

    m_message->setText(m_form->obstacle().value_or(QString()));
    m_message->setVisible(!m_message->text().isEmpty());
    m_buttons->button(QDialogButtonBox::Ok)->setEnabled(!m_form->obstacle());
    m_buttons->button(QDialogButtonBox::Ok)->setDefault(true);
    adjustSize();
}

} // namespace twstats
