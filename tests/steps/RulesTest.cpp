#include "models/engine/Summary.h"
#include "tests/support/Support.h"

using namespace twstats;
using namespace twstats::test;

namespace {

using Test = FilterStep::Test;
using Function = Aggregate::Function;

constexpr auto mixed = "period,rate%\n2009,9\n2009M07,6.07\n2009M08,6.13\n2010,5\n2010M02,6.07\n2010M03,\n";
constexpr auto schools = "year,school,n\n110,A,10\n110,B,7\n111,A,12\n";
constexpr auto twoAxes =
    "區,性別,n,couples\n全市,計,3710,1230\n全市,男,1701,\n全市,女,2009,\n甲,計,1303,500\n甲,男,601,\n甲,女,702,\n乙,計,2407,730\n乙,男,1100,\n乙,女,1307,\n";

GroupStep sumBy(const QStringList& keys, const QString& column = "n")
{
    return {keys, {{Function::Sum, column}}};
}

Outcome asStock(const std::vector<Step>& steps)
{
    return outcomeOf(schools, {.source = {}, .kinds = {{"n", Kind::Stock}}, .steps = steps});
}

} // namespace

class RulesTest : public QObject {
    Q_OBJECT
private slots:
    void withNoStepsEveryRowIsThere() { QCOMPARE(outcomeOf(mixed, {}).result().size(), 6); }

    void aMissingValueSortsLastBothWaysAndEntersNoRankingOrMean()
    {
        const QByteArray text = "a,n\nw,9\nx,-\ny,100\nz,9\n";
        QCOMPARE(resultOf(text, {SortStep{"n"}}), "w|9 z|9 y|100 x|");
        QCOMPARE(resultOf(text, {SortStep{"n", true}}), "y|100 w|9 z|9 x|");
        QCOMPARE(resultOf(text, {SortStep{"n"}, TopStep{4}}), "1|w|9 1|z|9 3|y|100");
        QCOMPARE(resultOf("a,n\nx,1\nx,\nx,3\ny,\n", {GroupStep{{"a"}, {{Function::Mean, "n"}, {Function::Sum, "n"}}}}),
                 "x|2|4 y||");
    }

    void aYearNeverCompetesWithMonthsAndTiesAreKept()
    {
        const Outcome outcome = outcomeOf(mixed, {.source = {}, .steps = {SortStep{"rate%", true}, TopStep{2}}});
        QCOMPARE(flat(outcome.result()), "1|2009M08|6.13 2|2009M07|6.07 2|2010M02|6.07");
        QVERIFY(noticesIn(outcome).contains("2 rows of other periods"));
    }

    void onATieTheCoarserFrequencyIsUsed()
    {
        QCOMPARE(resultOf("period,n\n2009M01,1\n2009,2\n", {SortStep{"n"}}), "2009|2");
    }

    void aYearTakesInItsMonths()
    {
        QCOMPARE(resultOf(mixed, {FilterStep{"period", Test::Is, {"2009"}}}), "2009|9 2009M07|6.07 2009M08|6.13");
        QCOMPARE(resultOf(mixed, {FilterStep{"period", Test::Between, {"2009M08", "99年2月"}}}),
                 "2009M08|6.13 2010M02|6.07");
        QCOMPARE(resultOf(mixed, {FilterStep{"period", Test::Greater, {"2009"}}}), "2010|5 2010M02|6.07 2010M03|");
        QCOMPARE(resultOf(mixed, {FilterStep{"period", Test::Is, {"soon"}}}), "\"soon\" is not a period.");
    }

    void textIsFilteredInTheOrderThatItIsSortedIn()
    {
        QCOMPARE(resultOf("age,n\n5歲,1\n65歲,4\n100歲,8\n", {FilterStep{"age", Test::AtLeast, {"65歲"}}}),
                 "65歲|4 100歲|8");
    }

    void spacesBetweenIdeographsMakeNoDifference()
    {
        for (const Test test : {Test::Is, Test::Contains})
            QCOMPARE(resultOf("a,n\n新 北 市,5\n新　北　市,6\n甲,7\n", {FilterStep{"a", test, {"新北市"}}, sumBy({})}),
                     "11");
    }

    void aTotalThatIsAskedForCanBeCompared()
    {
        QCOMPARE(resultOf("year,a,n\n2020,x,1\n2020,y,3\n2020,總計,4\n2021,x,2\n2021,y,3\n2021,總計,5\n",
                          {FilterStep{"a", Test::Is, {"總計"}}, CompareStep{{"a"}, "n"}}),
                 "總計|4|5|1|25");
    }

