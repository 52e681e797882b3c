#pragma once

#include "models/base/Error.h"

#include <atomic>
#include <utility>

namespace twstats {

/// Shared between a piece of work and whoever waits for it.
class Progress {
public:
    void cancel() { m_cancelled = true; }

    /// Fails with Cause::Cancelled once cancel() has been called.
    void check() const
    {
        if (m_cancelled)
            fail({.what = [] { return Tr::tr("Cancelled."); }, .cause = Error::Cause::Cancelled});
    }

    void report(qint64 done, qint64 total) { m_percent = total > 0 ? int(100 * done / total) : -1; }
    /// Negative while the amount of work is unknown.
    int percent() const { return m_percent; }

    void setDownloading(bool downloading) { m_downloading = downloading; }
    bool isDownloading() const { return m_downloading; }

private:
    std::atomic<bool> m_cancelled = false;
    std::atomic<bool> m_downloading = false;
    std::atomic<int> m_percent = -1;
};

/// While it lives, checkCancelled() answers to this progress on this thread and in its parallel loops.
class ProgressScope {
public:
    explicit ProgressScope(const Progress* progress) : m_before(std::exchange(threadsOwn(), progress)) {}
    ~ProgressScope() { threadsOwn() = m_before; }
    Q_DISABLE_COPY_MOVE(ProgressScope)

    /// Null outside a job.
    static const Progress* current() { return threadsOwn(); }

private:
    static const Progress*& threadsOwn()
    {
        thread_local const Progress* progress = nullptr;
        return progress;
    }

    const Progress* m_before;
};

/// Lets code that is given no Progress stop when its job is cancelled.
inline void checkCancelled()
{
    if (const Progress* progress = ProgressScope::current())
        progress->check();
}

/// For each turn of a long loop: it checks only once in some thousands.
inline void checkCancelledAt(size_t turn)
{
    constexpr size_t turnsBetweenChecks = 4096;
    if (turn % turnsBetweenChecks == 0)
        checkCancelled();
}

} // namespace twstats
