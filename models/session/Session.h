#pragma once

#include "models/session/Answer.h"
#include "models/session/Jobs.h"

namespace twstats {

/// The view that the user is working on, its history, and its latest answer.
/// If a view cannot be opened, the one before it stays.
class Session : public QObject {
    Q_OBJECT
public:
    explicit Session(Library& library, QObject* parent = nullptr);

    /// What was last asked for, which may be ahead of the answer.
    const View& view() const { return m_history.views[m_history.current]; }
    /// Null until something has been opened.
    const AnswerPtr& answer() const { return m_answer; }
    Library& library() const { return m_library; }
    const Jobs& jobs() const { return m_jobs; }

    void open(const View& view);
    /// As resolveView() takes them.
    void open(const Source& source, const QString& viewName = {});
    /// Reads its files again if they have changed.
    void returnTo(const View& view);
    /// Changes a copy of the view, and opens that. Consecutive edits of one `gesture`, such as typing, undo as one.
    void edit(const std::function<void(View&)>& change, const QString& gesture = {});

    bool canUndo() const { return m_history.current > 1; }
    bool canRedo() const { return m_history.current + 1 < m_history.views.size(); }
    void undo();
    void redo();

    /// Downloads or reads every file of the view again, and keeps the view.
    void refresh() { refreshAccepting({}); }
    /// The same, and takes the download of `location` even if it has less than the saved copy.
    void refreshAccepting(const QString& location);
    /// Shows the answer again in the current language, and puts its names in that language's order.
    void followLanguage();
    void cancel();
    /// Tries once more what last failed.
    void retry();

signals:
    void answered();
    /// `view` is what could not be opened.
    void failed(const twstats::Error& error, const twstats::View& view);
    /// The first rows of a large file that is still being read, all as text.
    void previewed(const twstats::Slice& rows, const twstats::Source& source);
    /// A saved copy has grown old and could not be renewed. It stays in use.
    void refreshFailed(const twstats::Error& error);

private:
    struct History {
        /// The first is a placeholder for "nothing open".
        std::vector<View> views{1};
        size_t current = 0;
    };

    void remember(const View& view, const QString& gesture);
    void start(const Source& source, const std::function<View(Progress&)>& prepare);
    void reevaluate();
    /// Goes back to the view that has an answer.
    void abandon();
    void take(const AnswerPtr& answer);
    void refreshIfStale();

    Library& m_library;
    History m_history;
    /// The history as it was at the last answer.
    History m_settled;
    QString m_gesture;
    AnswerPtr m_answer;
    std::function<void()> m_retry;
    QStringList m_renewed;
    Jobs m_jobs{this};
    Jobs m_previews{this};
    /// Not a child, so that the window counts as idle while a stale copy is renewed.
    Jobs m_renewals;
};

} // namespace twstats
