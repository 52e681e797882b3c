#include "models/session/ReadyQuestions.h"
#include "tests/support/Charts.h"

using namespace twstats;
using namespace twstats::test;

namespace {

const NameDomain& rowsOf(const Chart& chart)
{
    return *chart.panels.front().over<NameDomain>();
}

const Scale& scaleIn(const Chart& chart)
{
    return chart.panels.front().scales.front();
}

QString lineNames(const Chart& chart)
{
    QStringList names;
    for (const Layer& series : chart.panels.front().layers)
        names << series.name.text();
    return names.join(' ');
}

} // namespace

class FirstChartTest : public QObject {
    Q_OBJECT
private slots:
    void theMainFigureIsTheTotalAndNeverACode()
    {
        QCOMPARE(chartOf("代號,區,男,女,總計 / 5001,甲,11,23,34 / 5007,乙,35,47,82 / 5009,丙,52,19,71").columns,
                 QStringList{"總計"});
    }

    void cutBarsAreTheLargest()
    {
        const Chart chart =
            chartOf(numbered("name,n", 50, [](int n) { return QString("r%1,%2").arg(n).arg(sizeOf(n)); }));
        QCOMPARE(rowsOf(chart).count, 50);
        QCOMPARE(rowsOf(chart).name(0), "r50");
        QCOMPARE(chart.panels.front().layers.front().positions.front(), 49);
    }

    void changesShowBothEnds()
    {
        const Chart chart = chartOf(
            numbered("name,n", 50, [](int n) { return QString("r%1,%2").arg(n).arg(sizeOf(n) - sizeOf(25) - 3); }));
        QCOMPARE(rowsOf(chart).farEnd, 15);
        QCOMPARE(rowsOf(chart).name(rowsOf(chart).ranking.front()) + rowsOf(chart).name(rowsOf(chart).ranking.back()),
                 "r50r1");
    }

    void agesKeepTheirOrderAndAllGetABar()
    {
        const Chart chart =
            chartOf(numbered("age,n", 60, [](int n) { return QString("%1歲,%2").arg(n).arg(sizeOf(n)); }));
        QVERIFY(rowsOf(chart).isOrdered);
        QCOMPARE(chart.panels.front().layers.front().values.size(), 60);
        QCOMPARE(rowsOf(chart).name(0), "1歲");
    }

    void crossingLabelsAreAddedUpByTheFirst()
    {
        const Chart chart = chartOf(numbered("區,性別,人口數", 12, [](int n) {
            return QString("d%1,%2,%3").arg((n + 1) / 2).arg(n % 2 == 0 ? "女" : "男").arg(sizeOf(n));
        }));
        QCOMPARE(rowsOf(chart).count, 6);
        QCOMPARE(chart.panels.front().layers.front().values.front(), sizeOf(1) + sizeOf(2));
    }

    void periodsAcrossAreATimeAxisButAgesAreNot()
    {
        QCOMPARE(chartOf("區,2019,2020,2021 / 甲,11,23,57 / 乙,35,47,13").kind, ChartKind::Line);
        QCOMPARE(chartOf("區,30歲以下,31,90,91,92 / 甲,511,323,57,41,29 / 乙,735,447,13,11,7").kind, ChartKind::Bars);
    }

    void manyLinesOfAnAverageAreTheLargestAndNeverASum()
    {
        const Chart chart = chartOf(numbered("year,site,濃度", 90, [](int n) {
            return QString("%1,s%2,%3").arg(2020 + (n - 1) / 30).arg((n - 1) % 30).arg(sizeOf((n - 1) % 30));
        }));
        QCOMPARE(lineNames(chart), "s29 s28 s27 s26 s25 s24 s23 s22");
        QCOMPARE(chart.panels.front().layers.front().values.front(), sizeOf(29));
    }

    void monthsOfZerosThatAreYetToComeAreNotDrawn()
    {
        QCOMPARE(
            chartOf(
                "period,出口,進口,復出口,復進口 / 2024M01,51,43,3,2 / 2024M02,57,41,5,7 / 2024M03,59,47,4,3 / 2024M04,0,0,0,0")
                .panels.front()
                .itemCount(),
            3);
    }

    void differentUnitsNeverShareAnAxis()
    {
        QCOMPARE(
            lineNames(chartOf("年,家數(家),稅額(元) / 110,41,171 / 111,44,180", {.series = {"家數(家)", "稅額(元)"}})),
            "家數(家)");
        const Chart chart =
            chartOf("年度,項目,單位,數值 / 112,家數,家,41 / 112,稅額,元,171 / 113,家數,家,44 / 113,稅額,元,180");
        QCOMPARE(chart.panels.front().layers.front().values, std::vector<double>({41, 44}));
        QCOMPARE(scaleIn(chart).unit.text(), "家");
        QVERIFY(scaleIn(chart).measure.text().startsWith("家數"));
    }

    void aUnitsScaleIsFoldedIntoTheFigures()
    {
        const Chart chart = chartOf("年,餘額(百萬元) / 110,11200000 / 111,11900000");
        QCOMPARE(scaleIn(chart).unit.name.chinese, "兆元");
        QCOMPARE(scaleIn(chart).text(chart.panels.front().layers.front().values.back()), "11.9");
        QCOMPARE(scaleIn(chart).measure.text(), "餘額");
    }

    void decimalsSuitTheValues()
    {
        QCOMPARE(scaleIn(chartOf("a,n / 甲,170159.004 / 乙,31.5")).text(170159.004), "170,159");
        QCOMPARE(scaleIn(chartOf("a,n / 甲,0.00012 / 乙,0.00081")).text(0.00012), "0.00012");
    }

    void aMapWorksADensityOutFromItsParts()
    {
        const Chart chart = chartOf(
            "地區,人口,面積,密度 / 臺北市a區,100,7,14.29 / 臺北市b區,250,3,83.33 / 新北市c區,310,13,23.85 / 新北市d區,95,7,13.57",
            {.kind = ChartKind::Map, .series = {"密度"}});
        QCOMPARE(std::ranges::count(chart.panels.front().layers.front().values, 35.0), 1);
    }

    void everyQuestionOfferedHasAnAnswer_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("questions");
        QTest::newRow("long") << "年,縣市,出生數 / 110,臺北市,25 / 110,新北市,40 / 111,臺北市,24 / 111,新北市,43"
                              << "trend ranking change map";
        QTest::newRow("rates") << "年,業,平均薪資 / 110,甲,25 / 110,乙,40 / 111,甲,24 / 111,乙,43"
                               << "trend ranking change";
        QTest::newRow("across") << "區,2019,2020,2021 / 甲,11,23,57 / 乙,35,47,13"
                                << "trend ranking change";
        QTest::newRow("list") << "區,n / 甲,11 / 乙,35"
                              << "ranking";
    }
    void everyQuestionOfferedHasAnAnswer()
    {
        QFETCH(QString, rows);
        Sandbox sandbox;
        const QString path = sandbox.write("t.csv", rows.replace(" / ", "\n").toUtf8() + '\n');
        QStringList answered;
        for (const ReadyQuestion& question : readyQuestions(*sandbox.ask(path)->loaded)) {
            const AnswerPtr result = answer(question.view, sandbox.library, Detail::Chart, sandbox.progress);
            answered << (result->outcome.error       ? result->outcome.error->what()
                         : result->chart.hasValues() ? question.id
                                                     : "empty");
        }
        QTEST(answered.join(' '), "questions");
    }
};

QTEST_GUILESS_MAIN(FirstChartTest)
#include "FirstChartTest.moc"
