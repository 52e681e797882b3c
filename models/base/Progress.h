#pragma once

#include "models/base/Error.h"

#include <atomic>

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

} // namespace twstats
