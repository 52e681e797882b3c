#include "tests/support/Support.h"

#include <QRandomGenerator>

using namespace twstats;
using namespace twstats::test;

namespace {

/// The sum of a column over the rows that `accepts` takes, as the engine makes it.
double sumOf(const Table& table, const QString& name, const std::function<bool(Row)>& accepts = {})
{
    const Column& column = table.get(name);
    Rows rows = firstRows(table.rowCount());
    std::erase_if(rows, [&](Row row) { return accepts && !accepts(row); });
    const std::vector<uint8_t> repeated =
        table.totals.repeatedAmong(rows, [&](Row row) { return column.hasValue(row); });
    double sum = 0;
    for (const Row row : rows)
        sum += repeated.empty() || repeated[row] == 0 ? orZero(column.number(row)) : 0;
    return sum;
}

QByteArray lines(QString rows)
{
    return rows.replace(" / ", "\n").toUtf8() + '\n';
}

enum class Marking { Words, Indents, Nothing };
enum class Mutation { None, DropRow, Round, RenameTotal, AddFootnote, Withhold };

/// A made-up table of groups under a grand total, as an agency prints it, with one thing changed.
struct Printed {
    QByteArray text;
    /// Of the rows that are no totals, and as the grand total has it.
    double sum = 0;
    double published = 0;

    Printed(quint32 seed, Marking marking, Mutation mutation)
    {
        QRandomGenerator random(seed);
        const bool totalsComeFirst = marking == Marking::Indents || random.bounded(2) == 0;
        const int groups = random.bounded(4, 12);
        const int changedGroup = random.bounded(groups);
        const double scale = mutation == Mutation::Round ? 100 : 1;
        const auto line = [&](const QString& label, int men, int women) {
            return QString("%1,%2,%3,%4")
                .arg(label)
                .arg(std::llround((men + women) / scale))
                .arg(std::llround(men / scale))
                .arg(std::llround(women / scale));
        };
        const auto name = [&] {
            return QString(QChar(0x5000 + random.bounded(2000))) + QChar(0x6C00 + random.bounded(2000));
        };
        QStringList all;
        std::array<int, 2> grand{};
        for (int group = 0; group < groups; ++group) {
            QStringList rows;
            std::array<int, 2> total{};
            const int count = random.bounded(6, 15);
            const int changedRow = group == changedGroup ? random.bounded(count) : -1;
            for (int row = 0; row < count; ++row) {
                const int men = random.bounded(20'000, 90'000);
                const int women = random.bounded(20'000, 90'000);
                total = {total[0] + men, total[1] + women};
                const QString label = (marking == Marking::Indents ? "    " : "") + name();
                if (row == changedRow && mutation == Mutation::Withhold)
                    rows << label + ",x,x,x";
                if (row == changedRow && (mutation == Mutation::DropRow || mutation == Mutation::Withhold))
                    continue;
                rows << line(label, men, women);
                sum += std::round((men + women) / scale);
            }
            const bool isRenamed = mutation == Mutation::RenameTotal && group == changedGroup;
            rows.insert(totalsComeFirst ? 0 : rows.size(),
                        line(name() + (marking == Marking::Words && !isRenamed ? "小計" : ""), total[0], total[1]));
            if (mutation == Mutation::AddFootnote && group == changedGroup)
                rows << "註：1.本組自112年起改按發生日期統計。";
            all << rows;
            grand = {grand[0] + total[0], grand[1] + total[1]};
        }
        all.insert(totalsComeFirst ? 0 : all.size(),
                   line(mutation == Mutation::RenameTotal ? "本轄" : "總計", grand[0], grand[1]));
        published = std::round((grand[0] + grand[1]) / scale);
        text = ("表1 人口\n,,,單位：人\n區域別,人數,男,女\n" + all.join('\n') + '\n').toUtf8();
        if (mutation == Mutation::AddFootnote)
            text += "資料來源：某機關，共 3 頁。\n2.不含外國人。\n";
    }
};

} // namespace

