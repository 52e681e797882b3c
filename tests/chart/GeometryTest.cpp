#include "models/chart/ChartTypes.h"
#include "tests/support/Charts.h"
#include "views/charts/Figure.h"
#include "views/charts/layout/LayOut.h"

using namespace twstats;
using namespace twstats::test;

namespace {

Scene sceneOf(const Chart& chart)
{
    Scene scene{{0, 0, 800, 450}};
    layOutChart(chart, ChartStyle::make(false), scene.bounds, scene);
    return scene;
}

/// The first text that leaves the picture or touches another.
QString faultIn(const Scene& scene)
{
    for (const PlacedText& text : scene.texts) {
        const auto touches = [&](const PlacedText& other) {
            return &other != &text && other.ink().intersects(text.ink());
        };
        if (!scene.bounds.adjusted(-1, -1, 1, 1).contains(text.ink()) || std::ranges::any_of(scene.texts, touches))
            return text.label.text();
    }
    return {};
}

QString wordsIn(const Scene& scene)
{
    QStringList words;
    for (const PlacedText& text : scene.texts)
        words << text.label.text();
    return words.join('|');
}

constexpr auto years = "year,n / 2020,1000 / 2021,100 / 2022,10 / 2023,400";

} // namespace

class GeometryTest : public QObject {
    Q_OBJECT

private slots:
    void barsStartAtZeroWhateverTheAxisIsAsked()
    {
        const ChartEdits edits{.axes = {{"n", {.low = 50, .high = 500, .isLog = true}}}};
        const Chart columns = chartOf(years, {.kind = ChartKind::Columns, .edits = edits});
        const Scene scene = sceneOf(columns);
        QCOMPARE(scene.marks.bars.at(0).box.height() / scene.marks.bars.at(1).box.height(), 10.0);
        QVERIFY(scene.probes.front().plot.adjusted(-1, -1, 1, 1).contains(scene.marks.bars.front().box));
        const Chart bars = chartOf(years, {.kind = ChartKind::Bars, .edits = edits});
        QCOMPARE(sceneOf(bars).marks.bars.at(0).box.width() / sceneOf(bars).marks.bars.at(3).box.width(), 2.5);
    }

    void aLogAxisSpacesRatiosEvenlyAndARangeCutsTheLine()
    {
        const Chart log = chartOf(years, {.edits = {.axes = {{"n", {.isLog = true}}}}});
        const QPolygonF line = sceneOf(log).marks.lines.front().points;
        QCOMPARE(line[1].y() - line[0].y(), line[2].y() - line[1].y());
        const Chart cut = chartOf(years, {.edits = {.axes = {{"n", {.low = 50, .high = 500}}}}});
        const Scene scene = sceneOf(cut);
        QCOMPARE(scene.marks.lines.size(), 2);
        for (const Marks::Line& part : scene.marks.lines)
            QVERIFY(scene.probes.front().plot.adjusted(-1, -1, 1, 1).contains(part.points.boundingRect()));
    }

    void panelsOfTwoUnitsLineUpAndStacksMeet()
    {
        const Chart units =
            chartOf("年,家數(家),稅額(元) / 110,4,171000 / 111,5,180000", {.series = {"家數(家)", "稅額(元)"}});
        const Scene scene = sceneOf(units);
        QCOMPARE(scene.spotOf({0, 0, 1})->anchor.x(), scene.spotOf({1, 0, 1})->anchor.x());
        QCOMPARE(scene.spotOf({0, 0, 0})->anchor.x(), scene.spotOf({1, 0, 0})->anchor.x());
        const Chart stack = chartOf("year,a,b / 2020,5,7 / 2021,3,11",
                                    {.kind = ChartKind::Columns, .series = {"a", "b"}, .sharing = Sharing::Stacked});
        const std::vector<Marks::Bar> bars = sceneOf(stack).marks.bars;
        QCOMPARE(bars.at(2).box.bottom(), bars.at(0).box.top());
    }

    void aContractionIsShadedFromItsPeakToItsTrough()
    {
        const Chart chart = chartOf(
            numbered("period,n", 24,
                     [](int n) { return Period::ofMonths(2008, 1, 1).shifted(n - 1).code() + QString(",%1").arg(n); }),
            {.edits = {.extras = {ChartExtra::Contractions}}});
        const Scene scene = sceneOf(chart);
        const QRectF band = scene.under.back().path.boundingRect();
        QCOMPARE(qRound(band.left()), qRound(scene.spotOf({0, 0, 2})->anchor.x()));
        QCOMPARE(qRound(band.right()), qRound(scene.spotOf({0, 0, 13})->anchor.x()));
    }

    void whatIsPaintedIsWhatWasLaidOut()
    {
        const AnswerPtr answer = answerTo(years, {.kind = ChartKind::Columns});
        const Figure figure(*answer, {.size = {800, 450}});
        const QRectF bar = figure.scene().marks.bars.front().box;
        const QImage image = figure.image();
        QCOMPARE(image.pixelColor((bar.topLeft() + QPointF(1.5, 1.5)).toPoint()), ChartStyle::make(false).colour(0));
        QCOMPARE(image.pixelColor((bar.topLeft() + QPointF(-2.5, 8)).toPoint()), QColor(Qt::white));
    }

    void everyKindKeepsItsWordsApartAndItsPointsWithinReach()
    {
        const QString rows = numbered("年,鄉鎮,年齡,男性人口數,女性人口數", 72, [](int n) {
            return QString("%1,%2,%3歲,%4,%5")
                .arg(110 + (n - 1) / 18)
                .arg(townships()[size_t((n - 1) % 6) * 50].fullName().chinese)
                .arg((n - 1) / 6 % 3 * 20)
                .arg(sizeOf(n))
                .arg(sizeOf(n + 9) + 5);
        });
        for (const ChartType& type : chartTypes()) {
            const AnswerPtr answer = answerTo(rows, {.kind = type.kind,
                                                     .series = {"男性人口數", "女性人口數"},
                                                     .edits = {.extras = {ChartExtra::Highest}}});
            QCOMPARE(answer->chart.kind, type.kind);
            for (const FigurePreset& preset : figurePresets()) {
                const Figure figure(*answer,
                                    {preset.size, preset.size.width() > 1200 ? Language::Chinese : Language::English,
                                     false, preset.zoom});
                QCOMPARE(faultIn(figure.scene()), "");
            }
            const Scene scene = sceneOf(answer->chart);
            QVERIFY2(wordsIn(scene).contains("Highest"), qPrintable(type.name() + wordsIn(scene)));
            const Hit first{0, 0, *answer->chart.panels.front().layers.front().lastItem()};
            if (const std::optional<Spot> spot = scene.spotOf(first); spot && !scene.probes.front().showsValues)
                QVERIFY2(scene.hitAt(spot->anchor).value_or(Hit{.item = noRow}).item == first.item,
                         qPrintable(type.name()));
        }
    }

    void everyTownshipHasAShape()
    {
        const Chart chart = chartOf(
            numbered("鄉鎮,人口數", 368,
                     [](int n) {
                         return QString("%1,%2").arg(townships()[size_t(n - 1)].fullName().chinese).arg(sizeOf(n));
                     }),
            {.kind = ChartKind::Map});
        const Scene scene = sceneOf(chart);
        for (size_t item = 0; item < townships().size(); ++item)
            QVERIFY2(!scene.spotOf({0, 0, item})->shapes.front().path.boundingRect().isEmpty(),
                     qPrintable(townships()[item].name.chinese));
    }
};

QTEST_MAIN(GeometryTest)
#include "GeometryTest.moc"
