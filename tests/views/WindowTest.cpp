#include "tests/support/Robot.h"
#include "tests/support/Server.h"
#include "tests/support/Support.h"
#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QInputMethodEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>

using namespace twstats;
using namespace twstats::test;

class WindowTest : public QObject {
    Q_OBJECT
private slots:
    void aRankingFollowsTheOnlySeriesLeft()
    {
        Sandbox sandbox;
        Robot robot(sandbox, "practice-unemployment", "highest-months");
        robot.clickItem("facets", "Women");
        robot.clickItem("facets", "Total");
        QCOMPARE(robot.window.session().answer()->outcome.facts().order->column, "female");
        robot.clickItem("facets", "Men");
        robot.window.session().edit([](View& view) { view.chart.series = QStringList{"male"}; });
        robot.settle();
        QVERIFY(robot.textOf("notices").contains("picked by \"Women\""));
    }

    void aFileKeepsItsStepsWhileAnotherIsOpen()
    {
        Sandbox sandbox;
        Robot robot(sandbox, sandbox.write("mine.csv", "a,n\nx,1\ny,2\n"));
        robot.clickHeading("n");
        robot.clickItem("sidebar", "Made-up students");
        robot.clickItem("sidebar", "mine.csv");
        QCOMPARE(robot.table(2), "y|2 / x|1");
        robot.addStep("Top N");
        QTest::keyClicks(robot.find("count"), "1");
        robot.click("ok");
        QCOMPARE(robot.table(2), "1|y|2");
    }
    void cleanup() { setLanguage(Language::English); }

    void downloadFilterGroupSortSwitchLanguageAndExport()
    {
        const Server server(publishers);
        Sandbox sandbox(server.url());
        Robot robot(sandbox);
        QCOMPARE(robot.textOf("title"), "Unemployment rate: trend");
        robot.clickItem("sidebar", "University students");
        robot.clickItem("sidebar", "All rows");
        robot.clickItem("facets", "Public");
        robot.chooseFromHeadingMenu("County", "Group by it");
        robot.click("ok");
        const QAbstractItemModelTester tester(robot.find<QTableView>("table")->model());
        robot.clickHeading("Students");
        QCOMPARE(
            robot.table(9),
            "112 (2023–24)|Taipei City|16,521|7 rows › / 112 (2023–24)|Kaohsiung City|9,982|4 rows › / 112 (2023–24)|Taichung City|5,340|3 rows ›");

        robot.clickButton("中文");
        QCOMPARE(robot.table(1), "112 學年度|臺北市|16,521|7 列 ›");
        robot.chooseFromMenu([&] { robot.click("export"); }, "表格（CSV）");
        robot.enterPath(sandbox.folder.filePath("out"));
        QCOMPARE(readResource(sandbox.folder.filePath("out.csv")),
                 "\uFEFF學年度,縣市,學生數\r\n112,臺北市,16521\r\n112,高雄市,9982\r\n112,臺中市,5340\r\n");

        robot.chooseFromMenu([&] { robot.click("export"); }, "圖表");
        robot.chooseFromCombo("preset", "方形貼文");
        robot.click("png");
        robot.enterPath(sandbox.folder.filePath("out.png"));
        const QImage picture(sandbox.folder.filePath("out.png"));
        QCOMPARE(picture.size(), QSize(1080, 1080));
        QCOMPARE(picture.pixelColor(400, 195), QColor(0x0072B2));
    }

    void offlineItSaysWhyShowsPracticeDataAndRetries()
    {
        Server server(always(reply(403)));
        Sandbox sandbox(server.url());
        Robot robot(sandbox);
        QVERIFY(robot.textOf("bannerText").contains("refused") && robot.isShown("openFile"));
        QVERIFY(robot.textOf("title").startsWith("Made-up"));
        QVERIFY(!robot.preferences.lastView());
        server.setHandler(publishers);
        robot.click("retry");
        QCOMPARE(robot.textOf("title"), "Unemployment rate: trend");
        QVERIFY(!robot.isShown("banner"));
    }

    void aStalledDownloadCanBeCancelled()
    {
        const Server server(always(Server::stall));
        Sandbox sandbox(server.url());
        Robot robot(sandbox, "practice-students");
        robot.window.session().open(Source::at("unemployment"));
        QTRY_VERIFY(robot.isShown("cancel"));
        robot.click("cancel");
        QCOMPARE(robot.window.session().view().source.soleLocation(), "practice-students");
    }

