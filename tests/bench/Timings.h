#pragma once

#include <QElapsedTimer>
#include <QString>

#include <algorithm>
#include <functional>
#include <vector>

namespace twstats::test {

/// Milliseconds, by what was timed.
using Timings = std::vector<std::pair<QString, double>>;

inline double elapsed(const QElapsedTimer& timer)
{
    return double(timer.nsecsElapsed()) / 1e6;
}

inline double timeOnce(const std::function<void()>& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return elapsed(timer);
}

inline double median(std::vector<double> times)
{
    std::ranges::sort(times);
    return times[times.size() / 2];
}

/// `path` is a table of students with an address in each row.
Timings timeSteps(const QString& path);
Timings timeWindowOnFile(const QString& path);
/// On the practice data if there is no mirror.
Timings timeWindowOnDatasets(const QString& mirror);
Timings timeChartClicks(const QString& unused);
/// Only draws the first chart, for the whole process to be timed from outside.
Timings showFirstChart(const QString& mirror);
Timings timePortalSearch(const QString& mirror);
/// Each name comes twice, the second time for ten times the size.
Timings timeGrowth(const QString& unused);

} // namespace twstats::test
