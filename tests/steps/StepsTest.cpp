#include "tests/support/Support.h"

using namespace twstats;
using namespace twstats::test;

namespace {

using Test = FilterStep::Test;
using Function = Aggregate::Function;
using Operation = TimeStep::Operation;

constexpr auto people = "g,women,all\nx,1,10\nx,45,90\nx,,50\ny,20,50\n";
constexpr auto gapped = "period,rate%,n\n2020M01,3.1,100\n2020M02,3.2,110\n2020M04,3.5,121\n2021M02,3.3,165\n";
constexpr auto long3 = "year,county,n\n2020,A,1\n2020,B,2\n2021,A,4\n2021,A,8\n";

/// The result or the error, where the column n adds up across periods.
QString resultOfFlow(const QByteArray& text, const std::vector<Step>& steps, const QString& search = {})
{
    const Outcome outcome =
        outcomeOf(text, {.source = {}, .search = search, .kinds = {{"n", Kind::Flow}}, .steps = steps});
    return outcome.error ? outcome.error->what() : flat(outcome.result());
}

QString columnOf(const QByteArray& text, const std::vector<Step>& steps, const QString& column)
{
    return flat(outcomeOf(text, {.source = {}, .steps = steps}).result(), {column});
}

} // namespace

class StepsTest : public QObject {
    Q_OBJECT
private slots:
    void aRatioIsOfSumsAndOnlyOfRowsWithBoth()
    {
        QCOMPARE(resultOf(people, {GroupStep{{"g"}, {{Function::Ratio, "women", "all"}}}}), "x|46 y|40");
    }

    void everyAggregateGivesItsValue()
    {
        const GroupStep step{{"g"},
                             {{Function::Median, "women"},
                              {Function::Min, "all"},
                              {Function::Max, "all"},
                              {Function::Count},
                              {Function::Distinct, "women"},
                              {Function::WeightedMean, "women", "all"},
                              {Function::Share, "all"}}};
        QCOMPARE(resultOf(people, {step}), "x|23|10|90|3|2|40.6|75 y|20|50|50|1|1|20|25");
    }

    void filtersWorkAfterGrouping()
    {
        QCOMPARE(
            resultOf(people, {GroupStep{{"g"}, {{Function::Sum, "all"}}}, FilterStep{"all", Test::Greater, {"50"}}}),
            "x|150");
    }

    void aPivotsMarginsComeFromTheRows()
    {
        QCOMPARE(resultOfFlow(long3, {PivotStep{{"county"}, "year", {Function::Sum, "n"}}}),
                 "A|1|12|13 B|2||2 *Total|3|12|15");
        QCOMPARE(resultOf(long3, {PivotStep{{"county"}, "year", {Function::Mean, "n"}}}),
                 "A|1|6|4.33333333333333 B|2||2 *All|1.5|6|3.75");
    }

    void aPivotAddsNoStockAcrossPeriods()
    {
        const auto pivot = [](const QString& down, const QString& across) {
            return flat(outcomeOf(long3, {.source = {},
                                          .kinds = {{"n", Kind::Stock}},
                                          .steps = {PivotStep{{down}, across, {Function::Sum, "n"}}}})
                            .result());
        };
        QCOMPARE(pivot("county", "year"), "A|1|12 B|2| *Total|3|12");
        QCOMPARE(pivot("year", "county"), "2020|1|2|3 2021|12||12");
    }

    void wideToLongKeepsTotalsAsTotals()
    {
        const QByteArray wide = "a,2019,2020\nx,1,2\ny,4,-\n合計,5,2\n";
        QCOMPARE(resultOf(wide, {UnpivotStep()}), "x|2019|1 x|2020|2 y|2019|4 y|2020| *合計|2019|5 *合計|2020|2");
        QCOMPARE(resultOf("a,總計,男,女\nx,3,1,2\n",
                          {UnpivotStep{{"總計", "男", "女"}}, GroupStep{{}, {{Function::Sum, "value"}}}}),
                 "3");
    }

    void aGapNeverShiftsALag()
    {
        QCOMPARE(columnOf(gapped, {TimeStep{Operation::OnPrevious, {"rate%"}}}, "rate%_change"), " 0.1  ");
        QCOMPARE(columnOf(gapped, {TimeStep{Operation::OnYearEarlier, {"n"}}}, "n_yearly_change"), "   50");
        QCOMPARE(columnOf(gapped, {TimeStep{Operation::MovingAverage, {}, 2}}, "n"), " 105  ");
        QCOMPARE(columnOf(gapped, {TimeStep{Operation::Index, {}, 0, "2020M02"}}, "n").section(' ', 1), "100 110 150");
    }

    void aLagLooksPastFiltersOnThePeriod()
    {
        QCOMPARE(columnOf(gapped, {FilterStep{"period", Test::Is, {"2021"}}, TimeStep()}, "n"), "50");
        QCOMPARE(flat(outcomeOf(gapped, {.source = {}, .search = "2021", .steps = {TimeStep()}}).result(), {"n"}),
                 "50");
        const GroupStep byYear{{"year"}, {{Function::Sum, "n"}}};
        QCOMPARE(resultOf(long3, {FilterStep{"year", Test::Is, {"2021"}}, byYear, TimeStep()}), "2021|300");
        QCOMPARE(resultOf(long3, {FilterStep{"county", Test::Is, {"A"}}, byYear, TimeStep()}), "2020| 2021|1100");
    }

    void aLagLooksPastNoOtherFilter()
    {
        QCOMPARE(columnOf(gapped, {FilterStep{"n", Test::Greater, {"150"}}, TimeStep()}, "n"), "");
        QCOMPARE(
            resultOf(long3, {FilterStep{"n", Test::Less, {"8"}}, FilterStep{"county", Test::Is, {"A"}}, TimeStep()}),
            "2020|A| 2021|A|300");
    }

