#pragma once

#include "models/read/ReadTable.h"
#include "models/session/Jobs.h"
#include "models/sources/Library.h"
#include "views/widgets/DataTable.h"

#include <QDialog>

class QPlainTextEdit;
class QVBoxLayout;

namespace twstats {

class Form;

/// How a file is read, with a preview that follows each change.
class ImportDialog : public QDialog {
public:
    ImportDialog(SourceFile source, Library& library, std::function<void(const SourceFile&)> apply, QWidget* parent);

private:
    void read();
    void showResult(const Result<ReadTable>& result);
    void buildForm();
    void addFileFields(Form& form);
    void addLayoutFields(Form& form);
    void addColumnFields(Form& form);
    void showAnswers();

    SourceFile m_source;
    Library& m_library;
    /// Of the last reading that succeeded.
    ReadReport m_report;
    Slice m_rows = Slice::whole({});
    int m_column = 0;

    QVBoxLayout* m_side;
    Form* m_form = nullptr;
    QPlainTextEdit* m_remarks;
    /// The first open question, with a button for each answer.
    QVBoxLayout* m_question;
    QWidget* m_answers = nullptr;
    DataTable* m_preview;
    QPushButton* m_ok;
    Jobs m_jobs{this};
};

} // namespace twstats
