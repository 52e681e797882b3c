#include "models/engine/Question.h"
#include "models/session/Caption.h"
#include "models/sources/FileNames.h"
#include "models/view/PanelFilters.h"
#include "models/write/Provenance.h"
#include "tests/support/Support.h"

using namespace twstats;
using namespace twstats::test;

namespace {

using Test = FilterStep::Test;
using Function = Aggregate::Function;

QString cellsOf(const AnswerPtr& answer)
{
    return answer->outcome.error ? answer->outcome.error->text() : flat(answer->outcome.result());
}

} // namespace

class SeveralFilesTest : public QObject {
    Q_OBJECT
private slots:
    void filesGetAColumnForThePeriodInTheirNamesOrElseForTheFile()
    {
        Sandbox sandbox;
        const auto opened = [&](const QString& first, const QString& second) {
            return cellsOf(
                sandbox.ask(Source::of({sandbox.write(first, "a,n\nx,1\n"), sandbox.write(second, "N,A\n2,y\n")})));
        };
        QCOMPARE(opened("births_112.csv", "births_113.csv"), "2023|x|1 2024|y|2");
        QCOMPARE(opened("north.csv", "south.csv"), "x|1|north.csv y|2|south.csv");
        QCOMPARE(opened("p/data.csv", "q/data.csv"), "x|1|p/data.csv y|2|q/data.csv");
    }

    void aNameGivesAPeriodOnlyIfAllDo()
    {
        const auto codes = [](const QStringList& names) {
            QStringList found;
            for (const Period& period : periodsInNames(Source::of(names).files))
                found << period.code();
            return found.join(' ');
        };
        QCOMPARE(codes({"/d/opendata11401M030.csv", "/d/opendata11402M030.csv"}), "2025M01 2025M02");
        QCOMPARE(codes({"/d/表3_2024_01.xlsx", "/d/表3_2024_12.xlsx"}), "2024M01 2024M12");
        QCOMPARE(codes({"/d/112年第4季.csv", "/d/113年第1季.csv"}), "2023Q4 2024Q1");
        QCOMPARE(codes({"/d/112/a.csv", "/d/113/a.csv"}), "2023 2024");
        QCOMPARE(codes({"/d/table33.csv", "/d/table34.csv"}), "");
        QCOMPARE(codes({"/d/112.csv", "/d/latest.csv"}), "");
    }

    void aFolderOpensAsItsTablesAndNoticesNewOnes()
    {
        Sandbox sandbox;
        sandbox.write("in/part10.csv", "a,n\nz,4\n");
        sandbox.write("in/part2.csv", "a,n\ny,2\n");
        sandbox.write("in/manifest.csv", "name,about\npart2.csv,text\n");
        const QString folder = sandbox.folder.filePath("in");
        const AnswerPtr first = sandbox.ask(folder);
        QCOMPARE(cellsOf(first), "y|2|part2.csv z|4|part10.csv");
        QVERIFY(noticesOf(*first).join(' ').contains("manifest.csv"));
        sandbox.write("in/part1.csv", "a,n\nx,1\n");
        sandbox.library.dropChangedFiles();
        QCOMPARE(sandbox.ask(folder)->outcome.result().size(), 3);
    }

    void aFileOfAnotherLayoutIsRefusedByName()
    {
        Sandbox sandbox;
        const Source source =
            Source::of({sandbox.write("a.csv", "a,n\nx,1\ny,2\n"), sandbox.write("odd.csv", "b,m\ny,2\n")});
        QVERIFY(failureOf([&] { sandbox.ask(source); }).contains("odd.csv: Its headings differ"));
    }

    void twoReleasesOfOneSeriesCountOnce()
    {
        Sandbox sandbox;
        const QString old = sandbox.write("old.csv", "year,n\n2018,9\n2019,1\n2020,2\n2021,4\n2022,7\n");
        const QString revised = sandbox.write("new.csv", "year,n\n2019,1\n2020,2\n2021,4\n2022,8\n2023,16\n");
        const AnswerPtr answer = sandbox.ask(Source::of({old, revised}));
        QCOMPARE(flat(answer->outcome.result(), {"n"}), "9 1 2 4 8 16");
        QVERIFY(noticesOf(*answer).contains("4 rows of old.csv left out, because new.csv has them too."));
        const QString elsewhere = sandbox.write("other.csv", "year,n\n2019,3\n2020,5\n2021,4\n2022,6\n");
        QCOMPARE(sandbox.ask(Source::of({old, elsewhere}))->outcome.result().size(), 9);
    }

