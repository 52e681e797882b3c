#include "models/engine/Aggregate.h"
#include "tests/support/Support.h"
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

    void whatCannotBeSettledAsksForAReview()
    {
        for (const char* text :
             {"date,n\n01/02/2024,1\n03/04/2024,2\n", "a;n\nx;1.234\ny;5.678\n", "a,n\nx,1,234\ny,5\n",
              "縣市,103,108,112\n甲,1,2,4\n乙,7,5,9\n", "a,n\nx,1\ny,2\nz,4\n\nb,m\nu,3\nv,5\nw,7\n",
              "項目,人數\n總計,11528\n男,6342\n女,5186\n青年,790\n其他,10738\n",
              "a,n\nA,30\nA1,10\nA2,20\nB,70\nB1,30\nB2,40\n合計,100\n"})
            QVERIFY2(read(text).report.needsReview(), text);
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
                QVERIFY2(file.table.rowCount() == key[1].toUInt() && file.table.totals.size() == key[2].toUInt() &&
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
