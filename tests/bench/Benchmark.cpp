// The side of the comparison that runs inside the program. compare.py calls it and reads its JSON.

#include "tests/bench/Timings.h"

#include <QApplication>
#include <QJsonArray>
#include <QJsonDocument>

#include <cstdio>
#include <map>

using namespace twstats::test;

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    const std::map<QString, Timings (*)(const QString&)> benchmarks{
        {"steps", timeSteps},       {"window", timeWindowOnFile}, {"datasets", timeWindowOnDatasets},
        {"start", showFirstChart},  {"portal", timePortalSearch}, {"growth", timeGrowth},
        {"charts", timeChartClicks}};
    const auto found = benchmarks.find(QApplication::arguments().value(1));
    if (found == benchmarks.end()) {
        std::fputs(
            "usage: benchmark steps FILE | window FILE | datasets|start [MIRROR] | portal MIRROR | growth | charts\n",
            stderr);
        return 2;
    }
    QJsonArray json;
    for (const auto& [name, milliseconds] : found->second(QApplication::arguments().value(2)))
        json << QJsonArray{name, milliseconds};
    std::puts(QJsonDocument(json).toJson(QJsonDocument::Compact).constData());
    return 0;
}
