#include "models/view/ViewFile.h"
#include "tests/support/Robot.h"

#include <QScrollBar>

using namespace twstats;
using namespace twstats::test;

namespace {

void clickPoint(Robot& robot, const Hit& hit)
{
    auto* chart = robot.find<ChartWidget>("chart");
    QTest::mouseClick(chart, Qt::LeftButton, {}, chart->scene().spotOf(hit).value_or(Spot()).anchor.toPoint());
    robot.settle();
}

QString wordsOn(Robot& robot)
{
    QStringList words;
    for (const PlacedText& text : robot.find<ChartWidget>("chart")->scene().texts)
        words << text.label.text();
    return words.join('|');
}

constexpr auto births = "年,區,出生數\n110,a,25\n110,b,41\n111,a,24\n111,b,47\n112,a,13\n112,b,59\n";

} // namespace

class ChartEditingTest : public QObject {
    Q_OBJECT

private slots:
    void aClickPinsAValueOrANoteAndUndoTakesItBack()
    {
        Sandbox sandbox;
        Robot robot(sandbox, sandbox.write("in.csv", births));
        clickPoint(robot, {0, 1, 1});
        robot.click("pin");
        QVERIFY(wordsOn(robot).contains("2022: 47"));
        clickPoint(robot, {0, 0, 1});
        robot.click("note");
        robot.type("noteText", "<b>dip</b>");
        robot.click("ok");
        QVERIFY(wordsOn(robot).contains("<b>dip</b>\n2022: 24"));
        QCOMPARE(viewFromJson(toJson(robot.window.session().view())), robot.window.session().view());
        robot.click("undo");
        QVERIFY(!wordsOn(robot).contains("dip") && wordsOn(robot).contains("2022: 47"));
    }

    void aSeriesIsHighlightedAndRenamedOnTheChart()
    {
        Sandbox sandbox;
        Robot robot(sandbox, sandbox.write("in.csv", births));
        clickPoint(robot, {0, 1, 1});
        robot.click("highlight");
        QCOMPARE(robot.find<ChartWidget>("chart")->scene().marks.lines.front().pen.color(),
                 ChartStyle::make(false).faint);
        clickPoint(robot, {0, 1, 1});
        robot.chooseFromMenu([&] { robot.click("pointMenu"); }, "Rename");
        robot.type("seriesName", "East");
        robot.click("ok");
        QVERIFY(wordsOn(robot).contains("East"));
    }

    void theSecondPageAddsMarksLinesSpansAndARange()
    {
        Sandbox sandbox;
        Robot robot(sandbox, "practice-unemployment", "trend");
        robot.clickButton("Edit the chart");
        for (const char* entry : {"Highest", "Official contractions", "Reference line"})
            robot.clickItem("chartPage", entry);
        robot.type("lineValue", "4");
        robot.type("lineText", "Target");
        robot.click("ok");
        robot.clickItem("chartPage", "Shaded span");
        robot.chooseFromCombo("spanFrom", "Jan 2021");
        robot.type("spanText", "Since");
        robot.click("ok");
        robot.clickItem("chartPage", "Axis and numbers");
        robot.type("high", "many");
        robot.click("ok");
        QVERIFY(robot.textOf("message").startsWith("Type a number"));
        robot.type("high", "20");
        robot.click("ok");
        for (const char* words : {"Highest", "contractions", "Target 4", "Since", "20%"})
            QVERIFY2(wordsOn(robot).contains(words), words);
        QCOMPARE(viewFromJson(toJson(robot.window.session().view())), robot.window.session().view());
    }

    void theChartCanHaveAllTheRoomAndTheTableOpensAtTheNewestRow()
    {
        Sandbox sandbox;
        Robot robot(sandbox, "practice-unemployment", "trend");
        const QScrollBar* bar = robot.find<QTableView>("table")->verticalScrollBar();
        QVERIFY(bar->value() > 0 && bar->value() == bar->maximum());
        const int before = robot.find("chart")->height();
        robot.clickButton("Chart");
        QVERIFY(!robot.isShown("table") && robot.find("chart")->height() > before);
        robot.chooseFromMenu([&] { robot.click("moreKinds"); }, "Heat map");
        QVERIFY(wordsOn(robot).contains("Feb"));
    }

    void academicYearsCanBeSpelledOut()
    {
        Sandbox sandbox;
        Robot robot(sandbox, "practice-students", "students-by-year");
        robot.clickButton("2023–24");
        QVERIFY(wordsOn(robot).contains("2022–23"));
    }

    void theWordsAreKeptAndTheExportRunsAsAJob()
    {
        Sandbox sandbox;
        Robot robot(sandbox, sandbox.write("in.csv", births));
        robot.chooseFromMenu([&] { robot.click("export"); }, "Chart");
        robot.type("chartSource", "Our desk");
        robot.chooseFromCombo("preset", "Phone");
        robot.click("png");
        robot.enterPath(sandbox.folder.filePath("out.svg"));
        const QByteArray svg = readResource(sandbox.folder.filePath("out.svg"));
        QVERIFY(svg.contains("Source: Our desk") && svg.contains("0 0 1080 1920"));
        QCOMPARE(robot.window.session().view().chart.edits.source, "Our desk");
    }
};

QTEST_MAIN(ChartEditingTest)
#include "ChartEditingTest.moc"
