#include "models/engine/Describe.h"
#include "tests/support/Robot.h"
#include "views/widgets/HeadingRow.h"

#include "tests/support/Support.h"
#include <QTableView>

using namespace twstats;
using namespace twstats::test;

class QuestionsTest : public QObject {
    Q_OBJECT
private slots:
    void travelToJapanRoseAndToChinaFell()
    {
        REQUIRE_SHARED_DATA();
        Sandbox sandbox;
        Robot robot(sandbox, sharedPath("wild/tourism_outbound.csv"));
        robot.addStep("Compare");
        robot.clickItem("from", "2019");
        robot.click("ok");
        QVERIFY(robot.table(1).contains("日本Japan|4,911,681|6,006,116|1,094,435"));
        QVERIFY(robot.table(4).contains("中國大陸China|4,043,686|2,770,284|-1,273,402"));
        QCOMPARE(robot.clicks, 4);
    }

    void hualienHadTheHighestDivorceRate()
    {
        REQUIRE_SHARED_DATA();
        Sandbox sandbox;
        Robot robot(sandbox, sharedPath("wild/moi_divorce.csv"));
        robot.clickButton("Years");
        robot.clickHeading("粗離婚率");
        QVERIFY(robot.table(1).contains("|花蓮縣|") && robot.table(1).endsWith("|2.90"));
        QCOMPARE(robot.clicks, 2);
    }

    void birthsInTaipeiHalved()
    {
        REQUIRE_SHARED_DATA();
        Sandbox sandbox;
        Robot robot(sandbox, sharedPath("wild/taipei_births.csv"));
        robot.addStep("Compare");
        robot.clickItem("from", "2012");
        robot.click("ok");
        QVERIFY(robot.table(1).startsWith("按登記日期|29,498|14,528"));
        QCOMPARE(robot.clicks, 4);
    }

    void anUnknownKindIsAskedOnceAndChangedInTheHeading()
    {
        Sandbox sandbox;
        Robot robot(sandbox, sandbox.write("in.csv", "year,a,value\n2020,x,31\n2020,y,7\n2021,x,52\n2021,y,18\n"));
        robot.addStep("Group");
        robot.clickItem("keys", "a");
        robot.chooseFromCombo("function0", "Sum");
        robot.click("ok");
        QVERIFY(robot.textOf("question").contains("counted afresh"));
        robot.clickButton("Counted afresh");
        QVERIFY(!robot.isShown("questionBox"));
        QCOMPARE(robot.table(2, 2), "x|83 / y|25");

        auto* headings = static_cast<HeadingRow*>(robot.find<QTableView>("table")->horizontalHeader());
        robot.chooseFromMenu(
            [&] { QTest::mouseClick(headings->viewport(), Qt::LeftButton, {}, headings->kindRect(1).center()); },
            kindName(Kind::Stock));
        QCOMPARE(robot.table(2, 3), "2021|x|52 / 2021|y|18");
    }

    void aFileOffersQuestionsOfItsOwn()
    {
        Sandbox sandbox;
        Robot robot(sandbox,
                    sandbox.write("in.csv",
                                  "年,縣市,人口數\n110,臺北市,250\n110,新北市,400\n111,臺北市,248\n111,新北市,403\n"));
        robot.clickItem("sidebar", "The ranking");
        QCOMPARE(robot.table(2, 3), "2022|新北市|403 / 2022|臺北市|248");
        robot.clickItem("sidebar", "Who rose");
        QCOMPARE(robot.table(2, 4), "新北市|400|403|3 / 臺北市|250|248|-2");
    }

    void eachStepCanBeBuiltByClicks_data()
    {
        QTest::addColumn<QString>("step");
        QTest::addColumn<QStringList>("choices");
        QTest::addColumn<QString>("table");
        const auto add = [](const char* step, const QStringList& choices, const QString& table) {
            QTest::newRow(step) << QString(step) << choices << table;
        };
        add("Filter", {"from:2021"}, "2021|x/u|4|5 / 2021|y/v|8|5");
        add("Sort", {}, "2021|y/v|8|5 / 2021|x/u|4|5");
        add("Top", {}, "1|2021|y/v|8|5 / 2|2021|x/u|4|5");
        add("Group", {"keys:a", "function0=Mean"}, "x/u|2.50|2 rows › / y/v|5.00|2 rows ›");
        add("Pivot", {"keys:a"}, "x/u|1|4|2 rows › / y/v|2|8|2 rows ›");
        add("Wide", {"columns:n", "columns:m"}, "2020|x/u|n|1 / 2020|x/u|m|3");
        add("Compare", {}, "x/u|1|4|3|300.0|2 rows › / y/v|2|8|6|300.0|2 rows ›");
        add("Change", {"operation=Index", "columns:n"}, "2020|x/u|1|100.00|3 / 2020|y/v|2|100.00|3");
        add("Calculate", {"operation=+"}, "2020|x/u|1|4|3 / 2020|y/v|2|5|3");
        add("Split", {}, "2020|x|u|1|3 / 2020|y|v|2|3");
        add("Join", {"file"}, "2020|x/u|1|3|9 / 2020|y/v|2|3|");
        add("Append", {"file"}, "2020|x/u|1|3| / 2020|y/v|2|3|");
    }
    void eachStepCanBeBuiltByClicks()
    {
        QFETCH(QString, step);
        QFETCH(QStringList, choices);
        Sandbox sandbox;
        Robot robot(sandbox,
                    sandbox.write("in.csv", "year,a,n,m\n2020,x/u,1,3\n2020,y/v,2,3\n2021,x/u,4,5\n2021,y/v,8,5\n"));
        const QString before = robot.table(9);
        robot.addStep(step);
        for (const QString& choice : choices) {
            if (choice == "file") {
                robot.click("chooseFile");
                robot.enterPath(sandbox.write("other.csv", "a,w\nx/u,9\n"));
            } else if (choice.contains(':')) {
                robot.clickItem(choice.section(':', 0, 0), choice.section(':', 1));
            } else {
                robot.chooseFromCombo(choice.section('=', 0, 0), choice.section('=', 1));
            }
        }
        robot.click("ok");
        QTEST(robot.table(2), "table");
        robot.click("undo");
        QCOMPARE(robot.table(9), before);
    }

    void aHeadingsMenuSummarisesItsColumn()
    {
        Sandbox sandbox;
        Robot robot(sandbox, sandbox.write("in.csv", "a,n\nw,5\nx,5\ny,\nz,-2\n總計,8\n"));
        robot.chooseFromHeadingMenu("n", "Summary");
        QCOMPARE(QStringList({robot.textOf("missing"), robot.textOf("distinct"), robot.textOf("lowest"),
                              robot.textOf("highest")})
                     .join(' '),
                 "1 2 -2 5");
    }
};

QTEST_MAIN(QuestionsTest)
#include "QuestionsTest.moc"
