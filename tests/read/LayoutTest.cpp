#include "models/engine/Aggregate.h"
#include "tests/support/Support.h"
#include "tests/support/Zip.h"

#include <QRandomGenerator>

using namespace twstats;
using namespace twstats::test;

class LayoutTest : public QObject {
    Q_OBJECT
private slots:
    void tablesAreFoundInTheirSurroundings_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("table");
        const auto add = [](const char* name, const QString& text, const QString& table) {
            QTest::newRow(name) << text << table;
        };
        add("title and notes", "人口\n單位：人\n縣市,男\n甲,1\n\n乙,2\n\n說明：略\n　第二行\n", "縣市|男 甲|1 乙|2");
        add("export details", "Source,Agency\nRows,2\n\nname,value\na,1\nb,2\n", "name|value a|1 b|2");
        add("merged heading", "區,出生,,死亡\n,男,女,\n甲,1,2,4\n乙,5,6,8\n",
            "區|出生 男|出生 女|死亡 甲|1|2|4 乙|5|6|8");
        add("doubled heading", "AREA,P_CNT\n區域,人口數\n甲,1\n乙,2\n", "區域|人口數 甲|1 乙|2");
        add("units", "name,count,price\n,-,$\na,1,2\nb,3,4\n", "name|count|price $ a|1|2 b|3|4");
        add("years across", "縣市,2019,2024\n甲,5,7\n乙,6,1\n", "縣市|2019|2024 甲|5|7 乙|6|1");
        add("repeated heading", "a,b\nx,1\na,b\ny,2\n", "a|b x|1 y|2");
        add("no heading", "x,9,2.5\ny,3,4\n", "column1|column2|column3 x|9|2.5 y|3|4");
        add("blank column, last separator", "a,,b,\nx,,1,\ny,,2,\n", "a|b x|1 y|2");
        add("ragged", "a,b\nx,1\ny,2,late\nz\n", "a|b|column3 x|1| y|2|late z||");
        add("text in the first row", "a,b\nx,unknown\ny,2\nz,3\n", "a|b x|unknown y|2 z|3");
        add("merged labels", "區,性別,n\n甲,男,1\n,女,2\n乙,男,4\n,女,8\n",
            "區|性別|n 甲|男|1 甲|女|2 乙|男|4 乙|女|8");
        add("sections", "項目,n\n93學年度\n學士,1\n碩士,2\n94學年度\n學士,4\n碩士,8\n",
            "section|項目|n 93學年度|學士|1 93學年度|碩士|2 94學年度|學士|4 94學年度|碩士|8");
        add("months under their year", "期間,n\n111年,9\n12月,1\n112年,\n1月,2\n",
            "期間|n 111年|9 111M12|1 112年| 112M01|2");
        add("decimal commas", "a;b\nx;1.234,5\ny;2,25\n", "a|b x|1234.5 y|2.25");
        add("serial dates", "date,n\n45322,1\n45323,2\n", "date|n 2024-01-31|1 2024-02-01|2");
        add("compatibility ideograph", "a,b\n國\uF9F7,1\n", "a|b 國立|1");
        add("labelled total", "a,n\n甲,5\n乙,7\n合　計,12\n", "a|n 甲|5 乙|7 *合　計|12");
        add("total of rates", "a,率\n總     計,3.5\n甲,3\n乙,4\n", "a|率 *總     計|3.5 甲|3 乙|4");
        add("total among years", "年度,n\n111,5\n112,7\n合計,12\n", "年度|n 111|5 112|7 *合計|12");
        add("proved total", "區,n\n某市,1461\n甲,318\n乙,121\n丙,1022\n", "區|n *某市|1461 甲|318 乙|121 丙|1022");
        add("coincidence", "a,n\n甲,10\n乙,20\n丙,30\n", "a|n 甲|10 乙|20 丙|30");
        add("label that arithmetic denies", "a,n\n法國,28\n歐洲其他地區 Total,7\n德國,18\n",
            "a|n 法國|28 歐洲其他地區 Total|7 德國|18");
        add("centred heading", ",,男,,,女,\n縣市,人,率,元,人,率,元\n甲,1,2,3,4,5,6\n",
            "縣市|男 人|男 率|男 元|女 人|女 率|女 元 甲|1|2|3|4|5|6");
        add("lined up with spaces", "縣市   人數  戶數\n甲  1,100   20\n乙  200  30\n",
            "縣市|人數|戶數 甲|1100|20 乙|200|30");
        add("months after a point", "年月,n\n112.1,1\n112.10,2\n", "年月|n 112.1|1 112.10|2");
        add("a balance", "項目,a,b,c\n出口,446371,479415,432432\n進口,381958,428083,351441\n出超,64413,51332,80991\n",
            "項目|a|b|c 出口|446371|479415|432432 進口|381958|428083|351441 出超|64413|51332|80991");
        add("a quarter among months", "月份,n\n1月,12\n2月,34\n3月,45\n第一季,91\n",
            "月份|n 1月|12 2月|34 3月|45 *第一季|91");
        add("all as a value", "路,範圍,n\n甲,全部,5\n乙,部分,12\n", "路|範圍|n 甲|全部|5 乙|部分|12");
        add("an average", "縣市,n\n總平均,47\n甲,56\n乙,44\n", "縣市|n *總平均|47 甲|56 乙|44");
        add("years on rows of their own", "標題\n\n,,產值\n2007\n,甲,5\n,乙,7\n2008\n,甲,6\n,乙,9\n",
            "section|column2|產值 2007|甲|5 2007|乙|7 2008|甲|6 2008|乙|9");
        add("gap inside a heading", "區,生,,死,\n\n,男,女,男,女\n甲,1,2,4,8\n",
            "區|生 男|生 女|死 男|死 女 甲|1|2|4|8");
        add("ROC years across", "縣市,103,108,112\n甲,1,2,4\n乙,7,5,9\n", "縣市|103|108|112 甲|1|2|4 乙|7|5|9");
        add("first row without figures", "縣市,男,女\n連江縣,未調查,不詳\n乙,11,23\n丙,35,47\n",
            "縣市|男|女 連江縣|未調查|不詳 乙|11|23 丙|35|47");
        add("date and unit above the heading", "人口\n,民國112年底,,單位︰人\n區,男,女,戶\n甲,1,2,4\n乙,7,5,9\n",
            "區|男|女|戶 甲|1|2|4 乙|7|5|9");
        add("names wrapped over rows", "信用卡\n,,逾期,\n銀行別,卡數,帳款,簽帳\n,,比率,金額\n甲,1,2,4\n乙,7,5,9\n",
            "銀行別|卡數|逾期 帳款 比率|簽帳 金額 甲|1|2|4 乙|7|5|9");
        add("a group over its own total", "年別,出口,,進口,\n,,年增率,,年增率\n111年,5,1.5,4,2.5\n112年,7,1.2,3,0.5\n",
            "年別|出口|出口 年增率|進口|進口 年增率 111年|5|1.5|4|2.5 112年|7|1.2|3|0.5");
        add("years over their measures", ",111年,,112年,\n縣市,男,女,男,女\n甲,1,2,4,8\n乙,7,5,9,3\n",
            "縣市|111年 男|111年 女|112年 男|112年 女 甲|1|2|4|8 乙|7|5|9|3");
        add("measures over their years", "縣市,出生,,死亡,\n,2022,2023,2022,2023\n甲,1,2,4,8\n乙,7,5,9,3\n",
            "縣市|出生 2022|出生 2023|死亡 2022|死亡 2023 甲|1|2|4|8 乙|7|5|9|3");
        add("numbered columns", "縣市,男,女\n,(1),(2)\n甲,1,5\n乙,7,3\n", "縣市|男 (1)|女 (2) 甲|1|5 乙|7|3");
        add("translations on lines of their own", "銀行別,n,m\n甲銀行,1,5\nFirst Bank,,\n乙銀行,7,3\nSecond Bank,,\n",
            "銀行別|n|m 甲銀行 First Bank|1|5 乙銀行 Second Bank|7|3");
        add("figures beside the translation", "銀行別,n,m\n甲銀行,,\nFirst Bank,1,5\n乙銀行,,\nSecond Bank,7,3\n",
            "銀行別|n|m 甲銀行 First Bank|1|5 乙銀行 Second Bank|7|3");
        add("a wrapped label", "業別,n,m\n農業,2,9\n化學原料,1,5\n及肥料業,,\n礦業,7,3\n",
            "業別|n|m 農業|2|9 化學原料及肥料業|1|5 礦業|7|3");
        add("a row that lacks its figures", "縣市,n,m\n甲,2,9\n乙,,\n丙,7,3\n", "縣市|n|m 甲|2|9 乙|| 丙|7|3");
        add("labels in the middle of their rows", "區,性別,n\n,計,3\n甲,男,1\n,女,2\n,計,12\n乙,男,4\n,女,8\n",
            "區|性別|n *甲|計|3 甲|男|1 甲|女|2 *乙|計|12 乙|男|4 乙|女|8");
        add("sections in sections", "項目,n\n112年\n按性別分\n男,1\n女,2\n113年\n按性別分\n男,4\n女,8\n",
            "section|section2|項目|n 112年|按性別分|男|1 112年|按性別分|女|2 113年|按性別分|男|4 113年|按性別分|女|8");
        add("a continued page", "表1 人口\n區,n\n甲,1\n乙,5\n註：略\n- 1 -\n表1 人口(續)\n區,n\n丙,7\n",
            "區|n 甲|1 乙|5 丙|7");
        add("a page of further columns", "表1 人口\n區,男\n甲,1\n乙,5\n\n表1 人口(續)\n區,女\n甲,7\n乙,3\n",
            "區|男|女 甲|1|7 乙|5|3");
        add("a table for each year", "111年人口\n區,n\n甲,1\n乙,5\n\n112年人口\n區,n\n甲,7\n乙,3\n",
            "section|區|n 111年人口|甲|1 111年人口|乙|5 112年人口|甲|7 112年人口|乙|3");
        add("newspaper columns", "區,人數,區,人數\n甲,1,丙,7\n乙,5,,\n", "區|人數 甲|1 乙|5 丙|7");
        add("labels said twice", "區,男,區,女\n甲,1,甲,7\n乙,5,乙,3\n", "區|男|女 甲|1|7 乙|5|3");
        add("a total among serial numbers", "序號,名稱,n\n合計,,12\n1,甲,5\n2,乙,7\n",
            "序號|名稱|n *|合計|12 1|甲|5 2|乙|7");
        add("year and month", "年,月,n\n112,12,60\n113,1,75\n",
            "joined_period|年|月|n 2023M12|112|12|60 2024M01|113|1|75");
        add("period and place", "期間,n\n109年 5月/ 南投縣,1\n109年 5月/ 雲林縣,5\n",
            "期間|after_period|n 109年 5月/ 南投縣|南投縣|1 109年 5月/ 雲林縣|雲林縣|5");
        add("quarters under their year", "期間,n\n112年,9\n第1季,2\n第2季,3\n", "期間|n 112年|9 112Q1|2 112Q2|3");
        add("amounts with a unit", "項目,費用\n甲,500元\n乙,\"1,200 元\"\n", "項目|費用 甲|500 乙|1200");
        add("amounts in several units", "項目,費用\n甲,500元\n乙,3萬元\n", "項目|費用 甲|500元 乙|3萬元");
        add("a negative in brackets", "項目,n\n甲,(300)\n乙,40\n", "項目|n 甲|-300 乙|40");
        add("durations and times", "項目,a,b\n甲,36:15:00,08:30\n乙,1:30:00,17:00\n",
            "項目|a|b 甲|36.25|08:30 乙|1.5|17:00");
        add("an official return",
            "公開類,,,編製機關,某府\n年報,2月底前編報,,表號,10730\n某市戶數,,,,\n區別,戶,人,男,女\n東,1,5,2,3\n西,7,9,5,4\n填表,審核,,機關首長,\n",
            "區別|戶|人|男|女 東|1|5|2|3 西|7|9|5|4");
        add("a row of dashes for no unit", "縣市,男,女\n,-,-\n甲,1,5\n乙,7,3\n", "縣市|男|女 甲|1|5 乙|7|3");
        add("accounting is no total", "系,n\n會計,5\n設計,7\n", "系|n 會計|5 設計|7");
        add("area among counties", "縣市,率\n臺灣地區,4\n臺北市,3.9\n宜蘭縣,4.1\n",
            "縣市|率 *臺灣地區|4 臺北市|3.9 宜蘭縣|4.1");
    }
    void tablesAreFoundInTheirSurroundings()
    {
        QFETCH(QString, text);
        const ReadTable file = read(text.toUtf8());
        QTEST(headings(file.table) + ' ' + flat(file.table), "table");
        QVERIFY(!file.report.needsReview());
    }

    void whatCannotBeSettledIsAskedAndEachAnswerSettlesIt()
    {
        for (const char* text :
             {"date,n\n01/02/2024,1\n03/04/2024,2\n", "a;n\nx;1.234\ny;5.678\n", "a,n\nx,1,234\ny,5\n",
              "丙,103,108,112\n甲,1,2,4\n乙,7,5,9\n", "a,n\nx,1\ny,2\nz,4\n\nb,m\nu,3\nv,5\nw,7\n",
              "a,n\n甲,30\n子,10\n丑,21\n乙,70\n寅,33\n卯,40\n合計,101\n",
              "區,n,m\n某地,1000,520\na,100,50\nb,120,70\nc,130,60\nd,90,40\ne,110,60\nf,150,70\ng,200,110\n"}) {
            const std::vector<Doubt> doubts = read(text).report.doubts;
            QVERIFY2(doubts.size() == 1 && !doubts[0].answers.empty(), text);
            for (const Doubt::Answer& answer : doubts[0].answers)
                QVERIFY2(answer.option.startsWith("--") && !read(text, answer.choice).report.needsReview(), text);
        }
    }

    void theUsersChoicesSettleIt()
    {
        const ReadTable dates = read("date,n\n01/02/2024,1\n", {.dayOrder = DayOrder::DayFirst});
        QCOMPARE(dates.table.columns[0].period(0).code(), "2024-02-01");
        QVERIFY(!dates.report.needsReview());
        QCOMPARE(flat(read("t,u\na,b\nx,-\n總計,2\n",
                           {.skipRows = 1, .headingRows = 1, .dashIsZero = {"b"}, .totals = {{"總計", false}}})
                          .table),
                 "x|0 總計|2");
        QCOMPARE(read("a,b\n007,1\n", {.types = {{"a", ColumnType::Number}}}).table.columns[0].number(0), 7);
    }

    void aSheetsTablesAreReadOneAtATime()
    {
        const QByteArray stacked =
            "表1 出生\n區,男,女,戶\n甲,1,2,9\n乙,7,5,3\n\n表2 面積\n縣市,山地,平地,水域\n丙,4,8,1\n丁,6,3,2\n";
        QCOMPARE(read(stacked).report.tables, QStringList({"表1 出生", "表2 面積"}));
        QCOMPARE(flat(read(stacked).table), "甲|1|2|9 乙|7|5|3");
        QCOMPARE(read(stacked).report.warnings.size(), 1);
        QCOMPARE(flat(read(stacked, {.table = 2}).table), "丙|4|8|1 丁|6|3|2");
        QVERIFY(failureOf([&] { read(stacked, {.table = 3}); }).contains("no table 3"));
        const QByteArray beside = "區,人數,,業別,家數\n甲,1,,農,4\n乙,7,,工,6\n丙,3,,,\n";
        QCOMPARE(flat(read(beside).table), "甲|1 乙|7 丙|3");
        QCOMPARE(flat(read(beside, {.table = 2}).table), "農|4 工|6");
    }

    void sheetsAreJoinedWhenContinuedOrOnRequest()
    {
        const QByteArray pages = zipOf({{"a.csv", "表1 人口\n區,n\n甲,1\n乙,5\n"},
                                        {"b.csv", "表1 人口(續)\n區,n\n丙,7\n"},
                                        {"c.csv", "表2 戶數\n區,n\n甲,9\n"}});
        QCOMPARE(flat(read(pages).table), "甲|1 乙|5 丙|7");
        QCOMPARE(flat(read(pages, {.allSheets = false}).table), "甲|1 乙|5");
        const QByteArray years =
            zipOf({{"a.csv", "區,n\n甲,1\n"}, {"b.csv", "名稱,m\nx,2\n"}, {"c.csv", "區,n\n甲,9\n"}});
        QCOMPARE(flat(read(years).table), "甲|1");
        QCOMPARE(flat(read(years, {.allSheets = true}).table), "a.csv|甲|1 c.csv|甲|9");
    }

    void fillingLabelsDownCanBeSwitchedOff()
    {
        QCOMPARE(flat(read("區,性別,n\n甲,男,1\n,女,2\n乙,男,4\n,女,8\n", {.fillDown = false}).table),
                 "甲|男|1 |女|2 乙|男|4 |女|8");
    }

    void namesKeepBothLanguagesAndLeaveUnitsOut()
    {
        const ReadTable file = read(
            "表3 貸款\n,,單位：百萬元；％\n銀行別,餘額,逾期比率,家數\n,,,(家)\nBank,Balance,Overdue ratio,Branches\n甲,1,2.5,4\n乙,7,1.5,9\n");
        QCOMPARE(file.report.title, "表3 貸款");
        QStringList described;
        for (const Column& column : file.table.columns)
            described << column.info.name.chinese + '/' + column.info.name.english + '/' + column.info.unit.text();
        QCOMPARE(described.join(' '), "銀行別/Bank/ 餘額/Balance/百萬元 逾期比率/Overdue ratio/% 家數/Branches/家");
    }

    void periodsGetTheirTrueFrequency()
    {
        const auto second = [](const char* text) { return read(text).table.columns[0].period(1).code(); };
        QCOMPARE(second("日期,n\n2023-01-01,1\n2023-02-01,2\n2023-03-01,4\n"), "2023M02");
        QCOMPARE(second("日期,n\n2023-01-01,1\n2023-02-01,2\n2023-03-02,4\n"), "2023-02-01");
        QCOMPARE(second("年月,n\n86,3\n87,1\n8708,2\n8709,4\n"), "1998");
        QCOMPARE(second("年月,n\n112年,3\n2,1\n3,2\n"), "2023M02");
        QCOMPARE(read("項目,本年度,上年度\n甲,120,98\n乙,85,143\n").table.columns[1].type(), ColumnType::Number);
        for (const Column& column : read("110年,105學年度,1月\n101,103,1\n102,104,2\n103,105,3\n").table.columns)
            QVERIFY(column.isFigure());
    }

    void aHeadingAloneIsRefused()
    {
        QVERIFY(failureOf([] { read("a,b,c\n"); }).contains("no rows"));
    }

    void theMiddleOfALongTableIsReadLikeItsEnds()
    {
        QByteArray text;
        for (int page = 0; page < 40; ++page) {
            text += "名稱,男,女\n";
            for (int row = 0; row < 1000; ++row)
                text += QString("n%1,1,2\n").arg(page * 1000 + row).toUtf8();
            text += "註：略\n";
        }
        const Table table = read(text).table;
        QCOMPARE(table.rowCount(), 40'000);
        QCOMPARE(table.columns[2].sumOfCounts(), 80'000);
    }

    void aCellThatDoesNotFitStaysAndIsCounted()
    {
        const ReadTable file = read("日期,n\n1130229,ND<0.08\n1120229,<5\n0991231,3\n");
        QCOMPARE(flat(file.table), "1130229|ND<0.08 1120229|<5 0991231|3");
        QCOMPARE(file.table.columns[1].type(), ColumnType::Number);
        QCOMPARE(file.report.warnings.size(), 1);
        QVERIFY(file.report.warnings[0]().contains("\"1120229\" in row 3"));
    }

    void anXIsATickUnlessItStandsAmongFigures()
    {
        QCOMPARE(flat(read("name,came,n\na,x,x\nb,,2\nc,X,3\n").table), "a|x| b||2 c|X|3");
    }

    void aHeadingSettlesAPeriodsSpelling()
    {
        const Table table = read("學年度,年月,n\n2008-09,112.09,1\n2009-10,112.1,2\n").table;
        QCOMPARE(table.columns[0].period(1).code(), "98");
        QCOMPARE(table.columns[1].period(1).code(), "2023M10");
    }

    void countsAreNotTakenForYears()
    {
        for (const Column& column :
             read("年齡,上學年度畢業生人數,訓練期間\n65,103,60\n70,104,120\n75,105,90\n").table.columns)
            QCOMPARE(column.type(), ColumnType::Number);
    }

    void chanceMakesNoTotalsInManyRowsOfSmallCounts()
    {
        QRandomGenerator random(5);
        QByteArray text = "name,both,men,women\n";
        for (int row = 0; row < 30'000; ++row) {
            const int men = random.bounded(300);
            const int women = men + random.bounded(20);
            text += QString("n%1,%2,%3,%4\n").arg(row).arg(men + women).arg(men).arg(women).toUtf8();
        }
        QCOMPARE(read(text).table.totals.size(), 0);
    }

    void oneLineSaysWhatWasDone()
    {
        const ReadTable file = read("標題\n副標\na,n\n甲,1\n合計,1\n註：略\n");
        QCOMPARE(file.report.summary(file.table.totals.size()),
                 "Skipped 2 title rows and 1 note; 1 total row left out of sums");
    }

    void realFilesGiveTheirKnownAnswers()
    {
        REQUIRE_SHARED_DATA();
        for (const QString folder : {"wild/", "cases/"}) {
            for (const QByteArray& line :
                 readResource(sharedPath(folder + "answers.tsv")).trimmed().split('\n').mid(1)) {
                const QByteArrayList key = line.split('\t');
                Progress progress;
                const ReadTable file = readFile(sharedPath(folder + key[0]), {.sheet = key[7].toInt()}, progress);
                if (key[6] == "yes" && file.report.needsReview())
                    continue;
                // The answers count only the labelled totals of a hard file.
                QVERIFY2(file.table.rowCount() == key[1].toUInt() &&
                             (file.table.totals.size() == key[2].toUInt() || key[6] == "yes") &&
                             !file.report.needsReview(),
                         key[0]);
                const Slice all = Slice::whole(file.table);
                QVERIFY2(key[4].isEmpty() || std::ranges::any_of(all.table->columns,
                                                                 [&](const Column& column) {
                                                                     return column.isNumber() &&
                                                                            std::abs(tallyOf(column, all).sum -
                                                                                     key[5].toDouble()) < 1e-5;
                                                                 }),
                         key[0]);
            }
        }
    }
};

QTEST_GUILESS_MAIN(LayoutTest)
#include "LayoutTest.moc"
