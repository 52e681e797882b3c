#include "models/base/Parallel.h"

#include "models/base/Language.h"
#include "models/base/Progress.h"

#include <QtConcurrentRun>

#include <atomic>
#include <vector>

namespace twstats {

void parallelFor(size_t count, const std::function<void(size_t)>& work)
{
    std::vector<std::exception_ptr> failures(count);
    std::atomic<size_t> next = 0;
    const auto takeItems = [&, language = currentLanguage(), progress = ProgressScope::current()] {
        const LanguageScope scope(language);
        const ProgressScope job(progress);
        for (size_t item = next++; item < count; item = next++) {
            try {
                checkCancelled();
                work(item);
            } catch (...) {
                failures[item] = std::current_exception();
                next = count; // The items before this one have all been taken, so the lowest failure is still found.
            }
        }
    };
    // The caller works too, and waiting runs a helper that has not started. Unlike blockingMap(), this cannot
    // deadlock when loops are nested.
    std::vector<QFuture<void>> helpers;
    while (helpers.size() + 1 < std::min(count, size_t(QThreadPool::globalInstance()->maxThreadCount())))
        helpers.push_back(QtConcurrent::run(takeItems));
    takeItems();
    for (QFuture<void>& helper : helpers)
        helper.waitForFinished();
    for (const auto& failure : failures) {
        if (failure)
            std::rethrow_exception(failure);
    }
}

void parallelForRanges(size_t count, const std::function<void(size_t, size_t)>& work)
{
    parallelFor(rangeCount(count),
                [&](size_t range) { work(range * rangeSize, std::min(count, (range + 1) * rangeSize)); });
}

} // namespace twstats
