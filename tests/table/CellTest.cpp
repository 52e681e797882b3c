#include "models/geo/Regions.h"
#include "tests/support/Support.h"

using namespace twstats;
using namespace twstats::test;

class CellTest : public QObject {
    Q_OBJECT
private slots:
    void shortDecimalsSpellBackExactly()
    {
        for (const std::string text : {"0", "7", "-12", "3.80", "0.05", "-0.5", "134217727", "1,000", "-12,345,678"})
            QCOMPARE(decimal::spelling(decimal::from(text)), text);
        for (const char* text : {"007", "1.", ".5", "+5", "-0", "1e3", "134217728", "1.2.3", "-", "", "0,123", "1,23",
                                 "1234,567", "1,234567", "1,234.567", "1.2,345", "0.1234567"})
            QCOMPARE(decimal::from(text), emptyCell);
    }

    void numbersAreReadAsPeopleWriteThem()
    {
        const std::vector<std::pair<const char*, double>> cases{
            {"3,816", 3816},    {"１，２００", 1200}, {"10.00%", 10},          {"p   37.75", 37.75},
            {"5.1Ⓟ", 5.1},      {"–0.20", -0.2},      {"1.60E+05", 160000},    {"8,589,934,592", 8589934592},
            {"(1,200)", -1200}, {"(300)", -300},      {"1\u00A0234.5", 1234.5}};
        for (const auto& [text, value] : cases)
            QCOMPARE(parseNumber(text).value, value);
        QCOMPARE(parseNumber("1.234,5", DecimalMark::Comma).value, 1234.5);
    }

    void marksAndBoundsAreNotValues()
    {
        for (const char* text : {"", "--", "…", "---", "n/a"})
            QCOMPARE(parseNumber(text).reading, Reading::Mark);
        for (const char* text : {"ND<0.08", "<5", "ND"})
            QCOMPARE(parseNumber(text).reading, Reading::Bound);
        for (const char* text : {"1,23", "12,3456", "F16", "1R02", "inf", "1e999", "#DIV/0!"})
            QCOMPARE(parseNumber(text).reading, Reading::Misfit);
    }

    void numbersAreWrittenWithoutNoiseOrExponent()
    {
        QCOMPARE(plainNumber(0.1 + 0.2), "0.3");
        QCOMPARE(plainNumber(1e-7), "0.0000001");
        QCOMPARE(plainNumber(9007199254740991), "9007199254740991");
    }

    void everyPeriodFormIsRead()
    {
        const std::vector<std::pair<const char*, const char*>> cases{
            {"57年", "1968"},
            {"100年 1月", "2011M01"},
            {"111年平均", "2022"},
            {"６７年平均 Ave., 1978", "1978"},
            {"105Y12M", "2016M12"},
            {"7707", "1988M07"},
            {"11302", "2024M02"},
            {"198201", "1982M01"},
            {"1130229", "2024-02-29"},
            {"112/01/31", "2023-01-31"},
            {"民國112年", "2023"},
            {"93學年度", "93"},
            {"1981M01", "1981M01"},
            {"1961Q1", "1961Q1"},
            {"1978July-Dec.", "1978H2"},
            {"107年<br>(1月至5月)", "2018M01-M05"},
            {"202605Ⓟ", "2026M05"},
            {"112年第二季", "2023Q2"},
            {"31 Jan 2024", "2024-01-31"},
            {"2024/1/5 下午 02:30:00", "2024-01-05 14:30:00"},
            {"2024-01-31T08:05:00+08:00", "2024-01-31 08:05:00"},
            {"九十八年", "2009"},
            {"民國一百零五年十二月", "2016M12"},
            {"一〇五年", "2016"},
            {"53年1964", "1964"},
            {"1964(53年)", "1964"},
            {"113年\n截至6月止", "2024H1"},
            {"Jan-24", "2024M01"},
            {"2024-02-29 24:00", "2024-03-01 00:00:00"},
            {"53年1970", ""},
            {"1120229", ""},
            {"5年", ""},
            {"20-24", ""},
            {"2009M13", ""}};
        for (const auto& [text, code] : cases) {
            QCOMPARE(parsePeriod(text).period.code(), code);
            QCOMPARE(parsePeriod(code).period.key(), parsePeriod(text).period.key());
        }
    }

    void periodsAreShownInBothLanguagesAndCalendars()
    {
        setLanguage(Language::English);
        const Period august = Period::ofMonths(2009, 8, 1);
        QCOMPARE(august.text(), "Aug 2009");
        const LanguageScope chinese(Language::Chinese);
        QCOMPARE(august.text(), "2009 年 8 月");
        QCOMPARE(august.text(Calendar::Roc), "民國 98 年 8 月");
    }

    void countiesAreFoundHoweverTheyAreSpelt()
    {
        for (const char* text :
             {"台北市", "臺北", "30 臺北市", "TAIPEI CITY", "Taipei", "臺北市大安區", "106年/ 臺北市"})
            QCOMPARE(findCounty(text)->name.english, "Taipei City");
        QCOMPARE(findCounty("臺北縣")->name.english, "New Taipei City");
        QCOMPARE(findCounty("新竹"), nullptr);
    }
};

QTEST_GUILESS_MAIN(CellTest)
#include "CellTest.moc"
