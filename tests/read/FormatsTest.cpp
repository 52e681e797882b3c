#include "tests/support/Grids.h"
#include "tests/support/Support.h"
#include "tests/support/Zip.h"

using namespace twstats;
using namespace twstats::test;

namespace {

QString whole(const QByteArray& bytes, int sheet = 0)
{
    const Table table = read(bytes, {.sheet = sheet}).table;
    return headings(table) + ' ' + flat(table);
}

constexpr auto headingRow = "<row><c t='inlineStr'><is><t>a</t></is></c><c t='s'><v>0</v></c></row>";
constexpr auto strings = "<si><r><t>b</t></r><rPh><t>guide</t></rPh></si>";

/// `item` again and again, with commas between and its number in place of each @.
QByteArray listOf(const QByteArray& item, int count)
{
    QByteArrayList items;
    for (int number = 0; number < count; ++number)
        items << QByteArray(item).replace('@', QByteArray::number(number));
    return items.join(',');
}

constexpr auto cube = "CHARSET=\"ANSI\";\n"
                      "MATRIX=\"A1\";\n"
                      "TITLE=\"人口;\"\n"
                      "\"概況\";\n"
                      "TITLE[en]=\"People\";\n"
                      "UNITS=\"人\";\n"
                      "STUB=\"年\",\"區\";\n"
                      "HEADING=\"項目\";\n"
                      "CONTVARIABLE=\"項目\";\n"
                      "VALUES(\"年\")=\"2023\",\"2024\";\n"
                      "VALUES(\"區\")=\"總計\",\" 東(一)\";\n"
                      "VALUES(\"項目\")=\"人口\",\"出生\";\n"
                      "TIMEVAL(\"年\")=TLIST(A1),\"2023\",\"2024\";\n"
                      "CODES(\"區\")=\"0\",\"1\";\n"
                      "ELIMINATION(\"區\")=\"總計\";\n"
                      "UNITS(\"出生\")=\"千人\";\n"
                      "STOCKFA(\"人口\")=\"S\";\n"
                      "STOCKFA(\"出生\")=\"F\";\n"
                      "NOTE=\"一#二\";\n";

} // namespace

class FormatsTest : public QObject {
    Q_OBJECT
private slots:
    void xmlFieldsAreMatchedByNameNotPosition()
    {
        QCOMPARE(whole("<d><r><a>x</a><b>1</b></r><r><b>2</b><c>3</c></r></d>"), "a|b|c x|1| |2|3");
    }

    void xmlAttributesAreInherited()
    {
        QCOMPARE(
            whole(
                "<d by='me'><s item='x'><o t='1961Q1' v='1'/><o t='1961Q2' v='2'/></s><s item='y'><o t='1961Q1' v='3'/></s></d>"),
            "item|t|v x|1961Q1|1 x|1961Q2|2 y|1961Q1|3");
    }

    void xmlNamesItsOwnEncoding()
    {
        QCOMPARE(whole(encoded("<?xml version='1.0' encoding='cp950'?><d><r><名>碁恒裏</名><n>1</n></r></d>", "Big5")),
                 "名|n 碁恒裏|1");
    }

    void xmlEntitiesAreRefused()
    {
        const Sandbox sandbox;
        const QByteArray secret = sandbox.write("secret.txt", "secret").toUtf8();
        QVERIFY(failureOf([&] {
                    read("<!DOCTYPE d [<!ENTITY e SYSTEM 'file://" + secret + "'>]><d><r><a>&e;</a></r></d>");
                }).contains("entities"));
    }

