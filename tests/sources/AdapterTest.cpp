#include "models/session/Caption.h"
#include "tests/support/Server.h"
#include "tests/support/Support.h"

using namespace twstats;
using namespace twstats::test;

namespace {

constexpr auto studentHeading = "學年度,學校代碼,學校名稱,日間∕進修別,等級別,一年級男生,一年級女生,縣市名稱,體系別\n";

QByteArray mergerFile()
{
    return studentHeading +
           QByteArray(
               "108,0007,國立交通大學,D 日,B 學士,100,-,18 新竹市,1 一般\n108,0016,國立陽明大學,D 日,B 學士,30,10,30 臺北市,1 一般\n"
               "108,0016,國立陽明大學,D 日,M 碩士,5,0,30 臺北市,1 一般\n108,1176,停辦學院,D 日,B 學士,9,0,03 桃園縣,1 一般\n"
               "109,0007,國立陽明交通大學,D 日,B 學士,120,30,18 新竹市,1 一般\n109,0007,國立陽明交通大學,D 日,M 碩士,7,0,18 新竹市,1 一般\n"
               "109,1999,新設學院,D 日,B 學士,1,1,03 桃園市,1 一般\n");
}

} // namespace

class AdapterTest : public QObject {
    Q_OBJECT
private slots:
    void everyReadyMadeViewAnswersOnThePracticeData()
    {
        Sandbox sandbox;
        for (const QString id : {"practice-unemployment", "practice-students"}) {
            for (const ReadyView& view : findDataset(id)->views) {
                const AnswerPtr answer = sandbox.ask(id, view.id);
                QVERIFY2(!answer->outcome.error && answer->chart.hasValues(), qPrintable(view.id));
                QVERIFY(creditOf(*answer).front().contains("Made-up"));
            }
        }
    }

    void tagsAreMatchedByMeaningAndUnknownOnesKept()
    {
        Sandbox sandbox;
        const QString path = sandbox.write(
            "a.xml", "<d><失業率><高中_職_Senior>2</高中_職_Senior><資料時期>2017M10</資料時期><age_20-24>9</age_20-24>"
                     "<總計>3</總計><研究所_Graduate_school_百分比>1</研究所_Graduate_school_百分比></失業率></d>");
        const Table table = *sandbox.ask(path)->loaded->slice.table;
        QCOMPARE(headings(table), "senior_high|period|age_20_24|total|graduate_school");
        QCOMPARE(table.get("研究所").info.kind, Kind::Rate);
    }

    void participationIsNotTakenForUnemployment()
    {
        Sandbox sandbox;
        const QString path = sandbox.write("a.xml", unemploymentFile().replace("失業率", "勞動力參與率"));
        QCOMPARE(sandbox.ask(path)->loaded->dataset->id, "participation");
        for (const ReadyView& view : findDataset("participation")->views)
            QVERIFY(sandbox.ask(path, view.id)->chart.hasValues());
    }

    void todaysWageFileHasItsPeriodsAndUnits()
    {
        Sandbox sandbox;
        const auto record = [](const QByteArray& period, const QByteArray& value) {
            return "<每人每月總薪資><年月別_Year_and_month>" + period +
                   "</年月別_Year_and_month><工業及服務業_Industry_金額_新臺幣元>" + value +
                   "</工業及服務業_Industry_金額_新臺幣元></每人每月總薪資>";
        };
        const QString path = sandbox.write("w.xml", "<d>" + record("2025", "9") + record("202505", "50000") +
                                                        record("202604Ⓡ", "7") + record("202605Ⓟ", "51000") + "</d>");
        const AnswerPtr answer = sandbox.ask(path, "yearly-change");
        QCOMPARE(flat(answer->outcome.result()), "202505|50000| 202604Ⓡ|7| 202605Ⓟ|51000|2");
        QCOMPARE(sandbox.ask(path, "trend")->chart.series.front().provisional.size(), 2);
    }

    void studentFilesGetTheirSumsCodesAndYear()
    {
        Sandbox sandbox;
        const QByteArray text =
            QByteArray(studentHeading).mid(10) + "1,國立政治大學,D 日,M 碩士,\"1,200\", -,30 臺北市,1 一般\n";
        for (const QString& path : {sandbox.write("106_student.csv", text),
                                    sandbox.write("x.csv", "學生數\n106 學年度 SY2017-2018\n" + text)})
            QCOMPARE(
                flat(sandbox.ask(path)->outcome.result()),
                "106|0001|National Chengchi University|Public|Day|Master's|Taipei City|General|1200|1200|0|1200|0");
    }

    void aSchoolGetsNoLaterNameInAnEarlierYear()
    {
        Sandbox sandbox;
        const QString path = sandbox.write("s.csv", mergerFile());
        QVERIFY(
            flat(sandbox.ask(path, "largest-schools", {FilterStep{"year", {}, {"108"}}})->outcome.result(), {"school"})
                .startsWith("國立交通大學"));
    }

    void aMergerNeverLooksLikeGrowth()
    {
        Sandbox sandbox;
        const QString path = sandbox.write("s.csv", mergerFile());
        const auto change = [&](const std::vector<Step>& filters) {
            return flat(sandbox.ask(path, "school-change", filters)->outcome.result(), {"before", "after", "status"});
        };
        QCOMPARE(change({}), "145|157|Merged 9||Closed |2|New");
        QCOMPARE(change({FilterStep{"county", {}, {"新竹市"}}}), "145|157|Merged");
        QCOMPARE(change({FilterStep{"level", {}, {"碩士"}}}), "5|7|Renamed");
        const std::vector<Step> lag{FilterStep{"year", {}, {"109"}}, GroupStep{{"school", "year"}, {{{}, "total"}}},
                                    TimeStep()};
        QVERIFY(flat(sandbox.ask(path, {}, lag)->outcome.result(), {"total"}).startsWith("8.27"));
    }

    void theRealFilesGiveTheKnownAnswers()
    {
        REQUIRE_SHARED_DATA();
        Sandbox sandbox(sharedPath("mirror"));
        const auto first = [&](const QString& id, const QString& view, const QStringList& columns) {
            return flat(Stage::select(sandbox.ask(id, view)->outcome.result(), {0}).slice, columns);
        };
        QCOMPARE(first("unemployment", "lowest-months", {"period", "total"}), "1981M04|0.86");
        QCOMPARE(first("students", "largest-schools", {"school", "total"}), "National Taiwan University|33882");
        QCOMPARE(first("students", "private-decline", {"change"}), "-7624");
        QCOMPARE(first("unemployment-by-county", "county-ranking", {"period", "county", "rate"}),
                 "2021|Penghu County|4.1");
        QCOMPARE(first("departments", "largest-departments", {"department", "total"}), "護理科|29161");
        QCOMPARE(flat(sandbox.ask("students", "school-change")->outcome.result(), {"status"}).count("Closed"), 9);
        for (const QString id : {"unemployment-by-county", "wages", "departments"}) {
            for (const ReadyView& view : findDataset(id)->views)
                QVERIFY2(sandbox.ask(id, view.id)->chart.hasValues(), qPrintable(view.id));
        }
    }
};

QTEST_GUILESS_MAIN(AdapterTest)
#include "AdapterTest.moc"
