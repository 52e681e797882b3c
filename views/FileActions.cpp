#include "views/FileActions.h"

#include "models/base/Files.h"
#include "models/session/Caption.h"
#include "models/sources/FileNames.h"
#include "models/sources/ImportChoices.h"
#include "models/view/ViewFile.h"
#include "models/write/TableFile.h"
#include "views/dialogs/ExportDialog.h"
#include "views/dialogs/ImportDialog.h"
#include "views/dialogs/LinkDialog.h"
#include "views/panels/Banner.h"
#include "views/widgets/AnswerMenu.h"

#include <QCursor>
#include <QMenu>
#include <QMimeData>

namespace twstats {
namespace {

constexpr auto firstDataset = "unemployment";
constexpr auto firstView = "trend";

constexpr auto usualPractice = "practice-unemployment";

/// The file that a failure is about, if other import settings might mend it.
std::optional<SourceFile> fileToAdjust(const Error& error, const Source& source)
{
    const auto files = attempt([&] { return filesOf(source); });
    for (const SourceFile& file : files ? *files : std::vector<SourceFile>()) {
        const bool isAtFault = files->size() == 1 || QDir::fromNativeSeparators(error.file) == file.location;
        const bool mayBeMended =
            error.line > 0 || error.cause == Error::Cause::Encoding || file.options != ReadOptions();
        if (isAtFault && mayBeMended && findDataset(file.location) == nullptr && !isViewFile(file.location))
            return file;
    }
    return {};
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
    if (!source.isEmpty())
        m_session.open(source, viewName);
    else if (isViewFile(viewName))
        m_session.open(Source::at(resolveLocation(viewName)));
    else if (last && viewName.isEmpty())
        m_session.open(*last);
    else
        m_session.open(Source::at(firstDataset), viewName.isEmpty() ? firstView : viewName);
}

void FileActions::onAnswered()
{
    const Answer& answer = *m_session.answer();
    m_isFallback = m_isFallback && answer.loaded->isMadeUp();
    if (m_isFallback)
        return;
    m_banner.hide();
    m_preferences.setLastView(answer.view);
}

void FileActions::onFailed(const Error& error, const Source& source)
{
    if (error.cause == Error::Cause::Cancelled)
        return emit said(error.text());
    std::vector<Banner::Remedy> remedies{{"retry", [] { return Tr::tr("Retry"); }, [this] { m_session.retry(); }},
                                         {"openFile", [] { return Tr::tr("Open a file…"); }, [this] { chooseFile(); }}};
    const Dataset* dataset = findDataset(source.soleLocation());
    const bool isDataset = dataset != nullptr;
    if (const std::optional<SourceFile> file = fileToAdjust(error, source))
        remedies.back() = {"settings", [] { return Tr::tr("Import settings…"); },
                           [this, source, unread = *file] { showImportSettingsFor(unread, View{source}); }};
    // Something to look at and to learn on is better than an empty window.
    const bool showsPractice = isDataset && (!m_session.answer() || m_isFallback);
    m_banner.say(
        [error, showsPractice, dataset] {
            QStringList lines;
            if (dataset != nullptr)
                lines << Tr::tr("\"%1\" could not be downloaded.").arg(dataset->name.text());
            if (showsPractice)
                lines = QStringList{Tr::tr("%1 %2", "two sentences")
                                        .arg(lines.front(), Tr::tr("Meanwhile, here is made-up practice data."))};
            return (lines << error.text()).join('\n');
        },
        remedies);
    if (showsPractice) {
        m_isFallback = true;
        const Dataset& practice = *findDataset(dataset->practice.isEmpty() ? usualPractice : dataset->practice);
        m_session.open(Source::at(practice.id), practice.views.front().id);
    }
}

void FileActions::reportFailure(const Error& error)
{
    m_banner.say([error] { return error.text(); });
}

void FileActions::chooseFile()
{
    askForFiles(m_window, [this](const QStringList& paths) { openFiles(paths); });
}

void FileActions::chooseFolder()
{
    askForFolder(m_window, [this](const QString& path) { openFiles({path}); });
}

void FileActions::openFiles(const QStringList& paths)
{
    if (paths.size() == 1)
        m_preferences.addRecentFile(paths.front());
    // A file that was opened before gets the import choices that were made then.
    std::vector<SourceFile> known;
    for (const Source& earlier : m_preferences.myData())
        known.insert(known.end(), earlier.files.begin(), earlier.files.end());
    Source source = Source::of(inOrderOfNames(paths));
    for (SourceFile& file : source.files) {
        if (const auto found = std::ranges::find(known, file.location, &SourceFile::location); found != known.end())
            file = *found;
    }
    m_session.open(source);
}

void FileActions::chooseLink(const QString& link)
{
    openDialog(new LinkDialog(m_session, link, m_window));
}

void FileActions::openMimeData(const QMimeData& data)
{
    const QString text = data.hasUrls() ? data.urls().value(0).toString() : data.text();
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            paths << QDir::cleanPath(url.toLocalFile());
    }
    if (!paths.isEmpty())
        return openFiles(paths);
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
            written ? m_session.open(Source::at(path)) : reportFailure(written.error());
        });
}

void FileActions::showImportSettings()
{
    const AnswerPtr answer = m_session.answer();
    std::vector<const LoadedFile*> files = answer ? answer->files() : std::vector<const LoadedFile*>();
    std::erase_if(files, std::not_fn(&LoadedFile::hasImportSettings));
    if (files.size() == 1)
        return showImportSettingsFor(files.front()->source, answer->view);
    QMenu* menu = makeAnswerMenu(m_session, m_window);
    menu->setStyleSheet("QMenu { menu-scrollable: 1; }");
    for (const LoadedFile* file : files)
        menu->addAction(buttonText((file->report.problems().empty() ? "" : "⚠ ") + file->source.name()), this,
                        [this, answer, file] { showImportSettingsFor(file->source, answer->view); });
    menu->popup(QCursor::pos());
}

void FileActions::showImportSettingsFor(const SourceFile& file, const View& view)
{
    const auto apply = [this, file, view](const SourceFile& changed) {
        // The steps were made for the columns of another table.
        const bool isOtherTable =
            view.source.soleLocation() == file.location &&
            (changed.options.sheet != file.options.sheet || changed.options.table != file.options.table);
        View next = isOtherTable ? View{view.source} : view;
        changeOptions(next, file.location, [&](ReadOptions& options) { options = changed.options; });
        m_session.open(next);
    };
    openDialog(new ImportDialog(file, m_session.library(), apply, m_window));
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
