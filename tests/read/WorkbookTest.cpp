#include "models/read/formats/NumberFormat.h"
#include "tests/support/Grids.h"
#include "tests/support/Support.h"
#include "tests/support/Zip.h"

#include <QBuffer>

using namespace twstats;
using namespace twstats::test;

namespace {

/// Style 1 is bold, 2 is indented by two levels, 3 is centred across, 4 is a percentage, 5 a date, 6 is 0.00.
constexpr auto styles =
    "<fonts><font/><font><b/></font></fonts><cellStyleXfs><xf fontId='1'/></cellStyleXfs><cellXfs><xf/><xf fontId='1'/>"
    "<xf><alignment indent='2'/></xf><xf><alignment horizontal='centerContinuous'/></xf><xf numFmtId='9'/>"
    "<xf numFmtId='14'/><xf numFmtId='2'/></cellXfs>";

QByteArray text(const QByteArray& value, int style = 0)
{
    return "<c s='" + QByteArray::number(style) + "' t='inlineStr'><is><t>" + value + "</t></is></c>";
}

QByteArray number(double value, int style = 0)
{
    return "<c s='" + QByteArray::number(style) + "'><v>" + QByteArray::number(value) + "</v></c>";
}

QByteArray row(const QByteArray& cells, const QByteArray& attributes = {})
{
    return "<row " + attributes + '>' + cells + "</row>";
}

ReadGrid xlsx(const QByteArray& sheet)
{
    return gridOf(xlsxFrom({.sheets = {sheet}, .styles = styles}));
}

QByteArray flatOds(const QByteArray& automaticStyles, const QByteArray& tables)
{
    return "<?xml version='1.0'?><office:document xmlns:office='o'>" + automaticStyles + tables + "</office:document>";
}

} // namespace

class WorkbookTest : public QObject {
    Q_OBJECT
private slots:
    void numbersAreSpelledAsTheirFormatsMeanThem_data()
    {
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<double>("number");
        QTest::addColumn<QString>("spelled");
        const auto add = [](const char* code, double number, const char* spelled) {
            QTest::addRow("%s %g", code, number) << QByteArray(code) << number << QString(spelled);
        };
        add("[h]:mm", 1.25, "30:00:00");
        add("[mm]:ss", -0.5, "-12:00:00");
        add("h:mm", 0.5, "12:00:00");
        add("h:mm", 1, "24:00:00");
        add("mm:ss.0", 90.0 / 86400, "00:01:30");
        add("h:mm", 45322.5, "2024-01-31 12:00:00");
        add(R"([$-404]e"年"m"月"d"日";@)", 45322, "2024-01-31");
        add(R"([$-404]e"年"m"月")", 45322, "2024-01");
        add(R"(yyyy"年")", 45322, "2024");
        add("yyyy/m/d", 1, "1900-01-01");
        add("yyyy/m/d", 0, "0");
        add(R"("民國"0"年底")", 98, "民國98年底");
        add(R"(General\月)", 7, "7月");
        add(R"(0"元/月")", 7, "7");
        add(R"(0.0"%")", 12.5, "12.5%");
        add("0.0%;[Red]-0.0%", 0.125, "12.5%");
        add("#,##0,", 1500, "1.5");
        add(R"(#,##0,"千")", 1500, "1500");
        add(R"(_-* #,##0_-;\-* #,##0_-;_-* "-"_-;_-@_-)", 1500, "1500");
        add("0.00E+00", 1500, "1500");
        add("G/通用格式", 1500, "1500");
        add("0000", 7, "0007");
    }
    void numbersAreSpelledAsTheirFormatsMeanThem()
    {
        QFETCH(QByteArray, code);
        QFETCH(double, number);
        QTEST(toQString(NumberFormat::from(164, viewOf(code)).spell(number)), "spelled");
    }

