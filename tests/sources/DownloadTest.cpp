#include "models/session/Caption.h"
#include "models/session/Credit.h"
#include "models/session/Session.h"
#include "tests/support/Server.h"
#include "tests/support/Support.h"
#include <QDirIterator>
#include <QNetworkProxy>
#include <QSignalSpy>
#include <QtConcurrentRun>

using namespace twstats;
using namespace twstats::test;

namespace {

using namespace std::chrono_literals;

constexpr size_t rowsInFile = 150;

QString copyPath(const QString& folder)
{
    QDirIterator files(folder, {"*.cbor"}, QDir::Files, QDirIterator::Subdirectories);
    return files.hasNext() ? files.next() : QString();
}

/// What a later start would open.
LoadedPtr reopened(Sandbox& sandbox, const QString& location)
{
    return Library(sandbox.library.network(), sandbox.folder.path()).open(Source::at(location), sandbox.progress);
}

QString yearsOf(const LoadedPtr& loaded)
{
    QStringList years = flat(loaded->slice, {"year"}).split(' ');
    years.removeDuplicates();
    return years.join(' ');
}

} // namespace

class DownloadTest : public QObject {
    Q_OBJECT
private slots:
    void aSavedCopyOpensWithNoRequest()
    {
        Server server(publishers);
        Sandbox sandbox(server.url());
        sandbox.library.open(Source::at("unemployment"), sandbox.progress);
        QVERIFY(server.requests().front().contains("twstats/"));
        server.setHandler(always(reply(500)));
        QCOMPARE(reopened(sandbox, "unemployment")->slice.size(), rowsInFile);
        QVERIFY(server.requests().isEmpty());
    }

