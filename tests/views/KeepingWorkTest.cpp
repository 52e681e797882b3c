#include "models/view/ViewFile.h"
#include "tests/support/Robot.h"
#include "tests/support/Server.h"

#include <QApplication>
#include <QClipboard>
#include <QSemaphore>

using namespace twstats;
using namespace twstats::test;

namespace {

QString savedView(const Sandbox& sandbox, const View& view)
{
    QString path = sandbox.folder.filePath("saved.twview");
    writeViewFile(view, path);
    return path;
}

} // namespace

class KeepingWorkTest : public QObject {
    Q_OBJECT

private slots:
    void aPastedTableOutlivesItsPlaceInTheList()
    {
        Sandbox sandbox;
        Robot robot(sandbox, "practice-students");
        QApplication::clipboard()->setText("a\tn\nx\t1\n");
        robot.press(QKeySequence::Paste);
        const QString path = robot.window.session().view().source.soleLocation();
        const auto unlist = [&] {
            robot.clickItem("sidebar", "Pasted");
            QTest::keyClick(robot.find("sidebar"), Qt::Key_Delete);
        };
        unlist();
        QVERIFY(robot.preferences.myData().empty() && QFile::exists(path));
        robot.click("putBack");
        unlist();
        robot.click("deleteCopy");
        QVERIFY(!QFile::exists(path));
    }

    void importChoicesSurviveAnOpeningByName()
    {
        Sandbox sandbox;
        const QString path = sandbox.write("in.csv", "date,n\n01/02/2024,1\n03/04/2024,5\n05/06/2024,2\n");
        Robot(sandbox, path).click("reply");
        const QString chosen = Robot(sandbox).table(1);
        Robot(sandbox, savedView(sandbox, {Source::at(path)})).settle();
        Robot robot(sandbox, path);
        QVERIFY(!robot.isShown("question"));
        QCOMPARE(robot.table(1), chosen);
    }

    void eachSourceComesBackWithItsStepsAlsoAfterACrash()
    {
        Sandbox sandbox;
        Robot robot(sandbox, "practice-students", "largest-schools");
        robot.clickItem("facets", "Private");
        const View left = robot.window.session().view();
        robot.clickItem("sidebar", "Made-up unemployment");
        robot.clickItem("sidebar", "Made-up students");
        robot.clickItem("sidebar", "Made-up students");
        QCOMPARE(robot.window.session().view(), left);
        // The first window has not been closed.
        QFile::copy(sandbox.folder.filePath("settings.ini"), sandbox.folder.filePath("on-disk.ini"));
        QCOMPARE(Preferences(sandbox.folder.filePath("on-disk.ini")).lastView(), left);
    }

    void aMovedFileAndAMovedJoinAreLocatedWithTheStepsKept()
    {
        Sandbox sandbox;
        const QString gone = sandbox.folder.filePath("gone");
        const View view{.source = Source::at(gone + "/a.csv"),
                        .steps = {JoinStep{Source::at(gone + "/b.csv"), {"k"}, {"k"}}, SortStep{"n", true}}};
        Robot robot(sandbox, savedView(sandbox, view));
        robot.click("locate");
        robot.enterPath(sandbox.write("here/a.csv", "k,n\nx,1\ny,2\n"));
        robot.click("locate");
        robot.enterPath(sandbox.write("there/renamed.csv", "k,m\nx,5\ny,7\n"));
        QCOMPARE(robot.table(2), "y|2|7 / x|1|5");
    }

    void aTypedEndingChoosesTheFormat()
    {
        Sandbox sandbox;
        Robot robot(sandbox, "practice-students");
        robot.chooseFromMenu([&] { robot.click("export"); }, "Table as CSV");
        robot.enterPath(sandbox.folder.filePath("t.xlsx"));
        QVERIFY(readResource(sandbox.folder.filePath("t.xlsx")).startsWith("PK"));
    }

    void closingWaitsForAnExportIfAsked()
    {
        QSemaphore mayEnd;
        Sandbox sandbox;
        Robot robot(sandbox, "practice-students");
        robot.window.exports().write("out.csv", [&](Progress&) { mayEnd.acquire(); });
        const bool hasClosed = robot.window.close();
        mayEnd.release();
        QVERIFY(!hasClosed);
        robot.clickButton("Finish it");
        QTRY_VERIFY(!robot.window.isVisible());
    }

    void anothersViewContactsNobodyUntilAllowed()
    {
        const Server server(always(reply(200, "k,m\nx,5\n")));
        Sandbox sandbox(server.url());
        const View view{.source = Source::at(sandbox.write("a.csv", "k,n\nx,1\n")),
                        .steps = {JoinStep{Source::at("https://example.org/b.csv"), {"k"}, {"k"}}}};
        Robot robot(sandbox, savedView(sandbox, view));
        QVERIFY(robot.textOf("bannerText").contains("example.org") && server.requests().isEmpty());
        robot.click("allow");
        QCOMPARE(robot.table(1), "x|1|5");
    }

    void aShrunkenDownloadIsTakenOnlyOnAClick()
    {
        Server server(always(reply(200, "year,n\n2020,5\n2021,7\n2022,4\n")));
        Sandbox sandbox(server.url());
        Robot robot(sandbox, "https://example.org/a.csv");
        server.setHandler(always(reply(200, "year,n\n2022,4\n")));
        robot.click("refresh");
        QCOMPARE(robot.textOf("rowCount"), "3 rows");
        robot.click("acceptLoss");
        QCOMPARE(robot.textOf("rowCount"), "1 row");
    }
};

QTEST_MAIN(KeepingWorkTest)
#include "KeepingWorkTest.moc"
