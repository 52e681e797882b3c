#pragma once

#include "models/base/Progress.h"

#include <QObject>
#include <QThreadPool>

namespace twstats {

/// Runs work off the UI thread, one job at a time: a new job cancels the one before, and its result is dropped.
class Jobs : public QObject {
    Q_OBJECT
public:
    explicit Jobs(QObject* parent = nullptr) : QObject(parent) { m_threads.setMaxThreadCount(3); }
    /// Waits for the work to notice that it is cancelled.
    ~Jobs() override;

    /// `work(Progress&)` runs on another thread and may call fail(). `done(Result)` runs on this one.
    template <class Work, class Done>
    void start(Work work, Done done)
    {
        using Value = Result<std::invoke_result_t<Work, Progress&>>;
        if (m_progress)
            m_progress->cancel();
        const auto progress = m_progress = std::make_shared<Progress>();
        m_threads.start([this, progress, work = std::move(work), done = std::move(done)] {
            const ProgressScope scope(progress.get());
            Value result = attempt([&] { return work(*progress); });
            QMetaObject::invokeMethod(
                this,
                [this, progress, done, result = std::move(result)] {
                    if (progress != m_progress)
                        return;
                    m_progress.reset();
                    done(result);
                    emit busyChanged();
                },
                Qt::QueuedConnection);
        });
        emit busyChanged();
    }

    void cancel();
    bool isBusy() const { return m_progress != nullptr; }
    /// Null when idle.
    const Progress* progress() const { return m_progress.get(); }

signals:
    void busyChanged();

private:
    std::shared_ptr<Progress> m_progress;
    /// Apart from the global pool, which the work itself uses for its parallel loops.
    QThreadPool m_threads;
};

} // namespace twstats
