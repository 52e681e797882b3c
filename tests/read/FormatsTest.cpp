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

    void xlsGivesTheSavedResultsOfFormulas()
    {
        QCOMPARE(whole(readResource(SOURCE_DIR "/tests/fixtures/formulas.xls")),
                 "name|count|double|label|day 甲|21|42|0|2024-01-31 乙|4|8|0|2024-02-29");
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