    void aBadFileLeavesTheOpenView()
    {
        Sandbox sandbox;
        Robot robot(sandbox, "practice-students", "largest-schools");
        const QString before = robot.table(3);
        robot.click("open");
        robot.enterPath(sandbox.write("page.csv", "<html><body></body></html>"));
        QVERIFY(robot.textOf("bannerText").contains("page.csv: It is a web page"));
        QCOMPARE(robot.table(3), before);
    }

    void aPastedTableOpensAndASelectionCopiesAsOne()
    {
        Sandbox sandbox;
        Robot robot(sandbox, "practice-students");
        QApplication::clipboard()->setText("code\tn\n0001\t1,200\n<b>\t34\n合計\t1,234");
        robot.press(QKeySequence::Paste);
        robot.clickCell(0, 0);
        robot.clickCell(2, 1, Qt::ShiftModifier);
        QVERIFY(robot.textOf("status").startsWith("Sum 1,234"));
        robot.press(QKeySequence::Copy);
        QCOMPARE(QApplication::clipboard()->text(), "code\tn\n0001\t1200\n<b>\t34\n合計\t1234\n");
        QVERIFY(QApplication::clipboard()->mimeData()->html().contains("&lt;b&gt;</td>"));
    }

    void searchWaitsForTheInputMethodAndUndoesAsOne()
    {
        Sandbox sandbox;
        Robot robot(sandbox, "practice-students");
        const QString all = robot.textOf("rowCount");
        QInputMethodEvent composing("ㄗˇ", {});
        QApplication::sendEvent(robot.find("search"), &composing);
        robot.settle();
        QCOMPARE(robot.textOf("rowCount"), all);
        QInputMethodEvent ended;
        QApplication::sendEvent(robot.find("search"), &ended);
        robot.type("search", "子虛");
        QVERIFY(robot.textOf("rowCount").startsWith("12 of"));
        robot.click("undo");
        QCOMPARE(robot.textOf("rowCount") + robot.textOf("search"), all);
        robot.click("redo");
        QCOMPARE(robot.textOf("search"), "子虛");
        robot.type("search", "nothing like it");
        robot.click("remedy");
        QCOMPARE(robot.textOf("rowCount"), all);
    }

    void chartAndTableShareASelectionAndABarOpens()
    {
        Sandbox sandbox;
        Robot robot(sandbox, "practice-students", "largest-schools");
        auto* chart = robot.find<ChartWidget>("chart");
        robot.clickCell(2, 2);
        QCOMPARE(chart->marked().at(0).item, 2);
        QTest::mouseClick(chart, Qt::LeftButton, {}, {400, 12});
        QVERIFY(robot.find<QTableView>("table")->selectionModel()->isRowSelected(0));
        QTest::mouseDClick(chart, Qt::LeftButton, {}, {400, 12});
        robot.settle();
        QVERIFY(robot.textOf("rowCount").startsWith("4 of"));
        robot.clickButton("‹ Rows of National Example University");
        robot.chooseFromMenu([&] { robot.clickButton("Year 112"); }, "110");
        QVERIFY(robot.table(1).startsWith("1|110"));
    }

    void aRowsMenuClosesWhenOtherRowsArrive()
    {
        Sandbox sandbox;
        Robot robot(sandbox, "practice-students", "largest-schools");
        QWidget* cells = robot.find<QTableView>("table")->viewport();
        robot.window.session().edit([](View& view) { view.search = "子虛"; });
        QContextMenuEvent event(QContextMenuEvent::Mouse, {50, 90}, cells->mapToGlobal(QPoint(50, 90)));
        QApplication::sendEvent(cells, &event);
        QVERIFY(QApplication::activePopupWidget() != nullptr);
        robot.settle();
        QVERIFY(QApplication::activePopupWidget() == nullptr);
    }

