#include "models/session/Caption.h"
#include "tests/support/Support.h"

using namespace twstats;
using namespace twstats::test;

namespace {

using Test = FilterStep::Test;
using Function = Aggregate::Function;

/// 0016 merges into 0007 in 110, 1166 goes on as 1084 in 110, and 1176 closes in 110.
QByteArray fileOfYear(int year)
{
    const QByteArray rows =
        year < 110
            ? "0007,國立交通大學,B 學士,100,18 新竹市\n0016,國立陽明大學,B 學士,40,30 臺北市\n0016,國立陽明大學,M 碩士,5,30 臺北市\n"
              "1166,亞東技術學院,B 學士,20,01 新北市\n1176,停辦學院,B 學士,9,03 桃園縣\n1998,缺漏學院,B 學士,3,03 桃園縣\n"
            : "0007,國立陽明交通大學,B 學士,150,18 新竹市\n0007,國立陽明交通大學,M 碩士,7,18 新竹市\n"
              "1084,亞東科技大學,B 學士,25,01 新北市\n1999,新設學院,B 學士,2,03 桃園市\n";
    return "學校代碼,學校名稱,等級別,一年級男生,縣市名稱,一年級女生\n" + QByteArray(rows).replace("\n", ",0\n");
}

struct Schools : Sandbox {
    AnswerPtr asked(const QString& view, const std::vector<Step>& first) { return ask(source, view, first); }
    QString cells(const QString& view, const std::vector<Step>& first, const QStringList& columns)
    {
        const AnswerPtr answer = asked(view, first);
        const LanguageScope chinese(Language::Chinese);
        return answer->outcome.error ? answer->outcome.error->text() : flat(answer->outcome.result(), columns);
    }

    Source source = Source::of({write("109_student.csv", fileOfYear(109)), write("110_student.csv", fileOfYear(110))});
};

FilterStep named(const QStringList& schools)
{
    return {"school", Test::Is, schools};
}

} // namespace

class LineageTest : public QObject {
    Q_OBJECT
private slots:
    void aMergerNeverLooksLikeGrowthAndAClosureIsALoss()
    {
        QCOMPARE(Schools().cells("school-change", {}, {"before", "after", "percent", "status", "since"}),
                 "145|157|8.27586206896552|合併|110 20|25|25|改名|110 9|0|-100|停辦|110 3|||| |2||新設|110");
    }

    void aComparisonLooksPastTheNameAndThePeriodButNoOtherFilter()
    {
        Schools schools;
        const auto change = [&](const FilterStep& filter) {
            return schools.cells("school-change", {filter}, {"before", "after"});
        };
        QCOMPARE(change(named({"國立陽明交通大學"})), "145|157");
        QCOMPARE(change({"code", Test::Is, {"1084"}}), "20|25");
        QCOMPARE(change({"county", Test::Is, {"新竹市"}}), "100|157");
        QCOMPARE(change(named({"國立陽明大學"})), "45|");
        QVERIFY(change({"year", Test::Is, {"110"}}).startsWith("145|157"));
    }

    void aHistoryFollowsItsRenameAndItsMergerAndMarksTheYear()
    {
        Schools schools;
        QCOMPARE(schools.cells("students-by-year", {named({"亞東科技大學"})}, {"year", "total"}), "109|20 110|25");
        const AnswerPtr merged = schools.asked("students-by-year", {named({"國立陽明交通大學"})});
        QCOMPARE(flat(merged->outcome.result(), {"total"}), "145 157");
        QVERIFY(noticesIn(merged->outcome).contains("merged into"));
        const Panel& panel = merged->chart.panels.front();
        const std::vector<Callout>& events = panel.layers.front().events;
        QCOMPARE(events.size(), 1);
        QCOMPARE(panel.itemKey(events.front().item) + events.front().text.text(), "110Merged");
        // The filter's own result stays as it was.
        QCOMPARE(merged->inputOf(1).size(), 3);
    }

