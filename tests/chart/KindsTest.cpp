#include "models/engine/Summary.h"
#include "models/session/ChartWords.h"
#include "tests/support/Charts.h"

#include <ranges>

using namespace twstats;
using namespace twstats::test;

namespace {

/// "name=1,2 name=3,4", with " | " between panels.
QString valuesIn(const Chart& chart)
{
    QStringList panels;
    for (const Panel& panel : chart.panels) {
        QStringList layers;
        for (const Layer& layer : panel.layers) {
            QStringList values;
            for (const double value : layer.values)
                values << QString::number(value);
            layers << layer.look.name.text() + '=' + values.join(',');
        }
        panels << layers.join(' ');
    }
    return panels.join(" | ");
}

QString itemsIn(const Chart& chart)
{
    QStringList names;
    for (size_t item = 0; item < chart.panels.front().itemCount(); ++item)
        names << chart.panels.front().itemName(item);
    return names.join(' ');
}

constexpr auto births = "年,區,出生數 / 110,甲,25 / 110,乙,41 / 111,甲,24 / 111,乙,47 / 112,甲,13 / 112,乙,59";

} // namespace

class KindsTest : public QObject {
    Q_OBJECT

private slots:
    void twoUnitsGetTwoPanelsOrASecondAxis()
    {
        const QString rows = "年,家數(家),稅額(元) / 110,41,171 / 111,44,180";
        ChartChoice choice{.series = {"家數(家)", "稅額(元)"}};
        QCOMPARE(valuesIn(chartOf(rows, choice)), "家數(家)=41,44 | 稅額(元)=171,180");
        choice.sharing = Sharing::SecondAxis;
        QCOMPARE(chartOf(rows, choice).panels.front().scales.size(), 2);
    }

    void aStackNeverHoldsATotalWithItsPartsAndReachesItsWhole()
    {
        QCOMPARE(valuesIn(chartOf("年,總計,男,女 / 110,34,11,23 / 111,82,35,47 / 112,71,52,19",
                                  {.kind = ChartKind::Area, .series = {"總計", "男", "女"}})),
                 "男=11,35,52 女=23,47,19");
        const Chart many =
            chartOf(numbered("年,區,出生數", 28,
                             [](int n) {
                                 return QString("%1,d%2,%3").arg(110 + (n - 1) / 14).arg((n - 1) % 14).arg(sizeOf(n));
                             }),
                    {.kind = ChartKind::Area});
        double drawn = 0;
        for (const Layer& layer : many.panels.front().layers)
            drawn += layer.values.front();
        QCOMPARE(drawn,
                 std::ranges::fold_left(std::views::iota(1, 15) | std::views::transform(sizeOf), 0.0, std::plus()));
        QVERIFY(!std::ranges::contains(
            chartOf(
                "年,登記/發生別,出生數 / 110,按登記日期,41 / 110,按發生日期,42 / 111,按登記日期,44 / 111,按發生日期,43")
                .suitable,
            ChartKind::Area));
        QVERIFY(
            !std::ranges::contains(chartOf("年,失業率(%) / 110,3.1 / 111,3.4 / 112,3.3").suitable, ChartKind::Area));
    }

    void theStudentsAreNotStackedOnOrAddedToTheirOwnParts()
    {
        Sandbox sandbox;
        View view = resolveView(Source::at("practice-students"), "students-by-year", sandbox.library, sandbox.progress);
        view.chart = {.kind = ChartKind::Area, .series = {"total", "male", "female"}};
        const AnswerPtr result = answer(view, sandbox.library, Detail::Chart, sandbox.progress);
        QCOMPARE(result->chart.firstColumn(), "male");
        const Slice year = result->outcome.result().selected(Rows{0});
        const QString sum = summariseCells(year, result->outcome.columns)();
        QVERIFY2(sum.startsWith("Sum " + year.table->get("total").shown(year[0])), qPrintable(sum));
    }

    void panelsGoByLabelAndADumbbellJoinsTheEnds()
    {
        QCOMPARE(valuesIn(chartOf(births, {.kind = ChartKind::Panels})), "甲=25,24,13 | 乙=41,47,59");
        const Chart dumbbell = chartOf(births, {.kind = ChartKind::Dumbbell});
        QCOMPARE(itemsIn(dumbbell) + ' ' + valuesIn(dumbbell), "乙 甲 2021=41,25 2023=59,13");
    }