    void cutAndDeepFilesAreRefused()
    {
        QVERIFY(failureOf([] { read("<?xml version='1.0'?>\n<d><r><a>1</a></r>\n<r><a>"); }).contains("line 3"));
        QVERIFY(failureOf([] { read("[{\"a\":1},\n{\"a\":"); }).contains("line 2: The JSON stops"));
        QVERIFY(failureOf([] { read(QByteArray(100'000, '[')); }).contains("nested"));
        QVERIFY(failureOf([] { read("<?xml version='1.0'?>" + QByteArray("<a>").repeated(100)); }).contains("nested"));
        QVERIFY(failureOf([] { read(xlsxOf({headingRow}, strings).left(300)); }).contains("damaged"));
    }

    void jsonRecordsAreFoundInAnEnvelope()
    {
        QCOMPARE(
            whole(
                R"({"ok":true,"result":{"fields":[{"id":"a","type":"t"},{"id":"b","type":"t"}],"records":[{"a":"x","b":{"c":1}}]}})"),
            "a|b c x|1");
        QCOMPARE(whole(R"({"fields":["a","b"],"data":[["x",1],["y",null]]})"), "a|b x|1 y|");
        QCOMPARE(whole(R"([["a","b"],["x",1]])"), "a|b x|1");
    }

    void recordsMayStandUnderKeysOrByColumn()
    {
        QCOMPARE(whole(R"({"ok":1,"all":{"b1":{"s":"甲","n":1},"a2":{"s":"乙","n":4}}})"), "_key|s|n b1|甲|1 a2|乙|4");
        QCOMPARE(whole(R"({"北":[{"s":"甲","n":1},{"s":"乙","n":2}],"南":[{"s":"丙","n":4}]})"),
                 "_key|s|n 北|甲|1 北|乙|2 南|丙|4");
        QCOMPARE(whole(R"({"s":{"0":"甲","1":"乙"},"n":{"0":1,"1":5}})"), "s|n 甲|1 乙|5");
        QCOMPARE(whole(R"({"s":["甲","乙"],"n":[1,5]})"), "s|n 甲|1 乙|5");
        QCOMPARE(whole(R"({"meta":{"by":"me"},"s":["甲","乙"],"n":[1,5]})"), "s|n 甲|1 乙|5");
        QCOMPARE(
            whole(
                "<r><row><Col name='s'>甲</Col><Col name='n'>1</Col></row><row><Col name='s'>乙</Col><Col name='n'>2</Col></row></r>"),
            "s|n 甲|1 乙|2");
        QVERIFY(read(R"({"a":{"x":1,"y":2},"b":{"z":3}})").report.needsReview());
    }

    void jsonLinesAreRecords()
    {
        QCOMPARE(whole("{\"a\":\"x\",\"n\":8589934592}\n{\"a\":\"y\",\"n\":2}\n"), "a|n x|8589934592 y|2");
    }

    void aFirstRecordOfChineseNamesIsAHeading()
    {
        QCOMPARE(whole(R"([{"site":"區域別","n":"人口數"},{"site":"甲","n":"5"},{"site":"乙","n":"7"}])"),
                 "區域別|人口數 甲|5 乙|7");
    }

    void xlsxNumbersKeepTheMeaningOfTheirFormats()
    {
        const auto second = [](const QByteArray& cell) {
            return whole(xlsxOf({headingRow + ("<row><c><v>5</v></c>" + cell + "</row>")}, strings));
        };
        QCOMPARE(second("<c s='1'><v>45322</v></c>"), "a|b 5|2024-01-31");
        QCOMPARE(second("<c s='2'><v>0.07</v></c>"), "a|b 5|7");
        QCOMPARE(second("<c s='3'><v>1</v></c>"), "a|b 5|0001");
        QCOMPARE(second("<c><f>1+1</f><v>367139.99999999994</v></c>"), "a|b 5|367140");
        QCOMPARE(second("<c><f>1+1</f></c>"), "a|b 5|#FORMULA");
    }

    void aSheetOfNotesIsPassedOverUnlessChosen()
    {
        const QByteArray note = "<row><c t='inlineStr'><is><t>note</t></is></c></row>";
        const QByteArray book =
            xlsxOf({note + note.toLower().replace("note", "more").replace("inlinestr", "inlineStr"),
                    headingRow + QByteArray("<row r='1000000'><c><v>1</v></c><c><v>7</v></c></row>")},
                   strings);
        QCOMPARE(whole(book), "a|b 1|7");
        QCOMPARE(whole(book, 1), "note more");
        QVERIFY(failureOf([&] { whole(book, 3); }).contains("no sheet 3"));
    }

    void odsKeepsDatesAndPercentagesAndSkipsEmptyRepeats()
    {
        QCOMPARE(
            whole(odsOf(
                "<table-row><table-cell><p>d</p><annotation><p>no</p></annotation></table-cell><table-cell><p>p</p></table-cell></table-row>"
                "<table-row number-rows-repeated='2'><table-cell value-type='date' date-value='2024-01-31'><p>113/1/31</p></table-cell>"
                "<table-cell value-type='percentage' value='0.125'><p>13%</p></table-cell></table-row>"
                "<table-row number-rows-repeated='2000000000'><table-cell number-columns-repeated='16384'/></table-row>")),
            "d|p 2024-01-31|12.5 2024-01-31|12.5");
    }

    void jsonOfThousandsOfKeysOrValuesIsRows()
    {
        const auto lastRow = [](const QByteArray& json) {
            const Grid grid = gridOf(json).grid;
            return grid.line(0) + " / " + grid.line(grid.rowCount - 1) + " / " + QString::number(grid.rowCount - 1);
        };
        QCOMPARE(lastRow('{' + listOf(R"("k@":{"a":@,"b":1})", 6000) + '}'), "_key a b / k5999 5999 1 / 6000");
        QCOMPARE(lastRow('{' + listOf(R"("k@":[{"a":@},{"a":1}])", 6000) + '}'), "_key a / k5999 1 / 12000");
        QCOMPARE(lastRow('{' + listOf(R"("k@":@)", 6000) + '}'), "_key value / k5999 5999 / 6000");
        const auto twoColumns = [](const QByteArray& column) {
            return R"({"ok":1,"r":{"a":)" + column + R"(,"b":)" + column + "}}";
        };
        QCOMPARE(lastRow(twoColumns('[' + listOf("@", 6000) + ']')), "a b / 5999 5999 / 6000");
        QCOMPARE(lastRow(twoColumns('{' + listOf(R"("@":7)", 6000) + '}')), "a b / 7 7 / 6000");
        QCOMPARE(lastRow(twoColumns('{' + listOf(R"("d@":7)", 6000) + '}')), "_key a b / d5999 7 7 / 6000");
    }

    void jsonTablesWithTheirOwnFieldsStayApart()
    {
        const QByteArray listed = R"({"tables":[{"title":"甲","fields":["a","b"],"data":[["x",1]],"notes":["n"]},{},)"
                                  R"({"data":[["y",2,3]],"title":"乙","fields":["c","d","e"]}]})";
        QCOMPARE(gridOf(listed).report.sheets, QStringList({"甲", "乙"}));
        QCOMPARE(gridOf(listed).cells(), "a|b / x|1");
        QCOMPARE(gridOf(listed).grid.footnotes, QStringList{"n"});
        QCOMPARE(gridOf(listed, {.sheet = 2}).cells(), "c|d|e / y|2|3");
        const QByteArray numbered = R"({"fields1":["a","b"],"fields2":["c","d"],"data2":[["y",2]],"data1":[["x",1]]})";
        QCOMPARE(gridOf(numbered).cells(), "c|d / y|2");
        QCOMPARE(gridOf(numbered, {.sheet = 2}).cells(), "a|b / x|1");
        QCOMPARE(gridOf(R"({"index":["x","y"],"columns":["a","b"],"data":[[1,2],[3,4]]})").cells(),
                 "_key|a|b / x|1|2 / y|3|4");
    }

    void jsonKeepsNumbersAsWrittenAndAllowsCommonSlips()
    {
        QCOMPARE(gridOf(R"([{"m":112.10,"id":123456789012345678901234,"t":"\u7532\n!","n":NaN}])").cells(),
                 "m|id|t|n / 112.10|123456789012345678901234|甲\n!|NaN");
        QCOMPARE(gridOf("// a list\n[{\"a\":\"x\ty//\", /* one */ \"n\":1,},\n]\n```").cells(), "a|n / x\ty//|1");
        QVERIFY(
            failureOf([] { gridOf("[{\"a\":1},\n{\"a\":1},\n{\"a\":nul}]"); }).contains("line 3: This is not valid"));
        QVERIFY(failureOf([] { gridOf("[{\"a\":1}] more"); }).contains("not valid"));
        QVERIFY(failureOf([] {
                    gridOf("[{\"a\":1},\n{\"a\":\"\xFF\"}]", {.encoding = "UTF-8"});
                }).contains("line 2: The bytes"));
    }

    void pcAxisKeepsWhatItDeclares()
    {
        const ReadGrid file = gridOf(cube + QByteArray("DATA=\n9 1 9 \"..\"\t8,2 8 2.5;"));
        QCOMPARE(file.cells(), "年|區|人口|出生 / 2023|總計|9|1 / 2023|東(一)|9|… / 2024|總計|8|2 / 2024|東(一)|8|2.5");
        QCOMPARE(file.report.notes, QStringList({"人口;概況", "單位：人"}));
        QCOMPARE(file.grid.footnotes, QStringList({"出生: 千人", "一", "二"}));
        const auto declared = [&](size_t column) { return file.grid.columns.at(column).declared; };
        QCOMPARE(declared(0).role, Declaration::Role::Period);
        QCOMPARE(declared(1).totalLabel, "總計");
        QCOMPARE(declared(2).kind, Declaration::Kind::Stock);
        QCOMPARE(declared(3).kind, Declaration::Kind::Flow);
        QCOMPARE(declared(2).unit + declared(3).unit, "人千人");
    }

    void pcAxisRowsMayNameTheirKeys()
    {
        QCOMPARE(gridOf(cube + QByteArray("KEYS(\"年\")=VALUES;KEYS(\"區\")=CODES;DATA=\"2024\",\"1\",8 2;")).cells(),
                 "年|區|人口|出生 / 2024|東(一)|8|2");
    }

    void pcAxisWithFiguresMissingIsRefused()
    {
        QVERIFY(failureOf([] {
                    gridOf(cube + QByteArray("DATA=9 1 9"));
                }).contains("3 figures, but its headings call for 8"));
        QVERIFY(failureOf([] { gridOf(cube); }).contains("cut off"));
    }

    void leadingSpacesAreKeptAsIndents()
    {
        const ReadGrid file = gridOf(QByteArray("項目,n\n").repeated(100'000) + "  北部, 1\n　　臺北市政府, -\nx,2\n");
        QVERIFY(file.styles(0).endsWith("0 2 4 0"));
        QVERIFY(file.grid.columns[1].styles.empty());
    }

    void textInAnotherEncodingIsRefusedUntilThatIsNamed()
    {
        const auto check = [](const QString& text, const char* encoding) {
            const QByteArray bytes = encoded(text + ",1\n", encoding);
            QVERIFY(failureOf([&] { gridOf(bytes); }).contains("--encoding"));
            QCOMPARE(gridOf(bytes, {.encoding = encoding}).cells(), text + "|1");
        };
        check("Curaçao and the other islands", "windows-1252");
        check("这是根据全国人口普查的结果得出的数据", "GBK");
        for (const char* text : {"年底別", "Ym code and the name of 縣市", "東"})
            QCOMPARE(gridOf(encoded(text + QString(",男\n"), "Big5")).cells(), text + QString("|男"));
        QCOMPARE(gridOf(encoded(QString("臺北市,1\n新北市,2\n高雄市,3\n").repeated(500), "Big5")).report.encoding,
                 "Big5");
        QVERIFY(failureOf([] { gridOf("a,b\n", {.encoding = "../x"}); }).contains("not a known encoding"));
    }

    void oneBadFileDoesNotCloseAnArchive()
    {
        const QByteArray zip = zipOf({{"a.csv", "a,n\nx,1\n"}, {"b.xlsx", "PK\x03\x04 cut"}});
        QCOMPARE(gridOf(zip).cells(), "a|n / x|1");
        QVERIFY(failureOf([&] { gridOf(zip, {.sheet = 2}); }).contains("damaged"));
    }

    void anArchiveOffersItsFilesUnderTheirBig5Names()
    {
        const QByteArray zip = zipOf(
            {{"manifest.csv", "name,size\nx,1\n"},
             {encoded("臺北市各區人口統計資料.csv", "Big5"), "a,n\nx,1\n"},
             {"book.xlsx", xlsxOf({headingRow + QByteArray("<row><c><v>1</v></c><c><v>7</v></c></row>")}, strings)}});
        QCOMPARE(read(zip).report.sheets,
                 QStringList({"manifest.csv", "臺北市各區人口統計資料.csv", "book.xlsx › sheet1"}));
        QCOMPARE(whole(zip), "a|n x|1");
        QCOMPARE(whole(zip, 3), "a|b 1|7");
    }
};

QTEST_GUILESS_MAIN(FormatsTest)
#include "FormatsTest.moc"
