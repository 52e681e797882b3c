#include "models/base/Parallel.h"
#include "models/chart/scales/Thinning.h"
#include "models/read/formats/Archive.h"
#include "models/write/TableFile.h"
#include "tests/support/Support.h"
#include "views/charts/Figure.h"
#include <QBuffer>
#include <QXmlStreamReader>

using namespace twstats;
using namespace twstats::test;

namespace {

QString textsOf(const QString& svgPath)
{
    QStringList texts;
    for (QXmlStreamReader xml(readResource(svgPath)); !xml.atEnd() || xml.hasError();) {
        if (xml.hasError())
            return xml.errorString();
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == QString("text"))
            texts << xml.readElementText();
    }
    return texts.join('\n');
}

QString tickTexts(const std::vector<Tick>& ticks)
{
    QStringList texts;
    for (const Tick& tick : ticks)
        texts << tick.text;
    return texts.join('|');
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT
private slots:
    void csvKeepsTextAsTextAndNumbersPlain()
    {
        Sandbox sandbox;
        const AnswerPtr answer =
            sandbox.ask(sandbox.write("in.csv", "=h,n\n=1+1,\"1,200.50\"\n-x,-5\n\"a,\"\"b\",…\n--,ND<1\n"));
        writeTableFile(*answer, sandbox.folder.filePath("out.csv"), {}, sandbox.progress);
        QCOMPARE(readResource(sandbox.folder.filePath("out.csv")),
                 "\uFEFF'=h,n\r\n'=1+1,1200.5\r\n'-x,-5\r\n\"a,\"\"b\",\r\n--,ND<1\r\n");
    }

    void aCancelledExportOrOneOverItsSourceLosesNothing()
    {
        Sandbox sandbox;
        const QString source = sandbox.write("in.csv", "a,n\nx,1\n");
        const AnswerPtr answer = sandbox.ask(source);
        QVERIFY(failureOf([&] { writeTableFile(*answer, source, {}, sandbox.progress); }).contains("being read"));
        const QString old = sandbox.write("old.csv", "old");
        sandbox.progress.cancel();
        QCOMPARE(failureOf([&] { writeTableFile(*answer, old, {}, sandbox.progress); }), "Cancelled.");
        QCOMPARE(readResource(old) + readResource(source), "olda,n\nx,1\n");
    }

    void aWorkbookReadsBackEqualWithItsRecord()
    {
        Sandbox sandbox;
        const AnswerPtr answer = sandbox.ask(sandbox.write("in.csv", "code,n\n0001,1.5\n=1+1,2\n𠀋,-9\n"), {},
                                             {FilterStep{"n", FilterStep::Test::Greater, {"0"}}});
        const QString path = sandbox.folder.filePath("out.xlsx");
        writeTableFile(*answer, path, {}, sandbox.progress);
        QCOMPARE(flat(readFile(path, {}, sandbox.progress).table), "0001|1.5 =1+1|2");
        const Archive book(readResource(path), sandbox.progress);
        const QByteArray sheet = book.unpack(book.names().indexOf("xl/worksheets/sheet1.xml"));
        QVERIFY(sheet.contains("frozen") && !sheet.contains("<f>"));
        const QByteArray record = book.unpack(book.names().indexOf("xl/worksheets/sheet2.xml"));
        QVERIFY(record.contains(
            QCryptographicHash::hash(readResource(answer->view.source.soleLocation()), QCryptographicHash::Sha256)
                .toHex()));
        QVERIFY(record.contains("3 rows → 2 rows") && !record.contains(sandbox.folder.path().toUtf8()));
    }

    void valuesLeaveAsTheyCame()
    {
        Sandbox sandbox;
        const QByteArray text = "day,name,n\n2024-01-05,a\x01z,121.53456789012345\n2024-01-06,_x0041_,0.00000012\n";
        const AnswerPtr answer = sandbox.ask(sandbox.write("in.csv", text));
        for (const char* name : {"out.csv", "out.xlsx"}) {
            writeTableFile(*answer, sandbox.folder.filePath(name), {}, sandbox.progress);
            const Slice read = Slice::whole(readFile(sandbox.folder.filePath(name), {}, sandbox.progress).table);
            QCOMPARE(flat(read, {"day", "name"}), flat(answer->outcome.result(), {"day", "name"}));
        }
        QVERIFY(readResource(sandbox.folder.filePath("out.csv")).contains("121.53456789012345"));
        const Archive book(readResource(sandbox.folder.filePath("out.xlsx")), sandbox.progress);
        const QByteArray sheet = book.unpack(book.names().indexOf("xl/worksheets/sheet1.xml"));
        QVERIFY(sheet.contains("<v>45296</v>") && sheet.contains("<v>121.53456789012345</v>"));
        QCOMPARE(resultOf("g,v\na,0.1\nb,0.2\nc,-0.3\n", {GroupStep{{}, {{Aggregate::Function::Mean, "v"}}}}), "0");
    }

    void aFullDiskLeavesTheOldWorkbook()
    {
        const Sandbox sandbox;
        const QString old = sandbox.write("old.xlsx", "old");
        const Run run = runProgram({"export", "practice-unemployment", "-o", old}, sandbox.folder.path(),
                                   sandbox.folder.path(), "trap '' XFSZ; ulimit -f 4");
        QCOMPARE(run.status, 1);
        QCOMPARE(readResource(old), "old");
    }

    void anyExceptionBecomesAnError()
    {
        QVERIFY(
            failureOf([] { parallelFor(4, [](size_t) { throw std::out_of_range("too far"); }); }).contains("too far"));
    }

    void moreRowsThanASheetHoldsAreRefused()
    {
        Sandbox sandbox;
        const AnswerPtr answer = sandbox.ask(sandbox.write("in.csv", "n\n" + QByteArray("1\n").repeated(1'048'576)));
        QVERIFY(failureOf([&] {
                    writeTableFile(*answer, sandbox.folder.filePath("out.xlsx"), {}, sandbox.progress);
                }).contains("a sheet holds 1,048,575"));
    }

    void aChartSaysWhatItLeavesOutAndKeepsMarkupAsText()
    {
        Sandbox sandbox;
        QByteArray text = "name,n\n";
        for (int row = 0; row < 145; ++row)
            text += "<b>" + QByteArray::number(row) + "</b>," + QByteArray::number(1000 + row * row) + '\n';
        const AnswerPtr answer = sandbox.ask(sandbox.write("a&b.csv", text), {}, {SortStep{"n", true}});
        Figure(*answer, {{1080, 1350}}).write(sandbox.folder.filePath("out.svg"));
        const QString texts = textsOf(sandbox.folder.filePath("out.svg"));
        QVERIFY2(texts.contains("<b>144</b>") && texts.contains("Top 30 of 145"), qPrintable(texts));
    }

    void anExportHasItsOwnLanguageAndMarksMadeUpData()
    {
        Sandbox sandbox;
        Figure(*sandbox.ask("practice-students", "county-map"), {.language = Language::Chinese})
            .write(sandbox.folder.filePath("out.svg"));
        const QString texts = textsOf(sandbox.folder.filePath("out.svg"));
        QVERIFY2(texts.contains("並非真實數字") && texts.contains("連江縣") && texts.contains("無資料") &&
                     texts.contains("內政部"),
                 qPrintable(texts));
        QCOMPARE(currentLanguage(), Language::English);
    }

    void aMissingPeriodIsAGapAndThinningKeepsPeaks()
    {
        Sandbox sandbox;
        const AnswerPtr answer = sandbox.ask(
            sandbox.write("in.csv", "period,n\n2020M01,1\n2020M02,2\n2020M03,-\n2020M04,3\n2020M05,4\n2020M09,5\n"));
        const Panel& panel = answer->chart.panels.front();
        QCOMPARE(thinnedLine(panel.over<TimeDomain>()->years, panel.layers.front().values, {2020, 2021}, 800).size(),
                 3);

        std::vector<double> xs(200'000);
        std::iota(xs.begin(), xs.end(), 0);
        std::vector<double> ys(xs.size(), 1);
        ys[123'457] = 99;
        ys[123'458] = -7;
        const QList<QPointF> line = thinnedLine(xs, ys, {0, 200'000}, 500).front();
        QVERIFY(line.size() <= 2000 && line.contains(QPointF(123'457, 99)) && line.contains(QPointF(123'458, -7)));
    }

    void ticksAreRoundInBothLanguagesAndCalendars()
    {
        const Period month = Period::ofMonths(2020, 1, 1);
        QCOMPARE(tickTexts(valueTicks({-0.3, 0.9}, 4, {"%"})), "−0.5%|0%|0.5%|1.0%");
        QCOMPARE(tickTexts(timeTicks({1978, 2025.7}, month, {}, 400)), "1980|1990|2000|2010|2020");
        QCOMPARE(tickTexts(timeTicks({2020, 2020.25}, month, {}, 700)), "Jan 2020|Feb 2020|Mar 2020|Apr 2020");
        const LanguageScope chinese(Language::Chinese);
        QCOMPARE(tickTexts(valueTicks({0, 1339849}, 3)), "0|50 萬|100 萬|150 萬");
        QCOMPARE(tickTexts(timeTicks({2000, 2025}, month, {Calendar::Roc}, 300)), "90 年|100 年|110 年");
    }

    void everyKindDrawsAwkwardTablesAtAnySize()
    {
        Sandbox sandbox;
        int number = 0;
        for (const char* text : {"year,縣市,a,b\n2020,臺北市,0,0\n2021,臺北市,0,0\n",
                                 "year,縣市,a,b\n2020,臺北市,-1e300,1e-300\n2021,台中市,1e300,\n",
                                 "time,縣市,a,b\n2020-01-01 10:00:01,臺北市,5,-\n2020-01-01 10:00:09,臺北市,5,-\n"}) {
            View view{Source::at(sandbox.write(QString("%1.csv").arg(++number), text))};
            view.chart.series = {"a", "b"};
            for (int kind = 0; kind <= int(ChartKind::Heatmap); ++kind) {
                view.chart.kind = ChartKind(kind);
                for (const QSize size : {QSize(300, 300), QSize(800, 450)})
                    QCOMPARE(
                        Figure(*answer(view, sandbox.library, Detail::Chart, sandbox.progress), {size}).image().size(),
                        size);
            }
        }
    }
};

QTEST_MAIN(ExportTest)
#include "ExportTest.moc"