    void aPyramidIsTheSameInEveryLayout_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::newRow("headings")
            << "里,人口數,0-14歲-男,0-14歲-女,15-64歲-男,15-64歲-女,65歲以上-男,65歲以上-女 / 甲,108,5,7,31,37,11,17 / 乙,133,6,6,40,42,18,21";
        QTest::newRow("ages down") << "年齡,男性人口數,女性人口數 / 0-14,11,13 / 15-64,71,79 / 65+,29,38";
        QTest::newRow("sexes down") << "性別,0～14歲,15～64歲,65歲以上 / 女,13,79,38 / 男,11,71,29";
        QTest::newRow("long")
            << "age,sex,people / 65 years and over,Male,29 / 0-14 years,Male,11 / 15-64 years,Male,71 / 0-14 years,Female,13 / 15-64 years,Female,79 / 65 years and over,Female,38";
    }

    void aPyramidIsTheSameInEveryLayout()
    {
        QFETCH(QString, rows);
        const Chart chart = chartOf(rows, {.kind = ChartKind::Pyramid});
        QCOMPARE(valuesIn(chart), "Men=29,71,11 Women=38,79,13");
        QCOMPARE(itemsIn(chart), "65+ 15–64 0–14");
    }

    void aPyramidReadsTheMostExactAgeAndOpenBands()
    {
        const Chart tiers =
            chartOf("性別,0~4歲 0歲,0~4歲 1,０～４歲 2 / 男,11,71,29 / 女,13,79,38", {.kind = ChartKind::Pyramid});
        QCOMPARE(itemsIn(tiers), "2 1 0");
        const Chart bands = chartOf("年齡,男,女 / 未滿6歲,11,13 / 6~未滿12歲,71,79 / 12 歲 及 以 上,29,38",
                                    {.kind = ChartKind::Pyramid});
        QCOMPARE(itemsIn(bands), "12+ 6–<12 <6");
    }

    void aHistogramCountsEachRowOnceInTheBinThatItBegins()
    {
        const Chart chart =
            chartOf(numbered("name,size", 101, [](int n) { return QString("r%1,%2").arg(n).arg((n - 1) * 37 % 101); }),
                    {.kind = ChartKind::Histogram});
        QCOMPARE(valuesIn(chart), "Number of rows=10,10,10,10,10,10,10,10,10,10,1");
        QCOMPARE(chart.panels.front().itemName(1), "10 to under 20");
    }

    void aHistogramOfYearlyRowsCountsEachThingOnce()
    {
        const Chart chart = chartOf(
            numbered("year,name,size", 60,
                     [](int n) { return QString("%1,r%2,%3").arg(2020 + (n - 1) / 20).arg(n % 20).arg(sizeOf(n)); }),
            {.kind = ChartKind::Histogram});
        QCOMPARE(std::ranges::fold_left(chart.panels.front().layers.front().values, 0.0, std::plus()), 20.0);
    }

    void aChosenColourOutlastsAnothersHighlight()
    {
        const Chart chart = chartOf(
            births, {.edits = {.series = {{"出生數/甲", {.isHighlighted = true}}, {"出生數/乙", {.colour = 2}}}}});
        QCOMPARE(chart.panels.front().layers.back().look.emphasis, Emphasis::Plain);
    }

    void aMonthlyHeatMapHasARowForEachMonth()
    {
        const Chart chart = chartOf(
            numbered("period,n", 14,
                     [](int n) { return Period::ofMonths(2020, 1, 1).shifted(n - 1).code() + QString(",%1").arg(n); }),
            {.kind = ChartKind::Heatmap});
        QVERIFY2(valuesIn(chart).startsWith("Jan=1,13 Feb=2,14 Mar=3,nan"), qPrintable(valuesIn(chart)));
    }

    void aLineIsFittedByLeastSquares()
    {
        const Chart chart = chartOf(
            "name,y,x / a,2,1 / b,4.5,2 / c,5.5,3 / d,8,4",
            {.kind = ChartKind::Scatter, .series = {"y"}, .by = "x", .edits = {.extras = {ChartExtra::FittedLine}}});
        const FittedLine fit = chart.panels.front().layers.front().look.fit.value_or(FittedLine());
        QCOMPARE(fit.slope, 1.9);
        QCOMPARE(fit.intercept, 0.25);
    }

    void placesMatchByNameOldNameOrCode()
    {
        for (const char* text : {"新北市板橋區", "臺北縣板橋市", "台北縣 板橋市", "板橋", "新北市/板橋區",
                                 "Banqiao District", "Banqiao, New Taipei City", "新北市板橋區文化路"})
            QVERIFY2(findTownship(text, nullptr) == regionWithCode("65000010"), text);
        QCOMPARE(regionWithCode("6500100"), regionWithCode("65000010001"));
        QCOMPARE(findTownship("彰化縣員林鎮", nullptr)->name.chinese, "員林市");
        QCOMPARE(findTownship("高雄縣三民鄉", nullptr)->name.chinese, "那瑪夏區");
        QCOMPARE(findTownship("高雄市三民一", nullptr)->name.chinese, "三民區");
        QCOMPARE(findTownship("桃園市", findCounty("桃園縣"))->name.chinese, "桃園區");
        QCOMPARE(findTownship("東區", nullptr), nullptr);
        QCOMPARE(findTownship("彰化", nullptr), nullptr);
        QCOMPARE(findTownship("桃園市", nullptr), nullptr);
        for (const Region& township : townships())
            QVERIFY2(findTownship(township.fullName().chinese.toStdString(), nullptr) == &township,
                     qPrintable(township.name.chinese));
    }

    void aMapOfOneCountysTownshipsListsWhatItCannotPlace()
    {
        const AnswerPtr answer =
            answerTo("區,人口數 / 永康區,235 / 東區,183 / 安平區,67 / 新營區,75 / 月球區,9", {.kind = ChartKind::Map});
        const Panel& panel = answer->chart.panels.front();
        QCOMPARE(panel.over<RegionDomain>()->within, findCounty("臺南市"));
        QCOMPARE(std::ranges::count(panel.layers.front().values, 183.0), 1);
        const ChartWords words = ChartWords::of(*answer);
        QCOMPARE(words.note, "Not on the map: 月球區.");
        QCOMPARE(words.title, "人口數");
        QVERIFY(!words.credit.contains("t.csv"));
    }

    void classesDivergeAtZeroAndFollowTheData()
    {
        const Classes changes = classify({-7, -1, 2, 3, 11}, Classing::EqualCounts, 4);
        QVERIFY(changes.strength(changes.classOf(-0.1)) < 0 && changes.strength(changes.classOf(0)) > 0);
        QCOMPARE(classify({1, 2, 3, 41, 42, 43, 97, 98}, Classing::NaturalBreaks, 3).edges,
                 std::vector<double>({1, 20, 70, 98}));
        QCOMPARE(classify({1, 2, 3, 4, 5, 6, 7, 9000}, {}, 4).classing, Classing::EqualCounts);
    }

    void aNoteStaysOnItsPointWhenTheDataChanges()
    {
        const ChartChoice choice{.edits = {.extras = {ChartExtra::Highest}, .notes = {{"出生數/甲", "2022", "dip"}}}};
        for (const QString& rows :
             {QString(births), QString(births).replace("出生數 /", "出生數 / 109,丙,7 / 109,甲,90 /")}) {
            const Panel panel = chartOf(rows, choice).panels.front();
            const Layer& layer = *std::ranges::find(panel.layers, QString("出生數/甲"), &Layer::key);
            QCOMPARE(layer.values[layer.look.callouts.at(0).item], 24);
            QCOMPARE(layer.values[layer.look.callouts.at(1).item], std::ranges::max(layer.values));
        }
    }

    void theUsersSourceLineLeavesTheLicencesCredit()
    {
        REQUIRE_SHARED_DATA();
        Sandbox sandbox(sharedPath("mirror"));
        const View view{.source = Source::at("unemployment"), .chart = {.edits = {.source = "Our desk"}}};
        const QString credit = ChartWords::of(*answer(view, sandbox.library, Detail::Chart, sandbox.progress)).credit;
        QVERIFY2(credit.startsWith("Source: Our desk; DGBAS") && credit.contains("(2025)") &&
                     credit.contains("License"),
                 qPrintable(credit));
    }
};

QTEST_GUILESS_MAIN(KindsTest)
#include "KindsTest.moc"