    void periodsStayPeriodsThoughOneFileDoesNotSaySo()
    {
        const Outcome outcome =
            outcomeOf("期間,n\n2020,1\n2021,2\n", {.source = {}, .steps = {AppendStep()}}, "期間,n\n111年,4\n不詳,8\n");
        QCOMPARE(outcome.last.table().get("期間").type(), ColumnType::Period);
        QCOMPARE(resultOf("年度,n\n2020,1\n", {AppendStep(), SortStep{"年度", true}}, "year,n\n2021,4\n"),
                 "2021|4 2020|1");
    }

    void eachFileHasItsOwnSettingsReportAndHash()
    {
        Sandbox sandbox;
        const QString unclear = sandbox.write("unclear.csv", "date,n\n01/02/2024,1\n03/04/2024,2\n");
        View view{Source::of({sandbox.write("clear.csv", "date,n\n2024-01-05,4\n"), unclear})};
        view.steps = {JoinStep{Source::at(sandbox.write("joined.csv", "n,m\n4,7\n")), {"n"}, {"n"}}};
        const AnswerPtr first = answer(view, sandbox.library, Detail::Window, sandbox.progress);
        QVERIFY(noticesOf(*first).join(' ').contains("unclear.csv: "));
        QCOMPARE(std::ranges::count(provenanceOf(*first), "SHA-256", &std::pair<QString, QString>::first), 3);

        view.source.files.back().options.dayOrder = DayOrder::DayFirst;
        const AnswerPtr settled = answer(view, sandbox.library, Detail::Window, sandbox.progress);
        QVERIFY(fileProblemsOf(*settled).isEmpty());
        QCOMPARE(settled->outcome.last.table().get("date").period(1).code(), "2024-02-01");
    }

    void aDoubtStopsTheFiguresThatDependOnItButNotTheRows()
    {
        Sandbox sandbox;
        const QString path = sandbox.write("in.csv", "date,n\n01/02/2024,1\n03/04/2024,2\n");
        const AnswerPtr plain = sandbox.ask(path);
        QVERIFY(!plain->outcome.error && plain->question() && !plain->chart.hasValues());
        const AnswerPtr grouped = sandbox.ask(path, {}, {GroupStep{{"date"}, {{Function::Sum, "n"}}}});
        QVERIFY(grouped->outcome.error && grouped->question());
        QCOMPARE(grouped->outcome.result().size(), 2);
    }

    void aPanelsFilterAndASearchCoverAppendedFiles()
    {
        Sandbox sandbox;
        const AppendStep more{Source::at(sandbox.write("more.csv", "c,n\nA,4\nB,8\n"))};
        const GroupStep sums{{"c"}, {{Function::Sum, "n"}}};
        for (const std::vector<Step>& steps : {std::vector<Step>{more, sums}, {sums, more, sums}}) {
            View view{.source = Source::at(sandbox.write("in.csv", "c,n\nA,1\nB,2\n")), .steps = steps};
            const auto result = [&](const View& asked) {
                return answer(asked, sandbox.library, Detail::Window, sandbox.progress);
            };
            View searched = view;
            searched.search = "b";
            QCOMPARE(cellsOf(result(searched)), "B|10");
            setPanelFilter(view, result(view)->outcome, {"c", Test::Is, {"A"}});
            QCOMPARE(cellsOf(result(view)), "A|5");
            QCOMPARE(tickedValues(view, "c"), QStringList{"A"});
        }
    }

    void theCommandLineTakesSeveralFilesAndFiltersThemAll()
    {
        const Sandbox sandbox;
        sandbox.write("112.csv", "c,n\nA,1\nB,2\n");
        sandbox.write("113.csv", "c,n\nA,4\nB,8\n");
        sandbox.write(
            "v.twview",
            R"({"twview": 1, "source": {"file": "112.csv"}, "steps": [{"append": {"source": {"file": "113.csv"}}}]})");
        const auto run = [&](const QStringList& source) {
            return runProgram(QStringList{"export", "--where", "c=B", "-o", "-"} + source, sandbox.folder.path(), {})
                .out;
        };
        QCOMPARE(run({"112.csv", "113.csv"}), "Period,c,n\n2023,B,2\n2024,B,8\n");
        QCOMPARE(run({"v.twview"}), "c,n\nB,2\nB,8\n");
    }
};

QTEST_GUILESS_MAIN(SeveralFilesTest)
#include "SeveralFilesTest.moc"
