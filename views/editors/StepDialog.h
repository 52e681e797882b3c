#pragma once

#include "models/session/Jobs.h"
#include "models/sources/Library.h"
#include "views/editors/Editors.h"

#include <QDialog>
#include <QDialogButtonBox>

class QLabel;

namespace twstats {

/// The editor of one step, over the rows that the step is given.
class StepDialog : public QDialog {
public:
    StepDialog(Step step, Slice input, Library& library, std::function<void(const Step&)> apply, QWidget* parent);

    /// As the menu of steps lists them.
    static QString title(const Step& step);

private:
    void prepare();
    void build(const EditorData& data);

    Step m_step;
    Slice m_input;
    Library& m_library;
    Form* m_form = nullptr;
    QLabel* m_message;
    QDialogButtonBox* m_buttons;
    Jobs m_jobs{this};
};

} // namespace twstats
