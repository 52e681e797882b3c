#include "views/ExportActions.h"

#include "models/session/Caption.h"
#include "models/view/ViewFile.h"
#include "models/write/TableFile.h"
#include "views/dialogs/ExportDialog.h"
#include "views/panels/Banner.h"

#include <QMessageBox>

namespace twstats {

ExportActions::ExportActions(Session& session, Preferences& preferences, Banner& banner, QWidget* window)
    : QObject(window), m_session(session), m_preferences(preferences), m_banner(banner), m_window(window)
{
}

void ExportActions::saveView()
{
    const AnswerPtr answer = m_session.answer();
    if (!answer)
        return;
    askWhereToSave(m_window, titleOf(*answer), {"twview"}, [this, answer](const QString& path) {
        const auto written = attempt([&] { writeViewFile(answer->view, path); });
        if (!written)
            return m_banner.report(written.error());
        m_preferences.addRecentFile(path);
        emit said(Tr::tr("Saved %1").arg(path));
    });
}

AnswerPtr ExportActions::exportable()
{
    // A second job would cancel the first.
    if (m_jobs.isBusy())
        emit said(Tr::tr("Wait until the export in hand is done."));
    const AnswerPtr& answer = m_session.answer();
    return answer && !answer->outcome.error && !m_jobs.isBusy() ? answer : nullptr;
}

void ExportActions::exportTable(const QString& suffix)
{
    const AnswerPtr answer = exportable();
    if (!answer)
        return;
    askWhereToSave(m_window, titleOf(*answer) + ' ' + Tr::tr("(export)"), {suffix, "csv", "xlsx"},
                   [this, answer](const QString& path) {
                       write(path, [answer, path, language = currentLanguage()](Progress& progress) {
                           const LanguageScope scope(language);
                           writeTableFile(*answer, path, {}, progress);
                       });
                   });
}

void ExportActions::exportChart()
{
    if (!exportable())
        return;
    auto* dialog = new ExportDialog(m_session, m_window);
    connect(dialog, &ExportDialog::copied, this, &ExportActions::said);
    connect(dialog, &ExportDialog::saveWanted, this, &ExportActions::write);
    openDialog(dialog);
}

void ExportActions::write(const QString& path, const std::function<void(Progress&)>& work)
{
    m_closesWhenDone = false;
    m_jobs.start(work, [this, path](const Result<void>& written) {
        if (!written)
            return m_banner.report(written.error());
        emit said(Tr::tr("Saved %1").arg(path));
        if (m_closesWhenDone)
            m_window->close();
    });
}

bool ExportActions::mayClose()
{
    if (!m_jobs.isBusy())
        return true;
    auto* box = new QMessageBox(QMessageBox::Question, Tr::tr("Taiwan Stats Explorer"),
                                Tr::tr("An export is still being written."), QMessageBox::Cancel, m_window);
    QPushButton* wait = box->addButton(Tr::tr("Finish it, then close"), QMessageBox::AcceptRole);
    QPushButton* drop = box->addButton(Tr::tr("Close without it"), QMessageBox::DestructiveRole);
    box->setDefaultButton(wait);
    connect(box, &QDialog::finished, this, [this, box, wait, drop] {
        m_closesWhenDone = box->clickedButton() == wait;
        if (box->clickedButton() == drop)
            m_jobs.cancel();
        // The export may have failed meanwhile, and its message must then be seen.
        if (box->clickedButton() == drop || (m_closesWhenDone && !m_jobs.isBusy() && !m_banner.isVisible()))
            QMetaObject::invokeMethod(m_window, &QWidget::close, Qt::QueuedConnection);
    });
    openDialog(box);
    return false;
}

} // namespace twstats
