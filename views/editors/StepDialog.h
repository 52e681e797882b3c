#pragma once

#include "models/session/Jobs.h"
#include "views/editors/Editors.h"

#include <QDialog>
#include <QDialogButtonBox>

class QCheckBox;
class QLabel;

namespace twstats {

/// The editor of one step, over the rows that the step is given.
class StepDialog : public QDialog {
public:
    /// `charted` is as in EditorInput.
    StepDialog(Step step, Slice input, QString charted, Library& library, QWidget* parent);

    /// The step as it has been edited.
    const Step& step() const { return m_step; }
    /// Adds a tick box under the step's own fields.
    QCheckBox* addChoice(const QString& name, const QString& text);

private:
    using Fields = std::function<void(Step&, Form&)>;

    void prepare();
    void build(const Result<Fields>& fields);

    Step m_step;
    Slice m_input;
    QString m_charted;
    Library& m_library;
    Form* m_form = nullptr;
    QLabel* m_message;
    QDialogButtonBox* m_buttons;
    Jobs m_jobs{this};
};

} // namespace twstats
