#include "models/session/Caption.h"
#include "models/session/Credit.h"
#include "tests/support/Server.h"
#include "tests/support/Support.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUrlQuery>

using namespace twstats;
using namespace twstats::test;

namespace {

constexpr int rowsOnServer = 250;

constexpr auto tableAddress = "https://example.org/t.csv";

/// 250 rows, a hundred at a time, in the manner that the path names.
QByteArray pagedReply(const QByteArray& path, const QByteArray& /*request*/)
{
    const QUrl url(path);
    const QUrlQuery query(url);
    const int page = std::max(1, query.queryItemValue("page").toInt() + (url.fileName() == "pages-from-0" ? 1 : 0));
    const int pageSize = url.fileName() == "short" ? 30 : 100;
    const int asked = query.queryItemValue("offset").toInt();
    const int offset = (url.fileName() == "rows-from-1" ? std::max(0, asked - 1) : asked) +
                       query.queryItemValue("from").toInt() + (page - 1) * pageSize;
    QJsonArray records;
    QByteArray text = "name,n\n";
    for (int row = offset; row < std::min(offset + pageSize, rowsOnServer); ++row) {
        records << QJsonObject{{"name", QString("r%1").arg(row)}, {"n", 100 + row * 7 % 91}};
        text += QString("r%1,%2\n").arg(row).arg(100 + row * 7 % 91).toUtf8();
    }
    const auto json = [](const QJsonObject& object) { return reply(200, QJsonDocument(object).toJson()); };
    if (url.fileName() == "offsets")
        return json(
            {{"result",
              QJsonObject{{"limit", pageSize}, {"offset", offset}, {"count", rowsOnServer}, {"results", records}}}});
    if (url.fileName() == "pages")
        return json({{"totalPage", "3"}, {"page", QString::number(page)}, {"responseData", records}});
    if (url.fileName() == "more")
        return json({{"has_more", offset + pageSize < rowsOnServer}, {"page", page}, {"data", records}});
    const bool hasNext = url.fileName() == "linked" && offset + pageSize < rowsOnServer;
    return reply(200, text,
                 hasNext ? "Link: </linked?from=" + QByteArray::number(offset + pageSize) + ">; rel=\"next\"\r\n" : "");
}

QByteArray months(int first, int count, const char* value = nullptr)
{
    QByteArray text = "period,n\n";
    for (int month = first; month < first + count; ++month)
        text += Period::ofMonths(2000, 1, 1).shifted(month).code().toUtf8() + ',' +
                (value != nullptr ? QByteArray(value) : QByteArray::number(500 + month * 7 % 31)) + '\n';
    return text;
}

QByteArray shops(int first, int count)
{
    QByteArray text = "name,town\n";
    for (int shop = first; shop < first + count; ++shop)
        text += "shop" + QByteArray::number(shop) + ",x\n";
    return text;
}

} // namespace

class WholeDownloadTest : public QObject {
    Q_OBJECT

private slots:
    void everyPageIsFollowed_data()
    {
        QTest::addColumn<QString>("path");
        for (const char* path :
             {"offsets", "pages", "pages?page=2", "plain?limit=100", "plain?limit=1000&offset=0", "linked", "more",
              "plain?page=0", "pages-from-0?page=1", "rows-from-1?offset=1&limit=100", "short?limit=1000"})
            QTest::newRow(path) << path;
    }

    void everyPageIsFollowed()
    {
        QFETCH(QString, path);
        const Server server(pagedReply);
        Sandbox sandbox(server.url());
        const Source source = Source::at("https://example.org/" + path);
        QCOMPARE(sandbox.library.open(source, sandbox.progress)->slice.size(), rowsOnServer);
        const qsizetype requests = server.requests().size();
        QCOMPARE(Library(sandbox.library.network(), sandbox.folder.path()).open(source, sandbox.progress)->slice.size(),
                 rowsOnServer);
        QCOMPARE(server.requests().size(), requests);
    }

    void aPageThatFailsOrRepeatsFailsTheWhole()
    {
        Server server([](const QByteArray& path, const QByteArray& request) {
            return path.contains("page=3") ? reply(403) : pagedReply(path, request);
        });
        Sandbox sandbox(server.url());
        QVERIFY(failureOf([&] { sandbox.ask("https://example.org/pages"); }).contains("only its first 200 rows"));
        server.setHandler(always(pagedReply("/pages", {})));
        QVERIFY(failureOf([&] { sandbox.ask("https://example.org/pages"); }).contains("same page again"));
    }

    void aFirstPageThatAnEarlierReleaseSavedIsCompleted()
    {
        const Server server(pagedReply);
        Sandbox sandbox(server.url());
        const QString address = "https://example.org/pages";
        const QByteArray first = Downloader(sandbox.library.network(), sandbox.progress).get(address).body;
        CopyStore(sandbox.folder.path(), server.url())
            .save(address, {.files = {{address, first}},
                            .fetched = QDateTime::currentDateTime(),
                            .failures = {},
                            .hasAllPages = false});
        QCOMPARE(sandbox.ask(address)->loaded->slice.size(), rowsOnServer);
        QVERIFY(noticesOf(*sandbox.ask(sandbox.write("page.json", pagedReply("/offsets", {}).split('\r').back())))
                    .join(' ')
                    .contains("100 of 250 rows"));
    }

