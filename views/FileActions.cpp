#include "views/FileActions.h"

#include "models/base/Files.h"
#include "models/session/Caption.h"
#include "models/view/ViewFile.h"
#include "models/write/TableFile.h"
#include "views/dialogs/ExportDialog.h"
#include "views/dialogs/ImportDialog.h"
#include "views/dialogs/LinkDialog.h"
#include "views/panels/Banner.h"

#include <QMimeData>

namespace twstats {
namespace {

constexpr auto firstDataset = "unemployment";
constexpr auto firstView = "trend";

QString practiceFor(const Source& source)
{
    const Dataset* dataset = findDataset(source.location);
    return dataset != nullptr && dataset->adapter == "students" ? "practice-students" : "practice-unemployment";
}

} // namespace

FileActions::FileActions(Session& session, Preferences& preferences, Banner& banner, QWidget* window)
    : QObject(window), m_session(session), m_preferences(preferences), m_banner(banner), m_window(window)
{
    connect(&session, &Session::answered, this, &FileActions::onAnswered);
    connect(&session, &Session::failed, this, &FileActions::onFailed);
}

void FileActions::start(const Source& source, const QString& viewName)
{
    const std::optional<View> last = m_preferences.lastView();
    if (!source.location.isEmpty() || isViewFile(viewName))
        source.location.isEmpty() ? m_session.open(Source{resolveLocation(viewName)})
                                  : m_session.open(source, viewName);
    else if (last && viewName.isEmpty())
        m_session.open(*last);
    else
        m_session.open({firstDataset}, viewName.isEmpty() ? firstView : viewName);
}

void FileActions::onAnswered()
{
    const Answer& answer = *m_session.answer();
    const Source& source = answer.view.source;
    const bool isNewSource = std::exchange(m_lastLocation, source.location) != source.location;
    m_isFallback = m_isFallback && answer.loaded->isMadeUp();
    if (m_isFallback)
        return;
    m_banner.hide();
    m_preferences.setLastView(answer.view);
    if (isNewSource && answer.loaded->report.needsReview() &&
        answer.view == View{.source = {source.location, {}, source.credit}, .calendar = answer.view.calendar})
        showImportSettings();
}

void FileActions::onFailed(const Error& error, const Source& source)
{
    if (error.cause == Error::Cause::Cancelled)
        return emit said(error.text());
    std::vector<Banner::Remedy> remedies{{"retry", [] { return Tr::tr("Retry"); }, [this] { m_session.retry(); }},
                                         {"openFile", [] { return Tr::tr("Open a file…"); }, [this] { chooseFile(); }}};
    const Dataset* dataset = findDataset(source.location);
    const bool isDataset = dataset != nullptr;
    if (!isDataset && !isViewFile(source.location) &&
        (error.line > 0 || error.cause == Error::Cause::Encoding || source.options != ReadOptions()))
        remedies.back() = {"settings", [] { return Tr::tr("Import settings…"); },
                           [this, source] { showImportSettingsFor(source); }};
    // Something to look at and to learn on is better than an empty window.
    const bool showsPractice = isDataset && (!m_session.answer() || m_isFallback);
    m_banner.say(
        [error, showsPractice, dataset] {
            QStringList lead;
            if (dataset != nullptr)
                lead << Tr::tr("\"%1\" could not be downloaded.").arg(dataset->name.text());
            if (showsPractice)
                lead = QStringList{Tr::tr("%1 %2", "two sentences")
                                       .arg(lead.front(), Tr::tr("Meanwhile, here is made-up practice data."))};
            return (lead << error.text()).join('\n');
        },
        remedies);
    if (showsPractice) {
        m_isFallback = true;
        m_session.open({practiceFor(source)}, findDataset(practiceFor(source))->views.front().id);
    }
}

void FileActions::reportFailure(const Error& error)
{
    m_banner.say([error] { return error.text(); });
}

void FileActions::chooseFile()
{
    askForFile(m_window, [this](const QString& path) { openFile(path); });
}

void FileActions::openFile(const QString& path)
{
    m_preferences.addRecentFile(path);
    // A file that was opened before gets the import choices that were made then.
    const std::vector<Source> known = m_preferences.myData();
    const auto found = std::ranges::find(known, path, &Source::location);
    m_session.open(found != known.end() ? *found : Source{path});
}

void FileActions::chooseLink(const QString& link)
{
    openDialog(new LinkDialog(m_session, link, m_window));
}

void FileActions::openMimeData(const QMimeData& data)
{
    const QString text = data.hasUrls() ? data.urls().value(0).toString() : data.text();
    if (data.hasUrls() && data.urls().value(0).isLocalFile())
        return openFile(data.urls().front().toLocalFile());
    if (!text.trimmed().contains('\n')) {
        if (isAddress(text.trimmed()) || !portalIdIn(text).isEmpty())
            return chooseLink(text.trimmed());
        return reportFailure({[] { return Tr::tr("There is no table on the clipboard."); },
                              [] { return Tr::tr("Copy its heading and its rows, and paste again."); }});
    }
    // As a file, it can be saved in a view and opened again like any other.
    const QString folder = m_session.library().pastedFolder();
    const QString path = folder + '/' +
                         Tr::tr("Pasted %1").arg(QDateTime::currentDateTime().toString("yyyy-MM-dd HH.mm.ss.zzz")) +
                         ".txt";
    m_pastes.start(
        [folder, path, text](Progress&) {
            QDir().mkpath(folder);
            writeWholeFile(path, (text + '\n').toUtf8());
            return true;
        },
        [this, path](const Result<bool>& written) {
            written ? m_session.open(Source{path}) : reportFailure(written.error());
        });
}

void FileActions::showImportSettings()
{
    if (m_session.answer() && !m_session.answer()->loaded->isBuiltIn())
        showImportSettingsFor(m_session.answer()->view.source);
}

void FileActions::showImportSettingsFor(const Source& source)
{
    openDialog(new ImportDialog(
        source, m_session.library(),
        [this](const Source& changed) {
            const Source& open = m_session.view().source;
            if (open.location == changed.location && open.options.sheet == changed.options.sheet)
                m_session.edit([&](View& view) { view.source = changed; });
            else
                m_session.open(View{changed});
        },
        m_window));
}

void FileActions::saveView()
{
    if (const AnswerPtr answer = m_session.answer()) {
        askWhereToSave(m_window, titleOf(*answer), "twview", [this, answer](const QString& path) {
            const auto written = attempt([&] {
                writeViewFile(answer->view, path);
                return true;
            });
            if (!written)
                return reportFailure(written.error());
            m_preferences.addRecentFile(path);
            emit said(Tr::tr("Saved %1").arg(path));
        });
    }
}

void FileActions::exportTable(const QString& suffix)
{
    const AnswerPtr answer = m_session.answer();
    if (!answer || answer->outcome.error)
        return;
    // A second job would cancel the first.
    if (m_exports.isBusy())
        return emit said(Tr::tr("Wait until the export in hand is done."));
    askWhereToSave(m_window, titleOf(*answer) + ' ' + Tr::tr("(export)"), suffix, [this, answer](const QString& path) {
        m_exports.start(
            [answer, path, language = currentLanguage()](Progress& progress) {
                const LanguageScope scope(language);
                writeTableFile(*answer, path, {}, progress);
                return true;
            },
            [this, path](const Result<bool>& written) {
                written ? emit said(Tr::tr("Saved %1").arg(path)) : reportFailure(written.error());
            });
    });
}

void FileActions::exportChart()
{
    if (!m_session.answer() || m_session.answer()->outcome.error)
        return;
    auto* dialog = new ExportDialog(m_session, m_window);
    connect(dialog, &ExportDialog::exported, this, &FileActions::said);
    openDialog(dialog);
}

} // namespace twstats
