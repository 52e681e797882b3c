#include "models/write/Csv.h"
#include "tests/bench/Timings.h"
#include "tests/support/Support.h"

namespace twstats::test {

Timings timeSteps(const QString& path)
{
    Sandbox sandbox;
    Progress& progress = sandbox.progress;
    const Slice source = Slice::whole(readFile(path, {}, progress).table);
    Slice schools;
    const auto outcomeWith = [&](const std::vector<Step>& steps) {
        Outcome outcome =
            evaluate({.source = {}, .steps = steps}, source, [&](const Source&) { return schools; }, progress);
        if (outcome.result().size() == 0)
            qFatal("A step gave no rows");
        return outcome;
    };

    Timings timings;
    const auto repeat = [&](const QString& name, const std::function<void()>& work) {
        std::vector<double> times(5);
        std::ranges::generate(times, [&] { return timeOnce(work); });
        timings.emplace_back(name, median(times));
    };
    const auto take = [&](const QString& name, const Step& step) { repeat(name, [&] { outcomeWith({step}); }); };
    // A column keeps its folded texts and their order, so only the first use pays for those.
    const auto takeFirstAndAgain = [&](const QString& name, const Step& step) {
        timings.emplace_back(name, timeOnce([&] { outcomeWith({step}); }));
        take(name + ", again", step);
    };
    const Aggregate sum{Aggregate::Function::Sum, "總計"};
    take("filter by school", FilterStep{"學校名稱", FilterStep::Test::Contains, {"科技"}});
    take("sort by number", SortStep{"總計"});
    take("sort by school", SortStep{"學校名稱"});
    take("group and sum", GroupStep{{"學校名稱"}, {sum}});
    take("search unique text", FilterStep{"地址", FilterStep::Test::Contains, {"中正路"}});
    takeFirstAndAgain("search it for 台", FilterStep{"地址", FilterStep::Test::Contains, {"台北市中正路"}});
    takeFirstAndAgain("sort unique text", SortStep{"地址"});
    take("pivot", PivotStep{{"學校名稱"}, "等級別", sum, false});
    schools = outcomeWith({GroupStep{{"學校代碼"}}}).result();
    take("join", JoinStep{{}, {"學校代碼"}, {"學校代碼"}});

    const Outcome whole = outcomeWith({});
    repeat("filter counts", [&] { countFacets({}, whole, {}, progress); });
    repeat("export CSV", [&] {
        // Not through writeAtomically(): the peers do not wait for the disk either.
        QFile file(sandbox.folder.filePath("out.csv"));
        if (!file.open(QIODevice::WriteOnly))
            qFatal("No file to export to");
        writeCsv(source, whole.columns, {}, file, progress);
    });
    return timings;
}

} // namespace twstats::test