    void oneYearAloneIsAsItWasThen()
    {
        const std::vector<Step> first{FilterStep{"year", Test::Is, {"109"}}, named({"國立陽明交通大學"})};
        QCOMPARE(Schools().cells("largest-schools", first, {"school", "total"}), "國立交通大學|100");
        QCOMPARE(Schools().cells("students-by-year", first, {"total"}), "100");
    }

    void severalTickedSchoolsAreSeveralLines()
    {
        Schools schools;
        for (const QString view : {"students-by-year", ""}) {
            const AnswerPtr answer = schools.asked(view, {named({"國立陽明交通大學", "亞東科技大學"})});
            QCOMPARE(answer->chart.panels.front().layers.size(), 2);
            QCOMPARE(answer->chart.panels.front().layers[0].values, std::vector<double>({145, 157}));
            QCOMPARE(answer->chart.panels.front().layers[1].values, std::vector<double>({20, 25}));
        }
    }

    void lineageSurvivesOtherSteps()
    {
        Schools schools;
        const GroupStep byYear{{"school", "year"}, {{Function::Sum, "total"}}};
        const FilterStep last{"year", Test::Is, {"110"}};
        QVERIFY(schools.cells({}, {last, byYear, TimeStep()}, {"total"}).startsWith("8.27"));
        QVERIFY(
            schools.cells({}, {named({"國立陽明交通大學"}), last, byYear, TimeStep()}, {"total"}).startsWith("8.27"));
        QCOMPARE(schools.cells({}, {named({"國立陽明交通大學"}), last, TimeStep()}, {"total"}), "7.14285714285714 40");
        QVERIFY(schools.cells({}, {PivotStep{{"school"}, "year", {Function::Sum, "total"}}}, {"school", "109", "110"})
                    .startsWith("國立陽明交通大學|145|157 亞東科技大學|20|25"));
    }

    void appendedFilesKeepTheirMergers()
    {
        Schools schools;
        const QString together = schools.cells("school-change", {}, {});
        const Source second = schools.source.files.back();
        schools.source.files.pop_back();
        QCOMPARE(schools.cells("school-change", {AppendStep{second}}, {}), together);
    }

    void aSearchFindsAStatusAndFollowsAName()
    {
        Schools schools;
        const auto found = [&](const QString& viewName, const QString& word, const QString& column) {
            View view = resolveView(schools.source, viewName, schools.library, schools.progress);
            view.search = word;
            return flat(answer(view, schools.library, Detail::Table, schools.progress)->outcome.result(), {column});
        };
        QCOMPARE(found("school-change", "closed", "before"), "9");
        QCOMPARE(found("school-change", "New", "after"), "2");
        QCOMPARE(found("students-by-year", "陽明交通", "total"), "145 157");
    }

    void theRealSchoolsHaveTheirHistories()
    {
        REQUIRE_SHARED_DATA();
        Sandbox sandbox(sharedPath("mirror"));
        const auto history = [&](const QString& school) {
            return flat(sandbox.ask("students", "students-by-year", {named({school})})->outcome.result(), {"total"});
        };
        QVERIFY(history("國立清華大學").startsWith("16276 ") && history("國立清華大學").endsWith(" 18191"));
        QVERIFY(history("致理科技大學").startsWith("11751 "));
        QVERIFY(
            flat(sandbox.ask("students", "school-change")->outcome.result()).contains("|5074|0|-5074|-100|Closed|112"));
    }

    void aMissingYearIsAnnouncedOnlyWhereItWouldCount()
    {
        REQUIRE_SHARED_DATA();
        Sandbox sandbox(sharedPath("mirror"));
        const auto announces = [&](const QString& view, const std::vector<Step>& filters = {}) {
            return noticesOf(*sandbox.ask("students", view, filters)).join(' ').contains("year 109");
        };
        QVERIFY(announces("students-by-year"));
        QVERIFY(announces("largest-schools", {FilterStep{"year", Test::AtMost, {"109"}}}));
        QVERIFY(!announces("largest-schools") && !announces("school-change"));
        QVERIFY(!announces("students-by-year", {FilterStep{"year", Test::AtLeast, {"110"}}}));
    }
};

QTEST_GUILESS_MAIN(LineageTest)
#include "LineageTest.moc"
