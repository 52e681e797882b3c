#include "models/session/Caption.h"
#include "models/session/Credit.h"
#include "models/sources/adapters/Subjects.h"
#include "tests/support/Server.h"
#include "tests/support/Support.h"

using namespace twstats;
using namespace twstats::test;

namespace {

constexpr auto studentHeading = "學年度,學校代碼,學校名稱,日間∕進修別,等級別,一年級男生,一年級女生,縣市名稱,體系別\n";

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
        QCOMPARE(sandbox.ask(path, "trend")->chart.panels.front().layers.front().provisional.size(), 2);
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

    void aSubjectTakesInItsProgrammesAndBothSpellings_data()
    {
        QTest::addColumn<QString>("subject");
        const auto add = [](const char* department, const QString& subject) { QTest::newRow(department) << subject; };
        for (const char* name :
             {"電機工程系", "電機工程學系", "電機工程系碩士班", "電機工程系_產學專班", "電機工程(學)系",
              "電機工程學系－通訊組", "日四技電機工程系", "電機工程系（建工校區）", "電機工程系所"})
            add(name, "電機工程系");
        add("化學系化學教學碩士班", "化學系");
        add("客家文化學系", "客家文化系");
        add("工業與系統工程學系管理組", "工業與系統工程系");
        add("護理科(雙軌班)", "護理科");
        add("資訊科技研究所碩士班", "資訊科技研究所");
        add("材料科學學士學位學程", "材料科學學士學位學程");
    }
    void aSubjectTakesInItsProgrammesAndBothSpellings() { QTEST(subjectOf(QTest::currentDataTag()), "subject"); }

    void theRealFilesGiveTheKnownAnswers()
    {
        REQUIRE_SHARED_DATA();
        Sandbox sandbox(sharedPath("mirror"));
        const auto first = [&](const QString& id, const QString& view, const QStringList& columns) {
            return flat(sandbox.ask(id, view)->outcome.result().selected(Rows{0}), columns);
        };
        QCOMPARE(first("unemployment", "lowest-months", {"period", "total"}), "1981M04|0.86");
        QCOMPARE(first("students", "largest-schools", {"school", "total"}), "National Taiwan University|33882");
        QCOMPARE(first("students", "private-decline", {"change"}), "-7624");
        QCOMPARE(first("unemployment-by-county", "county-ranking", {"period", "county", "rate"}),
                 "2021|Penghu County|4.1");
        QCOMPARE(first("departments", "largest-departments", {"subject"}), "企業管理系");
        const std::vector<Step> electrical{FilterStep{"year", FilterStep::Test::AtLeast, {"106"}},
                                           FilterStep{"department", FilterStep::Test::Contains, {"電機工程系"}}};
        QCOMPARE(flat(sandbox.ask("departments", "department-decline", electrical)->outcome.result().selected(Rows{0}),
                      {"subject", "change"}),
                 "電機工程系|-781");
        QCOMPARE(flat(sandbox.ask("students", "school-change")->outcome.result(), {"status"}).count("Closed"), 9);
        for (const QString id : {"unemployment-by-county", "wages", "departments"}) {
            for (const ReadyView& view : findDataset(id)->views)
                QVERIFY2(sandbox.ask(id, view.id)->chart.hasValues(), qPrintable(view.id));
        }
    }
};

QTEST_GUILESS_MAIN(AdapterTest)
#include "AdapterTest.moc"