    void aGoodCopySurvives_data()
    {
        QTest::addColumn<QByteArray>("response");
        QTest::addColumn<QString>("message");
        const auto add = [](const char* name, const QByteArray& response, const QString& message) {
            QTest::newRow(name) << response << message;
        };
        const QByteArray whole = unemploymentFile();
        add("403", reply(403), "refused");
        add("404", reply(404), "no such file");
        add("429", reply(429), "too many");
        add("503 for an hour", reply(503, {}, "Retry-After: 3600\r\n"), "has a fault (503)");
        add("web page", reply(200, "<html><body>Wait</body></html>"), "web page");
        add("empty", reply(200), "empty");
        add("heading alone", reply(200, "年月別,總計\n"), "no rows");
        add("another table", reply(200, "a,b\n1,2\n"), "does not have the columns");
        add("cut transfer", reply(200, whole).left(9000), "cut off");
        add("cut with no length", "HTTP/1.1 200 X\r\n\r\n" + whole.left(9000), "cut off");
        add("stalled", reply(200, whole).left(9000) + Server::stall, "stopped answering");
        add("redirect loop", reply(302, {}, "Location: /again\r\n"), "keeps redirecting");
        add("redirect to a file", reply(302, {}, "Location: file:///no/such/file.csv\r\n"), "not safe");
        add("too large", reply(200, QByteArray(300'000, 'x')), "larger than the limit");
        add("too large with no length", "HTTP/1.1 200 X\r\n\r\n" + QByteArray(300'000, 'x'), "larger than the limit");
    }
    void aGoodCopySurvives()
    {
        QFETCH(QByteArray, response);
        QFETCH(QString, message);
        Server server(publishers);
        Sandbox sandbox(server.url(),
                        {.stallLimit = response.endsWith(Server::stall) ? 1500ms : 30s, .sizeLimit = 200'000});
        sandbox.library.open(Source::at("unemployment"), sandbox.progress);
        server.setHandler([&](const QByteArray& path, const QByteArray&) {
            return path.contains("data.gov.tw") ? reply(404) : response;
        });
        const auto result = attempt([&] { return sandbox.library.refresh({"unemployment"}, sandbox.progress); });
        QVERIFY(!result);
        QVERIFY2(result.error().text().contains(message) && result.error().advice, qPrintable(result.error().text()));
        QVERIFY(hasChinese(inBothLanguages(result.error().what).chinese));
        QCOMPARE(reopened(sandbox, "unemployment")->slice.size(), rowsInFile);
    }

    void onlyFaultsThatMayPassAreRetried()
    {
        int tries = 0;
        Server server([&](const QByteArray&, const QByteArray&) {
            return ++tries < 3 ? reply(503, {}, "Retry-After: 0\r\n") : reply(200, "x");
        });
        Sandbox sandbox(server.url());
        Downloader downloader(sandbox.library.network(), sandbox.progress);
        QCOMPARE(downloader.get("https://example.org/a").body, "x");
        for (const QByteArray& response :
             {reply(404), reply(429, {}, "Retry-After: Fri, 01 Jan 2100 00:00:00 GMT\r\n")}) {
            server.setHandler(always(response));
            QVERIFY(!failureOf([&] { downloader.get("https://example.org/a"); }).isEmpty());
            QCOMPARE(server.requests().size(), 1);
        }
    }

    void aRefreshIsConditional()
    {
        Server server(always(reply(200, unemploymentFile(), "ETag: \"one\"\r\n")));
        Sandbox sandbox(server.url());
        sandbox.library.open(Source::at("unemployment"), sandbox.progress);
        server.setHandler(always(reply(304)));
        QCOMPARE(sandbox.library.refresh({"unemployment"}, sandbox.progress)->slice.size(), rowsInFile);
        QVERIFY(server.requests().front().toLower().contains("if-none-match: \"one\""));
    }

    void aStaleCopyShowsAtOnceAndIsRenewedUnderTheSameView()
    {
        const Server server(publishers);
        Sandbox sandbox(server.url());
        const QDateTime longAgo = QDateTime::fromSecsSinceEpoch(1'600'000'000);
        const QString address = findDataset("unemployment")->addresses.front();
        CopyStore(sandbox.folder.path(), server.url())
            .save("unemployment", {{{address, unemploymentFile()}}, longAgo, {}});
        Session session(sandbox.library);
        QList<QDateTime> dates;
        connect(&session, &Session::answered, [&] { dates << session.answer()->loaded->files.front().copy.fetched; });
        session.open(Source::at("unemployment"), "highest-years");
        QTRY_COMPARE_WITH_TIMEOUT(dates.size(), 2, 60'000);
        QVERIFY(dates[0] == longAgo && dates[1] > longAgo);
        QCOMPARE(session.view().origin, "highest-years");
    }

    void aMovedFileIsFoundThroughThePortal()
    {
        const Server server([](const QByteArray& path, const QByteArray&) {
            if (path == "/data.gov.tw/api/v2/rest/dataset/6637")
                return portalReply("失業率", {"https://example.org/new.xml"});
            return path == "/example.org/new.xml" ? reply(200, unemploymentFile()) : reply(404);
        });
        Sandbox sandbox(server.url());
        QCOMPARE(sandbox.library.open(Source::at("unemployment"), sandbox.progress)
                     ->files.front()
                     .copy.files.front()
                     .address,
                 "https://example.org/new.xml");
    }

    void eachYearComesFromOneFileAndAFailedYearIsKeptOrNamed()
    {
        Server server(publishers);
        Sandbox sandbox(server.url());
        const LoadedPtr first = sandbox.library.open(Source::at("students"), sandbox.progress);
        QCOMPARE(yearsOf(first), "110 111 112");
        QCOMPARE(first->slice.size(), sandbox.ask("practice-students")->loaded->slice.size());
        QVERIFY(first->notices.front().text().contains("108, 109, which is left as a gap"));

        server.setHandler([](const QByteArray& path, const QByteArray& request) {
            return path.contains("/110/") || path.contains("/113/") ? reply(500) : publishers(path, request);
        });
        sandbox.library.refresh({"students"}, sandbox.progress);
        const LoadedPtr later = reopened(sandbox, "students");
        QCOMPARE(yearsOf(later), "110 111 112");
        QVERIFY(later->notices.at(0).text().contains("108, 109, which is left"));
        QVERIFY(later->notices.at(1).text().contains("year 113, which is left"));
        QVERIFY(later->notices.at(2).text().contains("110 is from an earlier"));
    }

    void aCancelledDownloadSavesNothing()
    {
        Sandbox* running = nullptr;
        const Server server([&](const QByteArray& path, const QByteArray& request) {
            if (path.contains("/105/"))
                running->progress.cancel();
            return publishers(path, request);
        });
        Sandbox sandbox(server.url());
        running = &sandbox;
        QCOMPARE(failureOf([&] { sandbox.library.open(Source::at("students"), sandbox.progress); }), "Cancelled.");
        QVERIFY(copyPath(sandbox.folder.path()).isEmpty());
    }

    void aDamagedCopyIsDownloadedAgain()
    {
        const Server server(publishers);
        Sandbox sandbox(server.url());
        sandbox.library.open(Source::at("unemployment"), sandbox.progress);
        const QString path = copyPath(sandbox.folder.path());
        writeWholeFile(path, readResource(path).replace("2020M03", "2020M04"));
        QVERIFY(reopened(sandbox, "unemployment")->notices.front().text().contains("was damaged"));
    }

    void aVersion1CopyOpensWhole()
    {
        const Sandbox sandbox;
        const CopyStore store(sandbox.folder.path(), {});
        // The name is part of the format: a later release must look in the same place.
        sandbox.write("downloads/bd3d5658b75c892e1690a3a821f1013a.cbor",
                      readResource(SOURCE_DIR "/tests/fixtures/version1.cbor"));
        const SavedCopy copy = store.load("https://example.org/a.csv").value_or(SavedCopy());
        QCOMPARE(copy.files.at(0).body, "a,n\nx,1\n");
        QCOMPARE(copy.files.at(0).etag, "\"one\"");
        QCOMPARE(copy.failures.at(109).english, "fault");
        QCOMPARE(copy.fetched.toSecsSinceEpoch(), 1'798'900'000);
    }

    void aMirrorsCopyNeverPassesForAnothers()
    {
        const Server server(publishers);
        Sandbox sandbox(server.url());
        sandbox.library.open(Source::at("unemployment"), sandbox.progress);
        QVERIFY(!CopyStore(sandbox.folder.path(), {}).load("unemployment"));
    }

    void aFullDiskOrAKillMidWriteLeavesTheOldCopy()
    {
        Server server(publishers);
        const QTemporaryDir home;
        QCOMPARE(runProgram({"fetch", "unemployment"}, home.path(), server.url()).status, 0);
        const QByteArray before = readResource(copyPath(home.path()));
        server.setHandler(always(reply(200, unemploymentFile() + '\n')));
        // Past this limit a write fails, or kills the program if it does not ignore the signal.
        const Run full = runProgram({"fetch", "unemployment"}, home.path(), server.url(), "trap '' XFSZ; ulimit -f 16");
        QCOMPARE(full.status, 1);
        QVERIFY2(full.err.contains("the disk is full"), qPrintable(full.err));
        QCOMPARE(runProgram({"fetch", "unemployment"}, home.path(), server.url(), "ulimit -c 0; ulimit -f 16").status,
                 -1);
        QCOMPARE(readResource(copyPath(home.path())), before);
    }

    void theSystemsProxyIsUsed()
    {
        const Server proxy(publishers);
        const QTemporaryDir home;
        // Only the proxy can answer for this name.
        const Run run = runProgram({"fetch", "unemployment"}, home.path(), "http://mirror.invalid",
                                   "unset no_proxy NO_PROXY; export http_proxy=" + proxy.url());
        QVERIFY2(run.status == 0, qPrintable(run.err));
    }

    void twoInstancesAtOnceLeaveAWholeCopy()
    {
        const Server server(publishers);
        const QTemporaryDir home;
        const auto fetch = [&] {
            return runProgram({"fetch", "unemployment", "students"}, home.path(), server.url()).status;
        };
        QFuture<int> other = QtConcurrent::run(fetch);
        QCOMPARE(fetch() + other.result(), 0);
        QVERIFY(CopyStore(home.filePath("twstats"), server.url()).load("students"));
    }

    void aServersFileNameCannotLeaveTheFolder()
    {
        const Server server(
            always(reply(200, "a,n\nx,1\n", "Content-Disposition: attachment; filename=\"../../escaped.csv\"\r\n")));
        Sandbox sandbox(server.url());
        sandbox.library.open(Source::at("https://example.org/a/%2E%2E/%2E%2E/%2E%2E/escaped.csv"), sandbox.progress);
        QCOMPARE(QDir(sandbox.folder.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 QStringList{"downloads"});
        QCOMPARE(mirrorPath(QUrl("https://example.org/%2E%2E/..%5C..%5Cx.csv?a=../b")), "example.org/x.csv@a%3D..%2Fb");
    }

    void aPortalLinkCarriesItsCreditIntoExports()
    {
        const Server server([](const QByteArray& path, const QByteArray&) {
            if (path.endsWith("/dataset/7"))
                return reply(200, R"({"success": false, "error": {"message": "Not found"}})");
            return path.endsWith(".csv")
                       ? reply(200, "a,n\nx,1\n")
                       : portalReply("範例", {"https://example.org/a.pdf", "https://example.org/a.csv"});
        });
        Sandbox sandbox(server.url());
        const QString credit = creditOf(*sandbox.ask("https://data.gov.tw/dataset/42")).join(' ');
        QVERIFY2(credit.contains("範例部") && credit.contains("Open Government Data License"), qPrintable(credit));
        QVERIFY(failureOf([&] { sandbox.ask("https://data.gov.tw/dataset/7"); }).contains("no files for dataset 7"));
    }
};

QTEST_GUILESS_MAIN(DownloadTest)
#include "DownloadTest.moc"