    void xlsxKeepsMergesIndentsAndBold()
    {
        const ReadGrid sheet = xlsx(
            row("<c/>" + text("區", 1) + text("出生", 3) + "<c s='3'/><c/>") +
            row("<c/><c/>" + text("男") + text("女")) +
            row("<c/>" + text("　甲", 2) + number(1) + number(2), "r='1000'") +
            row("<c/><c/>" + number(3) + number(4)) +
            "<mergeCell ref='B1:B2'/><mergeCell ref='B1000:B1001'/><mergeCell ref='F1:G1'/><mergeCell ref='C1:D2'/>");
        QCOMPARE(sheet.merges(), "A1:A2 B1:C1 A52:A53");
        QVERIFY(sheet.styles(0).startsWith("0b 0") && sheet.styles(0).endsWith("6 0"));
        QCOMPARE(sheet.grid.columns[0].place, 1);
        QVERIFY(sheet.grid.canMerge);
    }

    void hiddenRowsAndColumnsAreReadAndNamed()
    {
        const ReadGrid sheet = xlsx("<col min='2' max='16384' hidden='1'/>" + row(text("a") + text("b")) +
                                    row({}, "hidden='1'") + row(text("x") + number(9), "hidden='1'"));
        QCOMPARE(sheet.cells(), "a|b / | / x|9");
        QCOMPARE(sheet.grid.hiddenRows, Rows{2});
        QVERIFY(!sheet.grid.columns[0].isHidden && sheet.grid.columns[1].isHidden);
        QVERIFY(sheet.warnings().contains("row 3") && sheet.warnings().contains("column B"));
    }

    void aHiddenSheetIsPassedOverUnlessChosen()
    {
        const QByteArray book =
            xlsxFrom({.sheets = {row(text("old") + number(1)), row(text("new") + number(2))}, .hiddenSheet = 1});
        QCOMPARE(gridOf(book).cells(), "new|2");
        QCOMPARE(gridOf(book).report.sheet, 2);
        QCOMPARE(gridOf(book, {.sheet = 1}).cells(), "old|1");
    }

    void sheetsCanBeReadAgainInAnyOrder()
    {
        QByteArray bytes = zipOf({{"a.ods", odsOf("<table-row><table-cell><p>ods</p></table-cell></table-row>")},
                                  {"b.csv", "csv\n"},
                                  {"c.xlsx", xlsxOf({row(text("one")), row(text("two"))})}});
        QBuffer buffer(&bytes);
        buffer.open(QIODevice::ReadOnly);
        const ReadOptions options;
        ReadReport report;
        Progress progress;
        ReadContext context{options, report, progress};
        const Document document(buffer, context);
        QStringList lines;
        for (const size_t sheet : {3, 0, 1, 2, 1, 0, 3})
            lines << document.read(sheet, context).line(0);
        QCOMPARE(lines.join(' '), "two ods csv one csv ods two");
    }

    void the1904SystemSurvivesExcelsSecondProperties()
    {
        QCOMPARE(gridOf(xlsxFrom({.sheets = {row(number(43890, 5))},
                                  .styles = styles,
                                  .properties = "<workbookPr date1904='1'/>",
                                  .extensions = "<ext><x15:workbookPr chartTrackingRefBase='1'/></ext>"}))
                     .cells(),
                 "2024-03-01");
    }

    void xlsxEscapesAreDecoded()
    {
        QCOMPARE(xlsx(row(text("a_x000D__x000A_b") + text("_x005F_x000A_") + text("_x12_"))).cells(),
                 "a\nb|_x000A_|_x12_");
    }

    void aColumnOfPercentagesHasOneScale()
    {
        const auto below = [](double first, double second, const QByteArray& cell) {
            return xlsx(row(number(2024)) + row(number(first, 4)) + row(number(second, 4)) + row(cell)).cells();
        };
        QCOMPARE(below(0.25, 0.5, number(0.3)), "2024 / 25% / 50% / 30%");
        QCOMPARE(below(0.25, 0.5, number(30.5)), "2024 / 25% / 50% / 30.5");
        QCOMPARE(below(0.005, 0.008, number(0.3)), "2024 / 0.5% / 0.8% / 0.3");
        QCOMPARE(below(0.25, 0.5, number(1)), "2024 / 25% / 50% / 1");
        QCOMPARE(below(0.25, 0.5, number(0.85, 6)), "2024 / 25% / 50% / 0.85");
    }

