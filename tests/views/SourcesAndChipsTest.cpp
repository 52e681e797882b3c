#include "tests/support/Robot.h"

using namespace twstats;
using namespace twstats::test;

class SourcesAndChipsTest : public QObject {
    Q_OBJECT
private slots:
    void severalFilesOpenAsOneFromADropADialogOrAFolder()
    {
        Sandbox sandbox;
        const QStringList paths{sandbox.write("in/113.csv", "a,n\ny,2\n"), sandbox.write("in/112.csv", "a,n\nx,1\n")};
        const QString both = "2023|x|1 / 2024|y|2";
        Robot robot(sandbox, "practice-students");
        robot.drop(paths);
        QCOMPARE(robot.table(3), both);
        robot.clickItem("sidebar", "Made-up students");
        robot.clickItem("sidebar", "Open a folder");
        robot.enterPath(sandbox.folder.filePath("in"));
        QCOMPARE(robot.table(3), both);
        robot.clickItem("sidebar", "Made-up students");
        robot.click("open");
        robot.enterPath('"' + paths.join("\" \"") + '"');
        QCOMPARE(robot.table(3), both);
    }

    void eachFileOfAFolderHasItsOwnImportSettings()
    {
        Sandbox sandbox;
        sandbox.write("in/a.csv", "date,n\n2024-01-05,4\n");
        sandbox.write("in/b.csv", "date,n\n01/02/2024,1\n");
        Robot robot(sandbox, sandbox.folder.filePath("in"));
        QVERIFY(robot.textOf("question").startsWith("b.csv: ") && !robot.isShown("chart"));
        robot.chooseFromMenu([&] { robot.click("importLine"); }, "⚠ b.csv");
        robot.chooseFromCombo("dates", "Day first");
        QCOMPARE(robot.table(1, 2, "preview"), "1 Feb 2024|1");
        robot.click("ok");
        QCOMPARE(robot.table(2, 2), "5 Jan 2024|4 / 1 Feb 2024|1");
        QVERIFY(!robot.isShown("question") && robot.isShown("chart"));
    }

    void aTickCoversAFileThatIsAppendedAfterIt()
    {
        Sandbox sandbox;
        Robot robot(sandbox, sandbox.write("in.csv", "c,n\nA,1\nB,2\n"));
        robot.clickItem("facets", "A");
        robot.addStep("Append");
        robot.click("chooseFile");
        robot.enterPath(sandbox.write("more.csv", "c,n\nA,4\nB,8\nC,16\n"));
        robot.click("ok");
        QCOMPARE(robot.table(9), "A|1 / A|4");
        robot.clickItem("facets", "C");
        QCOMPARE(robot.table(9), "A|1 / A|4 / C|16");
    }

    void thePanelOffersThePartsOfASplitColumn()
    {
        Sandbox sandbox;
        Robot robot(sandbox, sandbox.write("in.csv", "c,both,n\nA,x/up,1\nA,y/down,2\nB,x/down,4\n"));
        robot.clickItem("facets", "A");
        robot.chooseFromHeadingMenu("both", "Split");
        robot.click("ok");
        robot.clickItem("facets", "down");
        QCOMPARE(robot.table(9), "A|y|down|2");
        robot.clickItem("facets", "B");
        QCOMPARE(robot.table(9), "A|y|down|2 / B|x|down|4");
    }

    void removingAGroupKeepsItsYear()
    {
        Sandbox sandbox;
        Robot robot(sandbox, "practice-students", "largest-schools");
        robot.click("remove");
        QCOMPARE(robot.textOf("chip"), "Year: 112 (2023–24)");
        QCOMPARE(flat(robot.window.session().answer()->outcome.result(), {"year"}).remove("112").trimmed(), "");
    }

    void aSeriesTickedOnAChartOfChangesIsAChangeToo()
    {
        Sandbox sandbox;
        Robot robot(sandbox, "practice-unemployment", "yearly-change");
        const QString title = robot.textOf("title");
        const auto drawn = [&] { return robot.window.session().answer()->chart.columns.join(' '); };
        robot.clickItem("facets", "Women");
        QCOMPARE(drawn(), "total_yearly_change female_yearly_change");
        robot.clickItem("facets", "Total");
        QCOMPARE(drawn(), "female_yearly_change");
        QCOMPARE(robot.textOf("title"), title);

        robot.window.session().edit([](View& view) { view.chart.series = QStringList{"male"}; });
        robot.settle();
        QCOMPARE(robot.textOf("title"), "Made-up unemployment");
    }
};

QTEST_MAIN(SourcesAndChipsTest)
#include "SourcesAndChipsTest.moc"