    void aDragZoomsAndASeriesKeepsItsColour()
    {
        Sandbox sandbox;
        Robot robot(sandbox, "practice-unemployment", "trend");
        for (const char* series : {"Men", "Women", "Men"})
            robot.clickItem("facets", series);
        const auto shown = [&] { return robot.window.session().answer()->chart; };
        QCOMPARE(shown().panels.front().layers.at(1).colour, 2);
        const size_t all = shown().panels.front().itemCount();
        QTest::mousePress(robot.find("chart"), Qt::LeftButton, {}, {200, 80});
        QTest::mouseRelease(robot.find("chart"), Qt::LeftButton, {}, {320, 80});
        robot.settle();
        QVERIFY(shown().panels.front().itemCount() > 5 && shown().panels.front().itemCount() < all / 2);
        robot.click("remove");
        robot.clickButton("Years");
        QCOMPARE(shown().panels.front().itemCount(), 11);
    }

    void aSavedViewAndTheLastViewComeBack()
    {
        Sandbox sandbox;
        const QString path = sandbox.write("in.csv", "a,n,m\nx,1,7\ny,2,5\n");
        {
            Robot robot(sandbox, path);
            robot.clickHeading("n");
            robot.chooseFromHeadingMenu("m", "Hide");
            robot.press(QKeySequence::Save);
            robot.enterPath(sandbox.folder.filePath("v.twview"));
        }
        QCOMPARE(Robot(sandbox).table(9), "y|2 / x|1");
        sandbox.write("in.csv", "a,renamed\nx,1\n");
        Robot robot(sandbox, sandbox.folder.filePath("v.twview"));
        QVERIFY(robot.textOf("state").contains("no column \"n\"") && robot.textOf("chip").startsWith("⚠"));
        QCOMPARE(robot.preferences.recentFiles(), QStringList{sandbox.folder.filePath("v.twview")});
    }

    void settingsOfTheFirstReleaseOpenWhole()
    {
        const Sandbox sandbox;
        const Preferences preferences(
            sandbox.write("settings.ini", readResource(SOURCE_DIR "/tests/fixtures/version1.ini")));
        QCOMPARE(preferences.language(), Language::Chinese);
        QCOMPARE(preferences.lastView().value_or(View()).origin, "trend");
        QCOMPARE(preferences.myData().at(1).files.front().credit.title, "範例");
        QCOMPARE(preferences.recentFiles(), QStringList({"/data/a.csv", "/data/b.twview"}));
    }

    void aPortalDatasetOpensFromItsListAndStaysUntilRemoved()
    {
        const Server server([](const QByteArray& path, const QByteArray&) {
            if (path.endsWith("/export/csv"))
                return reply(
                    200,
                    "資料集識別碼,資料集名稱,檔案格式,提供機關\n11,公車路線,CSV;JSON,甲局\n22,台中人口,CSV,乙局\n33,預算,PDF,乙局\n");
            if (path.endsWith("/dataset/22"))
                return portalReply("台中人口", {"https://example.org/old.csv", "https://example.org/new.csv"});
            return path.endsWith("/new.csv") ? reply(200, "a,n\nx,2\n") : reply(404);
        });
        Sandbox sandbox(server.url());
        Robot robot(sandbox, "practice-students");
        robot.clickItem("sidebar", "Search data.gov.tw");
        robot.clickItem("facets", "CSV");
        QCOMPARE(robot.textOf("rowCount"), "2 of 3 rows");
        robot.type("search", "臺中");
        robot.clickCell(0, 1);
        auto* table = robot.find<QTableView>("table");
        QTest::mouseDClick(table->viewport(), Qt::LeftButton, {}, table->visualRect(table->currentIndex()).center());
        robot.settle();
        robot.clickItem("files", "new");
        robot.click("ok");
        QCOMPARE(robot.textOf("title") + robot.table(1), "台中人口x|2");

        robot.clickItem("sidebar", "台中人口");
        QTest::keyClick(robot.find("sidebar"), Qt::Key_Delete);
        QVERIFY(robot.preferences.myData().empty());
    }

    void everyControlHasANameAndCanBeReachedByTab()
    {
        Sandbox sandbox;
        Robot robot(sandbox, "practice-students", "largest-schools");
        QStringList reached;
        for (int presses = 0; presses < 40; ++presses) {
            robot.press(Qt::Key_Tab);
            const QWidget* focused = robot.window.focusWidget();
            QVERIFY(!(focused->accessibleName() + focused->property("text").toString()).isEmpty());
            reached << focused->objectName();
        }
        reached.removeDuplicates();
        reached.removeAll(QString());
        QCOMPARE(reached.join(' '), "chip remove addStep table facets open refresh search export sidebar");
    }
};

QTEST_MAIN(WindowTest)
#include "WindowTest.moc"