    void odsKeepsItsEvidence()
    {
        const ReadGrid sheet = gridOf(flatOds(
            "<date-style name='m'><year/><month/></date-style>"
            "<style name='bold' family='table-cell'><text-properties font-weight='bold'/></style>"
            "<style name='in' family='table-cell' parent-style-name='bold'><paragraph-properties margin-left='0.706cm'/></style>"
            "<style name='month' family='table-cell' data-style-name='m'/>"
            "<style name='gone' family='table'><table-properties display='false'/></style>",
            "<table name='a' style-name='gone'><table-row><table-cell number-columns-repeated='2' value-type='float' value='1'/></table-row></table>"
            "<table name='b'><table-column default-cell-style-name='in'/><table-column visibility='collapse'/>"
            "<table-row><table-cell style-name='bold' number-columns-spanned='2'><p>t</p></table-cell><covered-table-cell/></table-row>"
            "<table-row><table-cell><p><s c='3'/>x</p></table-cell><table-cell value-type='time' time-value='PT30H15M00S'><p>6:15</p></table-cell></table-row>"
            "<table-row visibility='filter'><table-cell value-type='float' value='98'><p>98年</p></table-cell>"
            "<table-cell style-name='month' value-type='date' date-value='2024-01-01'/></table-row></table>"));
        QCOMPARE(sheet.cells(), "t| / x|30:15:00 / 98年|2024-01");
        QCOMPARE(sheet.merges(), "A1:B1");
        QCOMPARE(sheet.styles(0), "0b 7b 4b");
        QCOMPARE(sheet.grid.columns[1].style(1).number, NumberKind::Duration);
        QCOMPARE(sheet.grid.hiddenRows, Rows{2});
        QVERIFY(sheet.grid.columns[1].isHidden);
    }

    void odsThatAsksForEndlessCopiesIsRefused()
    {
        QVERIFY(failureOf([] {
                    gridOf(odsOf("<table-row number-rows-repeated='9000'><table-cell number-columns-repeated='5000' "
                                 "value-type='date' date-value='2020-01-01'/></table-row>"));
                }).contains("limit"));
    }

    void spreadsheetMlKeepsItsEvidence()
    {
        const ReadGrid sheet = gridOf(
            "<?xml version='1.0'?><Workbook xmlns='urn:schemas-microsoft-com:office:spreadsheet'><Styles>"
            "<Style ss:ID='b'><Font ss:Bold='1'/><Alignment ss:Indent='1'/></Style>"
            "<Style ss:ID='p'><NumberFormat ss:Format='Percent'/></Style></Styles><Worksheet ss:Name='S'><Table>"
            "<Row><Cell ss:MergeAcross='1' ss:StyleID='b'><Data ss:Type='String'>a<B>b</B>c</Data>"
            "<Comment><Data>no</Data></Comment></Cell><Cell><Data ss:Type='String'>d</Data></Cell></Row>"
            "<Row ss:Index='3' ss:Hidden='1'><Cell ss:Index='2' ss:StyleID='p'><Data ss:Type='Number'>0.5</Data></Cell>"
            "<Cell><Data ss:Type='DateTime'>2024-01-31T00:00:00.000</Data></Cell></Row></Table></Worksheet></Workbook>");
        QCOMPARE(sheet.cells(), "abc||d / || / |50%|2024-01-31");
        QCOMPARE(sheet.merges(), "A1:B1");
        QCOMPARE(sheet.styles(0), "2b 0 0");
        QCOMPARE(sheet.grid.hiddenRows, Rows{2});
    }
};

QTEST_GUILESS_MAIN(WorkbookTest)
#include "WorkbookTest.moc"
