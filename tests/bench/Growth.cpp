// Every reader, step and chart at one and ten times a size, and how soon each job stops when it is cancelled.

#include "models/chart/ChartTypes.h"
#include "models/view/ViewFields.h"
#include "models/view/ViewFile.h"
#include "models/write/TableFile.h"
#include "tests/bench/Timings.h"
#include "tests/support/Support.h"
#include "tests/support/Zip.h"
#include "views/charts/Figure.h"

#include <QJsonDocument>
#include <QRandomGenerator>
#include <future>
#include <ranges>

namespace twstats::test {
namespace {

constexpr int smallerSize = 100'000;
constexpr int months = 500;
using Record = std::array<QByteArray, 5>;
using Job = std::function<void(Progress&)>;

/// Five hundred months of as many sites as it takes, after a heading.
std::vector<Record> records(int count)
{
    QRandomGenerator random(1);
    std::vector<Record> all{{"date", "site", "age", "men", "women"}};
    for (int row = 0; row < count; ++row) {
        const int site = row / months;
        const QString place = townships()[size_t(site) % townships().size()].fullName().chinese;
        all.push_back({Period::ofMonths(1980, 1, 1).shifted(row % months).code().toUtf8(),
                       (place + '-' + QString::number(site)).toUtf8(), QByteArray::number(site % 90) + "歲",
                       QByteArray::number(random.bounded(1, 9000)), QByteArray::number(random.bounded(1, 9000))});
    }
    return all;
}

/// In `cell`, % stands for the value and @ for its heading.
QByteArray spelled(const std::vector<Record>& rows, const QByteArray& open, const QByteArray& cell,
                   const QByteArray& between, const QByteArray& close)
{
    QByteArray text;
    for (const Record& row : std::span(rows).subspan(cell.contains('@') ? 1 : 0)) {
        text += open;
        for (size_t at = 0; at < row.size(); ++at)
            text += (at > 0 ? between : "") + QByteArray(cell).replace('@', rows.front()[at]).replace('%', row[at]);
        text += close;
    }
    return text;
}

std::map<QString, QByteArray> filesOf(int count)
{
    const std::vector<Record> rows = records(count);
    const QByteArray csv = spelled(rows, "", "%", ",", "\n");
    QByteArray sites = "\"0\"";
    for (int site = 1; site < count / 10; ++site)
        sites += ",\n\"s" + QByteArray::number(site) + '"';
    return {
        {"csv", csv},
        {"zip", zipOf({{"a.csv", csv}})},
        {"json", '[' + spelled(rows, "{", R"("@":"%")", ",", "},").chopped(1) + ']'},
        {"xml", "<all>" + spelled(rows, "<row>", "<@>%</@>", "", "</row>") + "</all>"},
        {"html", "<html><table>" + spelled(rows, "<tr>", "<td>%</td>", "", "</tr>") + "</table></html>"},
        {"xlsx", xlsxOf({spelled(rows, "<row>", R"(<c t="inlineStr"><is><t>%</t></is></c>)", "", "</row>")})},
        {"ods", odsOf(spelled(rows, "<table:table-row>", "<table:table-cell><text:p>%</text:p></table:table-cell>", "",
                              "</table:table-row>"))},
        {"xls", R"(<Workbook xmlns="urn:schemas-microsoft-com:office:spreadsheet"><Worksheet><Table>)" +
                    spelled(rows, "<Row>", "<Cell><Data>%</Data></Cell>", "", "</Row>") +
                    "</Table></Worksheet></Workbook>"},
        {"px",
         R"(CHARSET="ANSI";MATRIX="m";STUB="site";HEADING="kind";VALUES("kind")="a","b","c","d","e","f","g","h","i","j";VALUES("site")=)" +
             sites + ";\nDATA=\n" + QByteArray("3 11 7 29 5 13 2 41 19 23\n").repeated(count / 10) + ';'}};
}

std::map<QString, QByteArray> stepsOf(const QString& other)
{
    const QByteArray source = R"("source": {"file": ")" + other.toUtf8() + "\"}";
    return {{"filter", R"({"column": "site", "test": "~", "values": ["縣"]})"},
            {"sort", R"({"column": "men"})"},
            {"top", R"({"count": 10})"},
            {"group", R"({"by": ["site"], "figures": [{"function": "median", "column": "men"}]})"},
            {"pivot", R"({"by": ["site"], "across": "age", "figure": {"function": "sum", "column": "men"}})"},
            {"unpivot", R"({"columns": ["men", "women"]})"},
            {"time", R"({"operation": "moving-average", "columns": ["men"], "window": 365})"},
            {"years", R"({"method": "sum"})"},
            {"compare", R"({"by": ["site"], "column": "men"})"},
            {"calculate", R"({"left": "men", "operation": "/", "right": "women"})"},
            {"split", R"({"column": "site", "separator": "-"})"},
            {"append", '{' + source + '}'},
            {"join", '{' + source + R"(, "by": ["date", "site"], "other": ["date", "site"]})"},
            {"open", R"({"labels": []})"}};
}

/// The longest wait for the job to end, of cancels spread over its run.
double slowestStop(const Job& job, double duration)
{
    double slowest = 0;
    for (const double share : {0.1, 0.3, 0.5, 0.7, 0.9}) {
        Progress progress;
        std::future<QString> end = std::async(std::launch::async, [&] {
            const ProgressScope scope(&progress);
            return failureOf([&] { job(progress); });
        });
        end.wait_for(std::chrono::duration<double, std::milli>(duration * share));
        progress.cancel();
        slowest = std::max(slowest, timeOnce([&] { end.wait(); }));
    }
    return slowest;
}

struct NamedJob {
    QString name;
    Job run;
    bool isOnWorker = true;
};

/// The jobs refer to the sandbox.
std::vector<NamedJob> jobsAtSize(int count, Sandbox& sandbox)
{
    std::vector<NamedJob> jobs;
    for (const auto& [suffix, bytes] : filesOf(count))
        jobs.emplace_back("read " + suffix,
                          [source = Source::at(sandbox.write("t." + suffix, bytes)), &sandbox](Progress& progress) {
                              Library({}, sandbox.folder.path()).open(source, progress);
                          });

    View view{.source = Source::at(sandbox.folder.filePath("t.csv")),
              .kinds = {{"men", Kind::Flow}, {"women", Kind::Flow}}};
    const auto answered = [&sandbox](const View& asked, Detail detail, Progress& progress) {
        AnswerPtr result = answer(asked, sandbox.library, detail, progress);
        if (result->outcome.error)
            fail(*result->outcome.error);
        return result;
    };
    const QMap<QString, QByteArray> needed{{"open", R"({"group": {}},)"}, {"top", R"({"sort": {"column": "men"}},)"}};
    for (const auto& [name, fields] : stepsOf(view.source.soleLocation())) {
        const QByteArray steps = needed.value(name) + "{\"" + name.toUtf8() + "\": " + fields + '}';
        View stepped = view;
        stepped.steps =
            viewFromJson(QJsonDocument::fromJson(R"({"twview": 1, "steps": [)" + steps + "]}").object()).steps;
        jobs.emplace_back("step " + name,
                          [answered, stepped](Progress& progress) { answered(stepped, Detail::Table, progress); });
    }
    const AnswerPtr whole = answered(view, Detail::Table, sandbox.progress);
    for (const QString suffix : {"csv", "xlsx"})
        jobs.emplace_back("write " + suffix, [whole, path = sandbox.folder.filePath("out." + suffix)](
                                                 Progress& progress) { writeTableFile(*whole, path, {}, progress); });
    view.chart.series = {"men", "women"};
    for (const ChartType& type : chartTypes()) {
        view.chart.kind = type.kind;
        const QString name = stored::nameOf(type.kind);
        const AnswerPtr result = answered(view, Detail::Chart, sandbox.progress);
        if (result->chart.kind != type.kind || !result->chart.hasValues())
            qFatal("The table does not suit the chart %s", qPrintable(name));
        jobs.emplace_back("chart " + name,
                          [answered, view](Progress& progress) { answered(view, Detail::Window, progress); });
        jobs.emplace_back("draw " + name, [result](Progress&) { Figure(*result, {}).image(); }, false);
    }
    return jobs;
}

} // namespace

