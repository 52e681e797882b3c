#include "models/session/Session.h"

#include "models/read/Preview.h"
#include "models/view/ViewFile.h"

namespace twstats {

Session::Session(Library& library, QObject* parent) : QObject(parent), m_library(library)
{
    library.consent().startAsking();
}

void Session::open(const View& view)
{
    remember(view, {});
    reevaluate();
}

void Session::open(const Source& source, const QString& viewName)
{
    start(source, [this, source, viewName, calendar = view().calendar](Progress& progress) {
        m_library.dropChangedFiles();
        View view = resolveView(source, viewName, m_library, progress);
        if (!isViewFile(source.soleLocation()) && !isViewFile(viewName))
            view.calendar = calendar;
        return view;
    });
}

void Session::returnTo(const View& view)
{
    start(view.source, [this, view](Progress&) {
        m_library.dropChangedFiles();
        return view;
    });
}

void Session::edit(const std::function<void(View&)>& change, const QString& gesture)
{
    if (!m_answer)
        return;
    // What the user sees and clicks is the answer, not a source that is still being opened.
    if (view().source.locations() != m_answer->view.source.locations())
        m_history = m_settled;
    View changed = view();
    change(changed);
    if (changed != view()) {
        remember(changed, gesture);
        reevaluate();
    }
}

void Session::remember(const View& view, const QString& gesture)
{
    if (view == this->view())
        return;
    const bool continues = !gesture.isEmpty() && gesture == m_gesture;
    m_gesture = gesture;
    m_history.views.resize(m_history.current + (continues ? 0 : 1));
    m_history.views.push_back(view);
    m_history.current = m_history.views.size() - 1;
}

void Session::undo()
{
    if (canUndo()) {
        --m_history.current;
        m_gesture.clear();
        reevaluate();
    }
}

void Session::redo()
{
    if (canRedo()) {
        ++m_history.current;
        reevaluate();
    }
}

void Session::reevaluate()
{
    if (m_history.current > 0)
        start(view().source, [view = view()](Progress&) { return view; });
}

void Session::followLanguage()
{
    if (!m_answer)
        return;
    emit answered();
    if (!m_jobs.isBusy())
        reevaluate();
}

void Session::abandon()
{
    m_history = m_settled;
    m_previews.cancel();
    if (m_answer) // A preview may be standing in its place.
        emit answered();
}

void Session::refreshAccepting(const QString& location)
{
    if (!m_answer)
        return retry();
    start(view().source, [this, location, view = view(), answer = m_answer](Progress& progress) {
        m_library.dropChangedFiles();
        for (const LoadedFile* file : answer->files()) {
            if (!file->isDownloaded())
                m_library.dropTablesWith(file->source.location);
        }
        for (const LoadedFile* file : answer->downloads())
            m_library.refresh(file->source, progress, file->source.location == location ? Loss::Accept : Loss::Refuse);
        return view;
    });
}

void Session::cancel()
{
    if (!m_jobs.isBusy())
        return;
    abandon();
    m_jobs.cancel();
    emit failed({.what = [] { return Tr::tr("Cancelled."); }, .cause = Error::Cause::Cancelled}, {});
}

void Session::retry()
{
    if (const auto again = m_retry)
        again();
}

void Session::start(const Source& source, const std::function<View(Progress&)>& prepare)
{
    m_previews.cancel();
    if (!source.isEmpty() && (!m_answer || m_answer->view.source.locations() != source.locations()))
        m_previews.start([file = source.files.front()](
                             Progress& progress) { return previewLargeFile(file.location, file.options, progress); },
                         [this, source](const Result<std::optional<Table>>& table) {
                             if (table && *table)
                                 emit previewed(Slice::whole(**table), source);
                         });
    // Written by the job, and read only once it has ended.
    const auto asked = std::make_shared<View>(View{source});
    m_jobs.start(
        [this, prepare, asked, earlier = m_answer](Progress& progress) {
            *asked = prepare(progress);
            return answerAfter(earlier, *asked, m_library, progress);
        },
        [this, source, prepare, asked](const Result<AnswerPtr>& result) {
            m_previews.cancel();
            if (result)
                return take(*result);
            abandon();
            m_retry = [this, source, prepare] { start(source, prepare); };
            emit failed(result.error(), *asked);
        });
}

void Session::take(const AnswerPtr& answer)
{
    remember(answer->view, {});
    m_settled = m_history;
    // Freeing millions of rows takes long enough to be felt.
    QThreadPool::globalInstance()->start([old = std::exchange(m_answer, answer)] {});
    emit answered();
    refreshIfStale();
}

void Session::refreshIfStale()
{
    const std::vector<const LoadedFile*> files = m_answer->downloads();
    const auto stale = std::ranges::find_if(files, [this](const LoadedFile* file) {
        return file->isStale() && !m_renewed.contains(file->source.location);
    });
    if (stale == files.end() || m_renewals.isBusy())
        return;
    m_renewed << (*stale)->source.location;
    m_renewals.start([this, file = (*stale)->source](Progress& progress) { return m_library.refresh(file, progress); },
                     [this, source = m_answer->view.source](const Result<LoadedPtr>& result) {
                         if (!result)
                             emit refreshFailed(result.error());
                         else if (view().source == source && !m_jobs.isBusy())
                             reevaluate();
                         refreshIfStale();
                     });
}

} // namespace twstats
