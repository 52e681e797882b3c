#include "tests/bench/Timings.h"
#include "tests/support/Robot.h"

#include <QAbstractEventDispatcher>
#include <QApplication>
#include <QRandomGenerator>
#include <QTimeZone>
#include <QTimer>

namespace twstats::test {
namespace {

/// The longest time between two turns of the event loop.
class StallMeter : public QObject {
public:
    StallMeter()
    {
        m_sinceTurn.start();
        connect(QAbstractEventDispatcher::instance(), &QAbstractEventDispatcher::awake, this, [this] {
            longest = std::max(longest, elapsed(m_sinceTurn));
            m_sinceTurn.start();
        });
    }

    double longest = 0;

private:
    QElapsedTimer m_sinceTurn;
};

/// From a click to the end of the painting that it causes. Each is undone before the next.
double timeClick(Robot& robot, const std::function<void()>& click)
{
    std::vector<double> times(7);
    for (double& time : times) {
        time = timeOnce(click);
        robot.click("undo");
    }
    return median(times);
}

/// The slowest keystroke of the text.
double timeTyping(Robot& robot, const QString& text)
{
    double slowest = 0;
    for (const QChar c : text) {
        slowest = std::max(slowest, timeOnce([&] {
                               QTest::sendKeyEvent(QTest::Click, robot.find("search"), Qt::Key_unknown, QString(c), {});
                               robot.settle();
                           }));
    }
    robot.type("search", {});
    return slowest;
}

} // namespace

Timings timeWindowOnDatasets(const QString& mirror)
{
    Sandbox sandbox(mirror);
    const QString prefix = mirror.isEmpty() ? "practice-" : "";
    Robot robot(sandbox, prefix + "unemployment", "trend");
    Timings timings;
    const auto click = [&](const QString& list, const QString& text) {
        timings.emplace_back(text, timeClick(robot, [&] { robot.clickItem(list, text); }));
    };
    click("facets", "Women");
    click("sidebar", "Ten highest months");
    robot.window.session().open(Source::at(prefix + "students"), "largest-schools");
    robot.settle();
    click("facets", "Private");
    for (const char* question : {"Students over the years", "Change at each school", "Map of students", "All rows"})
        click("sidebar", question);
    return timings;
}

Timings timeWindowOnFile(const QString& path)
{
    Sandbox sandbox;
    Robot robot(sandbox, "practice-students");
    Session& session = robot.window.session();
    Timings timings;
    const StallMeter stalls;
    const auto untilPreview = [&] {
        QEventLoop loop;
        QObject::connect(&session, &Session::previewed, &loop, &QEventLoop::quit);
        QObject::connect(&session, &Session::answered, &loop, &QEventLoop::quit);
        session.open(Source::at(path));
        loop.exec();
        QApplication::processEvents();
    };
    timings.emplace_back("first rows shown", timeOnce(untilPreview));
    timings.emplace_back("cancel", timeOnce([&] { robot.press(QKeySequence::Cancel); }));
    timings.emplace_back("open, with chart and filter counts", timeOnce([&] {
                             session.open(Source::at(path));
                             robot.settle();
                         }));
    timings.emplace_back("tick a value", timeClick(robot, [&] { robot.clickItem("facets", "Master"); }));
    timings.emplace_back("sort by number", timeClick(robot, [&] { robot.clickHeading("Students"); }));
    timings.emplace_back("sort by school", timeClick(robot, [&] { robot.clickHeading("School"); }));
    timings.emplace_back("Largest schools", timeClick(robot, [&] { robot.clickItem("sidebar", "Largest schools"); }));
    timings.emplace_back("slowest keystroke of a search", timeTyping(robot, "台北市中正路12"));
    robot.clickCell(0, 0);
    timings.emplace_back("select all, with its sum", timeOnce([&] { robot.press(QKeySequence::SelectAll); }));
    timings.emplace_back("copy all", timeOnce([&] { robot.press(QKeySequence::Copy); }));
    robot.chooseFromHeadingMenu("Students", "Select the column");
    timings.emplace_back("sort with a column selected", timeOnce([&] { robot.clickHeading("Students"); }));
    timings.emplace_back("longest stall of the UI thread in all this", stalls.longest);
    return timings;
}

Timings timeChartClicks(const QString& /*unused*/)
{
    Sandbox sandbox;
    QRandomGenerator random(1);
    const QDateTime start(QDate(2020, 1, 1), QTime(0, 0), QTimeZone::utc());
    QByteArray minutes = "time,a,b\n";
    QByteArray sites = "date,site,a\n";
    for (int row = 0; row < 1'000'000; ++row)
        minutes += start.addSecs(60LL * row).toString("yyyy-MM-dd HH:mm").toUtf8() + ',' +
                   QByteArray::number(random.bounded(900)) + ',' + QByteArray::number(random.bounded(900)) + '\n';
    QStringList names;
    for (int row = 0; row < 20 * 3650; ++row) {
        names << QString("s%1").arg(row % 20);
        sites += start.date().addDays(row / 20).toString(Qt::ISODate).toUtf8() + ',' + names.back().toUtf8() + ',' +
                 QByteArray::number(random.bounded(900)) + '\n';
    }
    const Source million = Source::at(sandbox.write("minutes.csv", minutes));
    const std::map<QString, View> views{
        {"line of a million points", {million}},
        {"scatter of a million points", {.source = million, .chart = {ChartKind::Scatter}}},
        {"twenty noisy lines",
         {.source = Source::at(sandbox.write("sites.csv", sites)),
          .steps = {FilterStep{"site", FilterStep::Test::Is, names.first(20)}}}}};
    Robot robot(sandbox, "practice-students");
    Timings timings;
    for (const auto& [name, view] : views) {
        robot.window.session().open(view);
        robot.settle();
        std::vector<double> clicks;
        std::vector<double> pins;
        for (int times = 0; times < 7; ++times) {
            clicks.push_back(timeOnce([&] { robot.click("chart"); }));
            pins.push_back(timeOnce([&] { robot.click("pin"); }));
            robot.click("undo");
        }
        timings.emplace_back(name + ": click a point", median(clicks));
        timings.emplace_back(name + ": pin it", median(pins));
    }
    return timings;
}

Timings showFirstChart(const QString& mirror)
{
    Sandbox sandbox(mirror);
    const Robot robot(sandbox, mirror.isEmpty() ? "practice-unemployment" : "unemployment", "trend");
    return {};
}

Timings timePortalSearch(const QString& mirror)
{
    Sandbox sandbox(mirror);
    Robot robot(sandbox, "data.gov.tw");
    Timings timings;
    for (const char* text : {"台北市 中正", "pm2.5 csv"})
        timings.emplace_back(QString("slowest keystroke of %1").arg(text), timeTyping(robot, text));
    return timings;
}

} // namespace twstats::test