    void sharesStayAsTheyWereUnderALaterStep()
    {
        const QByteArray text = "year,c,n\n2020,A,10\n2020,B,30\n2020,C,60\n2021,A,20\n2021,B,20\n2021,C,160\n";
        QCOMPARE(resultOf(text, {FilterStep{"c", Test::Is, {"A", "B"}}, FilterStep{"year", Test::Is, {"2021"}},
                                 GroupStep{{"year", "c"}, {{Function::Share, "n"}}},
                                 TimeStep{Operation::OnPrevious, {"n_share"}}}),
                 "2021|A|50|25 2021|B|50|-25");
    }

    void aFilteredOutRowEntersNoYear()
    {
        QCOMPARE(
            resultOfFlow("period,n\n2020H1,10\n2020H2,9999\n", {FilterStep{"n", Test::Less, {"100"}}, YearsStep()}),
            "2020|");
    }

    void aSearchFindsWhatAStepMade()
    {
        const GroupStep sums{{"county"}, {{Function::Sum, "n"}}};
        QCOMPARE(resultOfFlow(long3, {sums}, "13"), "A|13");
        QCOMPARE(resultOfFlow(long3, {sums}, "b"), "B|2");
        QCOMPARE(resultOfFlow(long3, {sums}, "b nowhere"), "");
    }

    void aLagRefusesRowsThatItCannotTellApart() { QVERIFY(resultOf(long3, {TimeStep()}).contains("several rows")); }

    void anIncompleteYearIsLeftEmpty()
    {
        QCOMPARE(resultOfFlow("period,rate%,n\n2020,9,9\n2020H1,3,10\n2020H2,4,20\n2021H1,5,30\n", {YearsStep()}),
                 "2020|3.5|30 2021||");
    }

    void twoPeriodsAreCompared()
    {
        QCOMPARE(resultOfFlow(long3, {CompareStep{{"county"}, "n"}}), "A|1|12|11|1100 B|2|||");
        QCOMPARE(resultOf(gapped, {CompareStep{{}, "rate%", "2020M01", "2020M04"}}), "3.1|3.5|0.4");
    }

    void aColumnIsCalculatedWithoutNoiseOrInfinity()
    {
        using enum CalculateStep::Operation;
        QCOMPARE(resultOf("a,b\n16.28,6.13\n1,\n", {CalculateStep{"a", Subtract, "b"}}), "16.28|10.15|6.13 1||");
        QCOMPARE(resultOf("a,b\n9,0\n1,4\n", {CalculateStep{"a", Divide, "b"}}), "9||0 1|0.25|4");
    }

    void aSplitColumnIsTyped()
    {
        const Outcome outcome =
            outcomeOf("a,n\n新北市/106年,1\n臺北市/106年 5月,2\n", {.source = {}, .steps = {SplitStep{"a"}}});
        QCOMPARE(flat(outcome.result()), "新北市|106年|1 臺北市|106年 5月|2");
        QCOMPARE(outcome.result().table->get("period").type(), ColumnType::Period);
    }

    void thePeriodBeforeATimeIsOneIntervalEarlier()
    {
        QCOMPARE(columnOf("time,n\n2024-01-01 23:00,10\n2024-01-02 00:00,20\n2024-01-02 02:00,5\n",
                          {TimeStep{Operation::OnPrevious}}, "n"),
                 " 100 ");
    }

    void aYearsSumKeepsTheDecimalsOfAComputedColumn()
    {
        QCOMPARE(resultOfFlow("period,n\n2020H1,1\n2020H2,2\n",
                              {CalculateStep{"n", CalculateStep::Operation::Divide, {}, 10000}, YearsStep()}),
                 "2020|3|0.0003");
    }

    void appendingUndoesASortAndSurvivesBlankColumns()
    {
        QVERIFY(
            resultOf("a,n\nx,1\n", {SortStep{"n"}, AppendStep(), TopStep{1}}, "a,n\ny,0\n").contains("needs a sort"));
        QCOMPARE(resultOf("year,n\n2020,1\n", {FilterStep{"n", Test::Greater, {"5"}}, AppendStep()}, "year,n\n,2\n"),
                 "|2");
    }

    void appendMatchesByHeading() { QCOMPARE(resultOf("a,n\nx,1\n", {AppendStep()}, "N,b,A\n2,u,y\n"), "x|1| y|2|u"); }

    void aJoinReportsRowsWithNoMatchAndRefusesToMultiply()
    {
        const JoinStep join{{}, {"縣市", "year"}, {"county", "年度"}};
        const QByteArray left = "縣市,year,n\n台北市,2020,1\n金門縣,2020,2\n";
        const Outcome outcome =
            outcomeOf(left, {.source = {}, .steps = {join}}, "county,年度,m\n臺北市,109,7\n臺北市,110,8\n");
        QCOMPARE(flat(outcome.result()), "台北市|2020|1|7 金門縣|2020|2|");
        QVERIFY(noticesIn(outcome).contains("1 row found no match, such as \"金門縣 2020\""));
        QVERIFY(resultOf(left, {join}, "county,年度,m\n臺北市,109,7\n臺北市,109,8\n").contains("would multiply"));
    }

    void aStepWhoseColumnHasGoneGivesNoRows()
    {
        const Outcome outcome =
            outcomeOf(people, {.source = {}, .steps = {SortStep{"all"}, FilterStep{"gone", Test::Is, {"1"}}}});
        QCOMPARE(outcome.failedStep, 1);
        QCOMPARE(outcome.result().size(), 0);
    }
};

QTEST_GUILESS_MAIN(StepsTest)
#include "StepsTest.moc"
