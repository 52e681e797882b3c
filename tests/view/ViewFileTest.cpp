#include "models/view/ViewFile.h"
#include "tests/support/Support.h"

#include <QJsonArray>

using namespace twstats;
using namespace twstats::test;

namespace {

using Test = FilterStep::Test;
using Function = Aggregate::Function;
using Operation = TimeStep::Operation;

View viewWithEverything()
{
    const Source other = Source::at("students");
    return {.source = SourceFile{"/data/in.csv",
                                 {.encoding = "Big5",
                                  .separator = ";",
                                  .sheet = 2,
                                  .skipRows = 0,
                                  .headingRows = 1,
                                  .decimalMark = DecimalMark::Comma,
                                  .dayOrder = DayOrder::DayFirst,
                                  .types = {{"a", ColumnType::Text}},
                                  .dashIsZero = {"n"},
                                  .totals = {{"總計", false}}},
                                 {"T", "A", "L"}},
            .origin = "trend",
            .search = "台",
            .frequency = Frequency::Quarter,
            .showTotals = true,
            .kinds = {{"n", Kind::Stock}},
            .steps = {FilterStep{"a", Test::Between, {"", "5"}}, GroupStep{{"a"}, {{Function::Ratio, "w", "n"}}},
                      SortStep{"n", true}, TopStep{3}, PivotStep{{"a"}, "year", {Function::Mean, "n"}, false},
                      UnpivotStep{{"x"}}, TimeStep{Operation::Index, {"n"}, 3, "2020"},
                      YearsStep{YearsStep::Method::Last}, CompareStep{{"a"}, "n", "103", "112"},
                      CalculateStep{"n", CalculateStep::Operation::Divide, {}, 2.5, "half"}, SplitStep{"a", "-"},
                      AppendStep{Source::at("https://example.org/a.csv")}, JoinStep{other, {"a"}, {"b"}},
                      OpenStep{{"甲"}, "2020"}},
            .columns = {"a"},
            .hidden = {"n"},
            .calendar = Calendar::Roc,
            .chart = {ChartKind::Percent, {"", "n"}, "a", {"Title", "Subtitle", "Note"}}};
}

} // namespace

class ViewFileTest : public QObject {
    Q_OBJECT
private slots:
    void aVersion1FileOpensWhole()
    {
        View expected = viewWithEverything();
        expected.source.files.front().location = SOURCE_DIR "/tests/fixtures/data/in.csv";
        QVERIFY(readViewFile(SOURCE_DIR "/tests/fixtures/version1.twview") == expected);
    }

    void aSavedViewMovesWithItsData()
    {
        const Sandbox sandbox;
        View view = viewWithEverything();
        view.source.files.front().location = sandbox.write("old/data/in.csv", "a\n1\n");
        writeViewFile(view, sandbox.folder.filePath("old/v.twview"));
        QVERIFY(QDir(sandbox.folder.path()).rename("old", "new"));
        view.source.files.front().location = sandbox.folder.filePath("new/data/in.csv");
        QVERIFY(readViewFile(sandbox.folder.filePath("new/v.twview")) == view);
    }

    void aNewerOrMisspeltViewIsRefusedAndLeftAlone()
    {
        const Sandbox sandbox;
        const QString newer = sandbox.write("newer.twview", R"({"twview": 2})");
        QVERIFY(failureOf([&] { readViewFile(newer); }).contains("newer version"));
        QVERIFY(failureOf([&] { writeViewFile({}, newer); }).contains("newer version"));
        QCOMPARE(readResource(newer), R"({"twview": 2})");
        const QString misspelt =
            sandbox.write("typo.twview", R"({"twview": 1, "steps": [{"sort": {"column": "a", "decending": true}}]})");
        QVERIFY(failureOf([&] { readViewFile(misspelt); }).contains("decending"));
    }

    void severalFilesAreStoredEachWithItsOwnSettings()
    {
        View view{Source::of({"/data/a.csv", "https://example.org/b.csv"})};
        view.source.files.back().options.encoding = "Big5";
        view.steps = {FilterStep{"a", Test::Is, {"x"}, true}, GroupStep{{"year"}, {}, {"school"}},
                      JoinStep{Source::of({"/data/c.csv", "/data/d.csv"}), {"a"}, {"a"}}};
        QVERIFY(viewFromJson(toJson(view)) == view);
        QCOMPARE(toJson(view)["source"].toObject()["files"].toArray()[1].toObject()["import"].toObject()["encoding"],
                 "Big5");
    }

    void everyKindOfStepHasANameOfItsOwnAndComesBack()
    {
        const View view{.source = {}, .steps = newSteps()};
        QVERIFY(viewFromJson(toJson(view)) == view);
    }
};

QTEST_GUILESS_MAIN(ViewFileTest)
#include "ViewFileTest.moc"