class TotalsTest : public QObject {
    Q_OBJECT
private slots:
    void nothingIsCountedTwice_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<double>("sum");
        const auto add = [](const char* name, const QString& rows, double sum) { QTest::newRow(name) << rows << sum; };
        add("all other countries", "國家,n / 日本,5000 / 韓國,3100 / 所有其他國家,1200", 9300);
        add("rounded", "區,n,男,女 / 某地,1462,771,691 / 甲,318,167,151 / 乙,121,64,58 / 丙,1022,539,483", 1461);
        add("indents", "項目,n /   北,61 /     甲,40 /     乙,21 /   南,38 /     丙,15 /     丁,23", 99);
        add("careless indents", "項目,n / 甲,61 /   乙,40 /   丙,75 / 丁,38 /  戊,15", 229);
        add("code prefixes", "a,n / A,30 / A1,10 / A2,20 / B,70 / B1,30 / B2,40 / 合計,100", 100);
        add("a column of codes",
            "代碼,名稱,n / 0100,甲,35 / 0101,子,12 / 0102,丑,23 / 0200,乙,71 / 0201,寅,30 / 0202,卯,41", 106);
        add("list numbers", "項目,n / 一、甲,35 / (一)子,12 / (二)丑,23 / 二、乙,71 / (一)寅,30 / (二)卯,41", 106);
        add("blank finer labels", "縣市,區,n / 甲,,5 / ,子,2 / ,丑,3 / 乙,,4 / ,寅,4", 9);
        add("steps", "項目,,n / 甲,,5 / ,子,2 / ,丑,3 / 乙,,9 / ,寅,4 / ,卯,5", 14);
        add("an unlabelled last row", "區,n / 甲,318 / 乙,121 / 丙,1022 / ,1461", 1461);
        add("two breakdowns", "項目,n / 總計,11528 / 男,6342 / 女,5186 / 青年,790 / 其他,10738", 11528);
        add("breakdowns in sections", "項目,n / 總計,100 / 按性別分 / 男,60 / 女,40 / 按年齡分 / 幼,10 / 壯,70 / 老,20",
            100);
        add("breakdowns with no total", "項目,n / 按性別分 / 男,60 / 女,40 / 按年齡分 / 幼,10 / 壯,70 / 老,18", 100);
        add("breakdowns in a column",
            "類別,項目,n / 總計,總計,1152 / 性別,男,634 / 性別,女,518 / 年齡,青年,79 / 年齡,其他,1073", 1152);
        add("of which", "項目,n / 亞洲,900 / 其中：日本,400 / 歐洲,300", 1200);
        add("some parts of a part", "項目,n / 總計,1234 / 亞洲,911 /   日本,400 /   韓國,100 / 歐洲,323", 1234);
        add("rows after the total", "項目,n / 甲,318 / 乙,121 / 丙,1022 / 總計,1461 / 上年,1390", 1461);
        add("a total in the last section", "項目,n / 北部： / 甲,318 / 乙,121 / 南部： / 丙,1022 / 丁,7 / 合計,1468",
            1468);
        add("a total above, subtotals below", "項目,n / 總計,33 / 甲,3 / 乙,8 / 小計,11 / 丙,9 / 丁,13 / 小計,22", 33);
        add("a province with no counties", "區,n / 臺灣省,1800 / 臺北市,260 / 高雄市,150 / 福建省,9", 2219);
        add("a county that lacks a town", "區,n / 宜蘭縣,1000 / 宜蘭市,400 / 羅東鎮,300 / 礁溪鄉,100", 800);
        add("a town as large as the next few",
            "區,n / 某縣,2025 / 甲市,1003 / 乙鄉,318 / 丙鄉,121 / 丁鄉,400 / 戊鄉,183", 2025);
        add("shuffled", "區,性別,n / 甲,男,1 / 乙,計,12 / 甲,計,3 / 乙,女,8 / 甲,女,2 / 乙,男,4", 15);
        add("totals far from their parts",
            "縣,鄉,n / 01,000,1461 / 02,000,2372 / 01,001,1022 / 01,002,439 / 02,001,371 / 02,002,2001", 3833);
        add("a change", "年別,n / 111年,5 / 112年,7 / 較上年增減,2", 12);
        add("negative parts", "項目,n,m / 某類,1129,2311 / 甲,1461,2000 / 乙,-332,311 / 丙,77,5", 1206);
        add("shares in brackets", "區,n,m / 甲,120,70 / ,(63.2),(58.3) / 乙,80,30 / ,(100.0),(37.5)", 200);
        add("rows of shares", "區,項目,n / 甲,人數,120 / ,百分比,60.0 / 乙,人數,80 / ,百分比,40.0", 200);
        add("regions, then counties",
            "區,n / 臺灣地區,2213 / 北部地區,1007 / 南部地區,1206 / 臺北市,600 / 新北市,407 / 臺南市,700 / 高雄市,506",
            2213);
        add("budget codes",
            "款,項,名稱,n / ,,合計,900 / 1,,稅課,600 / ,1,土地稅,400 / ,2,房屋稅,200 / 2,,罰款,300 / ,1,罰金,300", 900);
        add("sections that count the same",
            "項目,n,m / 甲： / 子,12345,7772 / 丑,5431,9991 / 乙： / 寅,17000,17000 / 卯,776,763 / 丙： / 辰,1,2 / 巳,17775,17761",
            17776);
        add("equal rows", "站,n,m / 甲,12345,67891 / 乙,12345,67891 / 丙,5,7", 24695);
    }
    void nothingIsCountedTwice()
    {
        QFETCH(QString, rows);
        const ReadTable file = read(lines(rows));
        QTEST(sumOf(file.table, "n"), "sum");
        QVERIFY(!file.report.needsReview());
    }

    void aParentsLabelIsCarriedToItsRows()
    {
        QCOMPARE(flat(read(lines("項目,n / 總計,99 /   北,61 /     甲,40 /     乙,21 /   南,38 /     丙,38")).table),
                 "*總計|總計|99 *北|北|61 甲|北|40 乙|北|21 *南|南|38 丙|南|38");
    }

    void eachRowOfATotalBlockCoversTheRowsWithItsLabels()
    {
        const Table table =
            read(
                lines(
                    "區,性別,n / 某市,計,1461 / 某市,男,700 / 某市,女,761 / 甲,計,439 / 甲,男,200 / 甲,女,239 / 乙,計,1022 / 乙,男,500 / 乙,女,522"))
                .table;
        const auto men = std::ranges::find(table.totals.all(), Row(1), &Total::row);
        QCOMPARE(*men->parts, Rows({4, 7}));
        QCOMPARE(sumOf(table, "n", [](Row row) { return row < 3; }), 1461);
    }

    void aRepeatedBreakdownAddsUpByItself()
    {
        const Table table =
            read(lines("項目,n / 總計,11528 / 男,6342 / 女,5186 / 青年,790 / 其他,10738 / 北,11000 / 南,528")).table;
        QCOMPARE(sumOf(table, "n", [](Row row) { return row == 3 || row == 4; }), 11528);
        QCOMPARE(sumOf(table, "n", [](Row row) { return row >= 3; }), 11528);
    }

    void theUserSettlesATotalThatIsLessThanItsRows()
    {
        const QByteArray text = lines("a,n / 甲,30 / 子,10 / 丑,21 / 乙,70 / 寅,33 / 卯,40 / 合計,101");
        QCOMPARE(read(text).report.doubts.at(0).columns, QStringList{"n"});
        QCOMPARE(sumOf(read(text, {.trustTotals = true}).table, "n"), 101);
        QCOMPARE(sumOf(read(text, {.trustTotals = false}).table, "n"), 204);
        const ReadTable marked = read(text, {.totals = {{"甲", true}, {"乙", true}}});
        QCOMPARE(sumOf(marked.table, "n"), 104);
    }

    void totalColumnsKnowTheirParts()
    {
        const auto parts = [](const QString& rows, const QString& name) {
            return read(lines(rows)).table.get(name).info.parts.join('+');
        };
        QCOMPARE(parts("區,出生,,,死亡,, / ,計,男,女,計,男,女 / 甲,30,10,20,7,3,4 / 乙,50,21,29,9,4,5", "出生 計"),
                 "出生 男+出生 女");
        QCOMPARE(parts("區,男,女,人口 / 甲,318,121,439 / 乙,1022,77,1099", "人口"), "男+女");
        QCOMPARE(
            parts("區,合計,,入,,出, / ,次,人,次,人,次,人 / 甲,7,439,3,318,4,121 / 乙,9,1099,4,1022,5,77", "合計 人"),
            "入 人+出 人");
        QCOMPARE(parts("年,出口,進口,出（入）超 / 111,4794,4281,513 / 112,4324,3514,810", "出口"), "");
        QCOMPARE(parts("區,總計,面積,戶數 / 甲,3181,12,900 / 乙,1022,77,310", "總計"), "");
    }

    void aChangedTableStillCountsEachRowOnce_data()
    {
        QTest::addColumn<int>("marking");
        QTest::addColumn<int>("mutation");
        const std::array markings{"words", "indents", "nothing"};
        const std::array mutations{"as printed",      "a row dropped", "rounded",
                                   "a total renamed", "footnotes",     "a row withheld"};
        for (size_t marking = 0; marking < markings.size(); ++marking) {
            for (size_t mutation = 0; mutation < mutations.size(); ++mutation)
                QTest::addRow("%s, %s", markings[marking], mutations[mutation]) << int(marking) << int(mutation);
        }
    }
    void aChangedTableStillCountsEachRowOnce()
    {
        QFETCH(int, marking);
        QFETCH(int, mutation);
        for (quint32 seed = 1; seed <= 40; ++seed) {
            const Printed printed(seed, Marking(marking), Mutation(mutation));
            const ReadTable file = read(printed.text);
            const double sum = sumOf(file.table, "人數");
            const bool lacksRow = Mutation(mutation) == Mutation::DropRow || Mutation(mutation) == Mutation::Withhold;
            // Where a group falls far short, its published total stands in for it.
            const bool isRight = sum == printed.sum || (lacksRow && sum == printed.published);
            QVERIFY2(isRight && !file.report.needsReview(),
                     qPrintable(QString("seed %1: %2 for %3").arg(seed).arg(qint64(sum)).arg(qint64(printed.sum))));
        }
    }

    void thousandsOfUnlabelledSubtotalsAreFound()
    {
        QRandomGenerator random(3);
        QByteArray text = "名稱,n,m\n";
        double sum = 0;
        for (int group = 0; group < 3000; ++group) {
            QByteArray rows;
            std::array<int, 2> total{};
            for (int row = 0; row < 10; ++row) {
                const std::array figures{random.bounded(100, 9999), random.bounded(50, 2999)};
                rows += QString("名%1,%2,%3\n").arg(random.generate()).arg(figures[0]).arg(figures[1]).toUtf8();
                total = {total[0] + figures[0], total[1] + figures[1]};
            }
            text += QString("名%1,%2,%3\n").arg(random.generate()).arg(total[0]).arg(total[1]).toUtf8() + rows;
            sum += total[0];
        }
        QCOMPARE(sumOf(read(text).table, "n"), sum);
    }

    void tablesOfChanceHaveNoTotals()
    {
        int questions = 0;
        constexpr quint32 tables = 400;
        for (quint32 seed = 1; seed <= tables; ++seed) {
            QRandomGenerator random(seed);
            const int columns = random.bounded(1, 4);
            const double digits = random.bounded(1, 6);
            QByteArray text = QByteArray("名稱,a,b,c").left(6 + 2 * columns) + '\n';
            for (int row = random.bounded(5, 200); row > 0; --row) {
                const double size = std::pow(10, digits * random.generateDouble());
                text += "名" + QByteArray::number(random.generate());
                for (int column = 0; column < columns; ++column)
                    text += ',' + QByteArray::number(std::llround(size * (0.5 + random.generateDouble())));
                text += '\n';
            }
            const ReadTable file = read(text);
            QVERIFY2(file.table.totals.isEmpty(), QByteArray::number(seed));
            questions += file.report.needsReview();
        }
        QVERIFY2(questions <= int(tables / 100), QByteArray::number(questions));
    }
};

QTEST_GUILESS_MAIN(TotalsTest)
#include "TotalsTest.moc"