    void aSumSaysWhatItCouldNotInclude()
    {
        QVERIFY(noticesIn(outcomeOf("a,n\n甲,1\n乙,…\n", {.source = {}, .steps = {sumBy({})}}))
                    .contains("leaves out 1 cell"));
    }

    void totalsStayOutOnlyWhereTheirPartsAreThere()
    {
        QCOMPARE(resultOf(twoAxes, {sumBy({})}), "3710");
        QCOMPARE(resultOf(twoAxes, {sumBy({"區"})}), "甲|1303 乙|2407");
        QCOMPARE(resultOf(twoAxes, {FilterStep{"性別", Test::Is, {"計"}}, sumBy({})}), "3710");
        QCOMPARE(resultOf(twoAxes, {FilterStep{"區", Test::Is, {"全市"}}, sumBy({})}), "3710");
        QCOMPARE(resultOf(twoAxes, {sumBy({}, "couples")}), "1230");
        QCOMPARE(resultOf(twoAxes, {SortStep{"n", true}, TopStep{1}}), "1|乙|女|1307|");
    }

    void aStockIsHeldToTheLatestPeriodThatTheFiltersAllow()
    {
        QCOMPARE(flat(asStock({sumBy({"school"})}).result()), "111|A|12");
        QCOMPARE(flat(asStock({FilterStep{"year", Test::Less, {"111"}}, sumBy({})}).result()), "110|17");
        QCOMPARE(flat(asStock({sumBy({"year"})}).result()), "110|17 111|12");
        const Outcome gone = asStock({FilterStep{"school", Test::Is, {"B"}}, sumBy({"school"})});
        QCOMPARE(gone.result().size(), 0);
        QVERIFY(noticesIn(gone).contains("None in 2022; last seen in 2021."));
    }

    void rowsWithNoPeriodAreNotDroppedUnreported()
    {
        const View view{.source = {}, .kinds = {{"n", Kind::Stock}}, .steps = {sumBy({})}};
        QVERIFY(
            noticesIn(outcomeOf("year,a,n\n111,x,1\n111,y,2\n,z,4\n", view)).contains("1 row with no valid period"));
    }

    void aRateIsNotSummedAndAnUnknownKindIsAskedFor()
    {
        QVERIFY(resultOf(mixed, {sumBy({}, "rate%")}).contains("is a rate"));
        QVERIFY(resultOf(schools, {sumBy({})}).contains("counted afresh"));
    }

    void aMeanSaysWhatItLeavesOut()
    {
        QVERIFY(
            noticesIn(outcomeOf("a,n\nx,<5\ny,6\n", {.source = {}, .steps = {GroupStep{{}, {{Function::Mean, "n"}}}}}))
                .contains("1 cell such as \"<5\""));
    }

    void variantsOfACharacterAreOne()
    {
        const QByteArray text = "縣市,n\n臺北市,1\n台北市,2\nＡb(舊),4\n";
        QCOMPARE(resultOf(text, {sumBy({"縣市"})}), "臺北市|3 Ａb(舊)|4");
        QCOMPARE(resultOf(text, {FilterStep{"縣市", Test::Is, {"台北市"}}}), "臺北市|1 台北市|2");
        QCOMPARE(flat(outcomeOf(text, {.source = {}, .search = "aB（"}).result()), "Ａb(舊)|4");
    }

    void searchFindsNumbersAndPeriodsAsTheyAreShown()
    {
        QCOMPARE(flat(outcomeOf(mixed, {.source = {}, .search = "aug"}).result()), "2009M08|6.13");
        QCOMPARE(flat(outcomeOf("a,n\nx,31791\ny,5\n", {.source = {}, .search = "31,79"}).result()), "x|31791");
    }

    void chineseSortsByStrokes() { QCOMPARE(resultOf("a,n\n臺,1\n大,2\n一,4\n", {SortStep{"a"}}), "一|4 大|2 臺|1"); }

    void aSelectionsSumObeysTheSameRules()
    {
        QVERIFY(summariseCells(Slice::whole(read(twoAxes).table), {2})().startsWith("Sum 3,710"));
        QVERIFY(summariseCells(Slice::whole(read(mixed).table), {1})().startsWith("No sum"));
        QVERIFY(summariseCells(asStock({}).result(), {2})().startsWith("Mean 9.67"));
    }
};

QTEST_GUILESS_MAIN(RulesTest)
#include "RulesTest.moc"
