#include "views/FileActions.h"

#include "models/base/Files.h"
#include "models/sources/FileNames.h"
#include "models/sources/ImportChoices.h"
#include "models/view/ViewFile.h"
#include "views/dialogs/ImportDialog.h"
#include "views/dialogs/LinkDialog.h"
#include "views/dialogs/ReplyDialog.h"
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

bool usesFile(View view, const QString& path)
{
    return QDir::isAbsolutePath(path) && std::ranges::any_of(view.sources(), [&](const Source* source) {
               return source->locations().contains(path);
           });
}

} // namespace

FileActions::FileActions(Session& session, Preferences& preferences, Banner& banner, QWidget* window)
    : QObject(window), m_session(session), m_preferences(preferences), m_banner(banner), m_window(window)
{
    connect(&session, &Session::answered, this, &FileActions::onAnswered);
    connect(&session, &Session::failed, this, &FileActions::onFailed);
    connect(&session, &Session::refreshFailed, this, [this](const Error& error) {
        if (error.cause == Error::Cause::Loss)
            offerRemedy(error, m_session.view());
    });
}

void FileActions::start(const Source& source, const QString& viewName)
{
    const std::optional<View> last = m_preferences.lastView();
    if (!source.isEmpty())
        m_session.open(m_preferences.withImportChoices(source), viewName);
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
    // A file that a step joins or appends.
    if (answer.outcome.error && !answer.question())
        offerRemedy(*answer.outcome.error, answer.view);
}

bool FileActions::offerRemedy(const Error& error, const View& view)
{
    const QString path = QDir::fromNativeSeparators(error.file);
    if (error.cause == Error::Cause::Loss) {
        const Dataset* dataset = findDataset(error.file);
        m_banner.say(
            [what = error.what, name = dataset != nullptr ? dataset->name : Name::same(error.file)] {
                return Tr::tr("%1: %2").arg(name.text(), Tr::tr("%1 The saved copy is kept.").arg(what()));
            },
            {{"acceptLoss", [] { return Tr::tr("Use the new download"); },
              [this, error] { m_session.refreshAccepting(error.file); }}});
    } else if (error.cause == Error::Cause::Unapproved) {
        const auto allow = [this, error, isShown = view == m_session.view()] {
            m_session.library().consent().allow(error.file);
            isShown ? m_session.open(m_session.view()) : m_session.retry();
        };
        m_banner.say([error] { return error.what() + '\n' + error.file.left(300); },
                     {{"allow", [] { return Tr::tr("Download it"); }, allow}});
    } else if (error.cause == Error::Cause::NotFound && usesFile(view, path)) {
        const auto found = [this, view, path](const QStringList& paths) {
            View moved = view;
            relocate(moved, path, paths.front());
            m_session.open(moved);
        };
        m_banner.say([error] { return error.summary(); },
                     {{"locate", [] { return Tr::tr("Locate…"); }, [this, found] { askForFiles(m_window, found); }}});
    } else {
        return false;
    }
    return true;
}

void FileActions::onFailed(const Error& error, const View& view)
{
    if (error.cause == Error::Cause::Cancelled)
        return emit said(error.text());
    if (offerRemedy(error, view))
        return;
    if (error.question && !error.question->replies.empty()) {
        const auto reply = [this, view](const Question::Reply& chosen) {
            View answered = view;
            chosen.apply(answered);
            m_session.open(answered);
        };
        return openDialog(new ReplyDialog(*error.question, reply, m_window));
    }
    const Source& source = view.source;
    std::vector<Banner::Remedy> remedies{{"retry", [] { return Tr::tr("Retry"); }, [this] { m_session.retry(); }},
                                         {"openFile", [] { return Tr::tr("Open a file…"); }, [this] { chooseFile(); }}};
    const Dataset* dataset = findDataset(source.soleLocation());
    const bool isDataset = dataset != nullptr;
    if (const std::optional<SourceFile> file = fileToAdjust(error, source))
        remedies.back() = {"settings", [] { return Tr::tr("Import settings…"); },
                           [this, view, unread = *file] { showImportSettingsFor(unread, view); }};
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
    m_session.open(m_preferences.withImportChoices(Source::of(inOrderOfNames(paths))));
}

void FileActions::chooseLink()
{
    openDialog(new LinkDialog([this](const QString& link) { openLink(link); }, m_window));
}

void FileActions::openLink(const QString& link)
{
    m_session.open(m_preferences.withImportChoices(Source::at(addressIn(link))));
}

void FileActions::unlist(const Source& source)
{
    m_preferences.forget(source);
    emit myDataChanged();
    const auto putBack = [this, source] {
        m_preferences.keep(source);
        m_banner.hide();
        emit myDataChanged();
    };
    const auto erase = [this, source] {
        m_session.library().forget(source);
        m_banner.hide();
    };
    std::vector<Banner::Remedy> remedies{{"putBack", [] { return Tr::tr("Put it back"); }, putBack}};
    if (m_session.library().keepsDataOf(source))
        remedies.push_back({"deleteCopy", [] { return Tr::tr("Delete its data for good"); }, erase});
    m_banner.say(
        [name = source.name()] {
            return Tr::tr("\"%1\" is off the list. Views that were saved on it still open.").arg(name);
        },
        remedies);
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
        if (!addressIn(text).isEmpty())
            return openLink(text);
        return m_banner.report({[] { return Tr::tr("There is no table on the clipboard."); },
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
        },
        [this, path](const Result<void>& written) {
            written ? m_session.open(Source::at(path)) : m_banner.report(written.error());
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
        m_preferences.setImportChoices(changed);
        m_session.open(next);
    };
    openDialog(new ImportDialog(file, m_session.library(), apply, m_window));
}

} // namespace twstats
