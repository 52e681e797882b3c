#include "tests/support/Support.h"

using namespace twstats;
using namespace twstats::test;

Q_DECLARE_METATYPE(Kind)
Q_DECLARE_METATYPE(Role)

namespace {

AnswerPtr answerTo(QString rows, const std::vector<Step>& steps = {})
{
    Sandbox sandbox;
    return sandbox.ask(sandbox.write("t.csv", rows.replace(" / ", "\n").toUtf8() + '\n'), {}, steps);
}

QString resultOfRows(const QString& rows, const std::vector<Step>& steps)
{
    const AnswerPtr answer = answerTo(rows, steps);
    return answer->outcome.error ? answer->outcome.error->what() : flat(answer->outcome.result());
}

GroupStep sumOf(const QString& column, const QStringList& by = {})
{
    return {by, {{Aggregate::Function::Sum, column}}};
}

} // namespace

class MeaningTest : public QObject {
    Q_OBJECT
private slots:
    void aFiguresKindComesFromTheStrongestEvidence_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<Kind>("kind");
        const auto add = [](const char* name, const QString& rows, Kind kind) { QTest::newRow(name) << rows << kind; };
        add("a year is the sum of its halves", "period,人口數 / 2020,31 / 2020H1,10 / 2020H2,21", Kind::Flow);
        add("a year is its last half", "period,x / 2020,21 / 2020H1,10 / 2020H2,21", Kind::Stock);
        add("a year is the mean of its halves", "period,x / 2020,150 / 2020H1,100 / 2020H2,200", Kind::Average);
        add("a total lies among its parts", "區,x / 總計,515 / 甲,403 / 乙,652 / 丙,470", Kind::Average);
        add("a running sum", "year,a,x / 2018,13,113 / 2019,24,137 / 2020,11,148 / 2021,32,180 / 2022,17,197",
            Kind::Stock);
        add("a quotient", "區,a,b,x / 甲,100,7,14.29 / 乙,250,9,27.78 / 丙,310,13,23.85 / 丁,95,3,31.67",
            Kind::Average);
        add("a stock's word", "年,人口數 / 110,5 / 111,6", Kind::Stock);
        add("an event beats a stock", "年,出生人口數 / 110,5 / 111,6", Kind::Flow);
        add("a balance beats a flow", "年,投資餘額 / 110,5 / 111,6", Kind::Stock);
        add("spaced letters", "年,平 均 所 得 / 110,5 / 111,6", Kind::Average);
        add("English", "year,birthRate / 2020,5.1 / 2021,6.2", Kind::Rate);
        add("the period's heading", "年底別,男性 / 110,5 / 111,6", Kind::Stock);
        add("the title", "歷年消費者物價指數統計表 / 年,食物類 / 110,101.2 / 111,104.9", Kind::Average);
        add("a stock's word for things that happen",
            "年,檢查性質,家數 / 109,一般,44 / 110,一般,37 / 111,一般,42 / 112,一般,51", Kind::Flow);
        add("no evidence", "year,x / 2020,31 / 2021,52", Kind::Unknown);
    }
    void aFiguresKindComesFromTheStrongestEvidence()
    {
        QFETCH(QString, rows);
        QTEST(answerTo(rows)->outcome.result().table->columns.back().info.kind, "kind");
    }

    void aColumnsRoleIsInferred_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<Role>("role");
        const auto add = [](const char* name, const QString& rows, Role role) { QTest::newRow(name) << rows << role; };
        add("a station's number", "sno,name,n / 5001,a,3 / 5002,b,9", Role::Code);
        add("a place under an id", "site_id,n / 臺北市,3 / 新北市,9", Role::Label);
        add("names beside their codes", "名稱及編號,n / 3100 國務支出,3 / 3200 行政支出,9", Role::Label);
        add("a longitude", "x,y,n / 121.5654,25.0330,3 / 120.3014,22.6273,9", Role::Coordinate);
        add("an update stamp", "出表日期,年度,n / 2024-01-05,111,3 / 2024-01-05,112,9", Role::Stamp);
        add("ways of counting", "別,n / 按登記日期,3 / 按發生日期,9", Role::Item);
        add("a unit", "單位,n / 元,3 / 家,9", Role::UnitName);
        add("an agency", "單位,n / 教育局,3 / 衛生局,9", Role::Label);
    }
    void aColumnsRoleIsInferred()
    {
        QFETCH(QString, rows);
        QTEST(answerTo(rows)->outcome.result().table->columns.front().role(), "role");
    }

    void aSumFollowsTheKind()
    {
        const QString rows = "年度,縣市,人口數,出生數,平均所得 / 110,甲,252,16,900 / 111,甲,248,14,920";
        QCOMPARE(resultOfRows(rows, {sumOf("人口數", {"縣市"})}), "111|甲|248");
        QCOMPARE(resultOfRows(rows, {sumOf("出生數", {"縣市"})}), "甲|30");
        QVERIFY(resultOfRows(rows, {sumOf("平均所得")}).contains("is a rate"));
    }

    void itemsOfALongTableKeepTheirOwnKindAndUnit()
    {
        const QString rows =
            "年度,項目,單位,數值 / 112,家數,家,41 / 112,稅額,元,171 / 113,家數,家,44 / 113,稅額,元,180";
        QVERIFY(resultOfRows(rows, {sumOf("數值", {"年度"})}).contains("measure different things"));
        QCOMPARE(resultOfRows(rows, {FilterStep{"項目", FilterStep::Test::Is, {"稅額"}}, sumOf("數值")}), "351");
        QCOMPARE(resultOfRows(rows, {FilterStep{"項目", FilterStep::Test::Is, {"家數"}}, sumOf("數值")}), "113|44");
    }

    void aGroupsRateComesFromItsParts()
    {
        const QString rows =
            "縣,鎮,人口,面積,密度 / A,a,100,7,14.29 / A,b,250,3,83.33 / B,c,310,13,23.85 / B,d,95,7,13.57";
        QCOMPARE(resultOfRows(rows, {GroupStep{{"縣"}, {{Aggregate::Function::Overall, "密度"}}}}), "A|35 B|20.25");
    }

    void aLineOfUnitsGivesARateNoUnitOfCounts()
    {
        const AnswerPtr answer = answerTo("註冊統計表 / 單位：人 / 年,人數,註冊率 / 110,51,84.1 / 111,62,80.6");
        QCOMPARE(answer->outcome.result().table->get("人數").info.unit.text(), "人");
        QVERIFY(answer->outcome.result().table->get("註冊率").info.unit.isPercent());
    }

    void aLabelThatHangsIntoTheNextRowIsOneLabel()
    {
        QCOMPARE(resultOfRows("項目,n / 歲入,945 / 預計移用以前年度歲計賸餘,77 /     調節因應數, / 歲出,1037", {}),
                 "歲入|945 預計移用以前年度歲計賸餘調節因應數|77 歲出|1037");
    }

    void aFirstYearUnderATieredHeadingIsData()
    {
        QCOMPARE(
            answerTo("年別,合計,,,, / ,,,電子,, / ,金額,年增率,金額,占比,年增率 / 104年,284.9,-10.9,116.4,40.9,-3.9 / "
                     "105年,279.6,-1.8,122.9,44.1,5.6 / 106年,315.4,13.1,141.3,44.7,14.9")
                ->outcome.result()
                .size(),
            3);
    }

    void blocksOfSharesGetColumnsOfTheirOwn()
    {
        const AnswerPtr answer = answerTo("單位：人,,單位：人,,單位：%,,單位：%, / 區,總計,區,總計,區,總計,區,總計 / "
                                          "甲,11,丙,37,甲,10.2,丙,34.3 / 乙,19,丁,41,乙,17.6,丁,37.9");
        QCOMPARE(flat(answer->outcome.result()), "甲|11|10.2 乙|19|17.6 丙|37|34.3 丁|41|37.9");
    }

    void aRecordThatSaysHowTheNextAreDividedIsASection()
    {
        QCOMPARE(
            flat(
                read(
                    R"([{"項目":"按性別分","a":"","b":""},{"項目":"男","a":"3.8","b":"3.1"},{"項目":"女","a":"3.5","b":"2.4"}])")
                    .table),
            "按性別分|男|3.8|3.1 按性別分|女|3.5|2.4");
    }

    void aColumnIsFoundByItsHeadingInBothLanguages()
    {
        const Table table = read("區,總計\nArea,Grand total\n甲,11\n乙,23\n").table;
        QCOMPARE(table.find("總計 Grand total"), &table.columns[1]);
        QCOMPARE(table.find("總計_mean"), nullptr);
    }

    void aCompanyNamedAfterTheNationIsNoTotal()
    {
        QCOMPARE(resultOfRows("名稱,成交量 / 台泥,913 / 市場通,127 / 全國,311 / 亞泥,542 / 嘉泥,75", {sumOf("成交量")}),
                 "1968");
    }
};

QTEST_GUILESS_MAIN(MeaningTest)
#include "MeaningTest.moc"