Timings timeGrowth(const QString& /*unused*/)
{
    std::array<Sandbox, 2> sandboxes{Sandbox(), Sandbox()};
    const std::vector<NamedJob> smaller = jobsAtSize(smallerSize, sandboxes[0]);
    const std::vector<NamedJob> larger = jobsAtSize(10 * smallerSize, sandboxes[1]);
    Progress progress;
    Timings timings;
    for (const auto& [small, large] : std::views::zip(smaller, larger)) {
        if (const QString failure = failureOf([&] { small.run(progress); }); !failure.isEmpty())
            qFatal("%s: %s", qPrintable(small.name), qPrintable(failure));
        // The machine's speed drifts, so each large run is set against the small ones on either side of it.
        const auto timeOf = [&](const NamedJob& job) { return timeOnce([&] { job.run(progress); }); };
        std::array<std::pair<double, double>, 3> rounds;
        for (auto& [smallTime, largeTime] : rounds) {
            const double before = timeOf(small);
            largeTime = timeOf(large);
            smallTime = (before + timeOf(small)) / 2;
        }
        std::ranges::sort(rounds, {}, [](const auto& round) { return round.second / round.first; });
        timings.emplace_back(small.name, rounds[1].first);
        timings.emplace_back(small.name, rounds[1].second);
        if (large.isOnWorker)
            timings.emplace_back(small.name + ", stop", slowestStop(large.run, rounds[1].second));
    }
    return timings;
}

} // namespace twstats::test