    void aDownloadThatLosesSomethingWaitsToBeAccepted_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::addColumn<QString>("loss");
        QTest::newRow("a month more") << months(0, 36) << months(0, 37) << "";
        QTest::newRow("a rolling window") << months(0, 36) << months(2, 36) << "";
        QTest::newRow("a window that drops a year") << months(0, 60) << months(12, 49) << "";
        QTest::newRow("a few shops close") << shops(0, 100) << shops(4, 96) << "";
        QTest::newRow("only the last months") << months(0, 36) << months(34, 3) << "lacks 34 periods";
        QTest::newRow("cut at a line") << months(0, 36) << months(0, 35) << "cut off";
        QTest::newRow("a column fewer") << QByteArray("k,a,b\nx,1,5\ny,3,7\n") << QByteArray("k,a\nx,1\ny,3\n")
                                        << "no values for \"b\"";
        QTest::newRow("no values") << months(0, 36) << months(0, 37, "-") << "no figures";
        QTest::newRow("half of the shops") << shops(0, 100) << shops(50, 50) << "has 50 rows";
        QTest::newRow("an apology") << months(0, 36) << QByteArray(R"([{"message": "busy"}])") << "no figures";
    }

    void aDownloadThatLosesSomethingWaitsToBeAccepted()
    {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        QFETCH(QString, loss);
        Server server(always(reply(200, before)));
        Sandbox sandbox(server.url());
        const auto saved = [&] {
            return CopyStore(sandbox.folder.path(), server.url())
                .load(tableAddress)
                .value_or(SavedCopy())
                .bodies()
                .join();
        };
        sandbox.ask(tableAddress);
        server.setHandler(always(reply(200, after)));
        const QString failure = failureOf([&] { sandbox.library.refresh({tableAddress}, sandbox.progress); });
        QVERIFY2(loss.isEmpty() ? failure.isEmpty() : failure.contains(loss), qPrintable(failure));
        QCOMPARE(saved(), loss.isEmpty() ? after : before);
        sandbox.library.refresh({tableAddress}, sandbox.progress, Loss::Accept);
        QCOMPARE(saved(), after);
    }

    void anExportRenewsAStaleCopyOrGivesItsDate()
    {
        Server server(always(reply(404)));
        const QTemporaryDir home;
        const QDateTime longAgo(QDate(2020, 3, 4), QTime(12, 0));
        CopyStore(home.filePath("twstats"), server.url())
            .save(tableAddress, {{{tableAddress, months(0, 3)}}, longAgo, {}});
        const auto run = [&] {
            return runProgram({"export", tableAddress, "-o", "-", "--lang", "en"}, home.path(), server.url());
        };
        const Run offline = run();
        QVERIFY2(offline.status == 0 && offline.out.contains("2000M03") && offline.err.contains("2020-03-04"),
                 qPrintable(offline.err));
        server.setHandler(always(reply(200, months(0, 4))));
        QVERIFY(run().out.contains("2000M04"));
    }

    void aPortalDatasetOpensEachTableOnceAndIsCreditedToItsAgencyAndYear()
    {
        QStringList files{"https://example.org/102.json", "https://example.org/102.csv",
                          "https://example.org/%u5E74/103.csv"};
        const auto handlerFor = [](const QStringList& listed) {
            return [listed](const QByteArray& path, const QByteArray&) {
                if (path.contains("/dataset/"))
                    return portalReply("人數", listed);
                if (path.endsWith("other.csv"))
                    return reply(200, "a,b\nx,1\n");
                return path.contains("u5E74") ? reply(404) : reply(200, "區,人數\n東," + path.right(7).left(3) + '\n');
            };
        };
        Server server(handlerFor(files));
        Sandbox sandbox(server.url());
        const QString link = "https://data.gov.tw/dataset/2";
        QCOMPARE(flat(sandbox.ask(link)->outcome.result()), "2013|東|102 2014|東|103");
        QCOMPARE(creditOf(*sandbox.ask(link)).front(), "Source: 範例部 (2014), \"人數\"");

        server.setHandler(handlerFor(files << "https://example.org/104.csv"));
        sandbox.library.refresh({link}, sandbox.progress);
        QCOMPARE(sandbox.ask(link)->loaded->slice.size(), 3);

        server.setHandler(handlerFor({"https://example.org/102.csv", "https://example.org/revised102.csv"}));
        QVERIFY(failureOf([&] { sandbox.ask("https://data.gov.tw/dataset/4"); }).contains("count some twice"));

        server.setHandler(handlerFor(files << "https://example.org/other.csv"));
        QVERIFY(failureOf([&] {
                    sandbox.ask("https://data.gov.tw/dataset/3");
                }).contains("https://example.org/other.csv  other (CSV)"));
    }
};

QTEST_GUILESS_MAIN(WholeDownloadTest)
#include "WholeDownloadTest.moc"
