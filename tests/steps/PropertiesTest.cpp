#include "models/view/ViewFile.h"
#include "tests/support/Support.h"

#include <QJsonDocument>
#include <QRandomGenerator>

using namespace twstats;
using namespace twstats::test;

namespace {

using Test = FilterStep::Test;
using Function = Aggregate::Function;

/// Quarters of three years for some places and sexes, with a few rows and values missing.
QByteArray randomRows(QRandomGenerator& random, int firstYear)
{
    QByteArray text;
    for (int quarter = 0; quarter < 12; ++quarter) {
        for (const char* labels : {"北,男", "北,女", "南,男", "南,女"}) {
            if (quarter > 0 && random.bounded(8) == 0)
                continue;
            const QString births = random.bounded(10) == 0 ? "-" : QString::number(random.bounded(1, 50));
            text += QString("%1Q%2,%3,%4,%5\n")
                        .arg(firstYear + quarter / 4)
                        .arg(quarter % 4 + 1)
                        .arg(labels, births)
                        .arg(random.bounded(100, 900))
                        .toUtf8();
        }
    }
    return text;
}

constexpr auto heading = "period,place,sex,births,people\n";

Step randomStep(QRandomGenerator& random)
{
    const auto any = [&](const QStringList& list) { return list[random.bounded(int(list.size()))]; };
    const QString figure = any({"births", "people"});
    const std::vector<Step> steps{
        FilterStep{"period", Test::AtLeast, {any({"2020Q3", "2021", "2022Q2"})}},
        FilterStep{"period", Test::Is, {any({"2021", "2022Q1", latestPeriod})}},
        FilterStep{"place", Test::Is, {any({"北", "南"})}},
        FilterStep{figure, Test::Greater, {any({"10", "300"})}},
        SortStep{any({"period", "place", figure}), random.bounded(2) == 0},
        TopStep{random.bounded(1, 9)},
        GroupStep{{"period", any({"place", "sex"})},
                  {{Function::Sum, "births"}, {Function::Sum, "people"}, {Function::Share, figure}}},
        GroupStep{{any({"period", "place"})}, {{Function::Sum, figure}, {Function::Share, figure}}},
        PivotStep{{"place"}, "period", {Function::Sum, figure}},
        UnpivotStep(),
        TimeStep{TimeStep::Operation(random.bounded(4)), random.bounded(2) == 0 ? QStringList{figure} : QStringList(),
                 3},
        YearsStep(),
        CompareStep{{any({"place", "sex"})}, figure},
        CalculateStep{"births", CalculateStep::Operation::PercentOf, "people"},
        AppendStep(),
        JoinStep{{}, {"period", "place", "sex"}, {"period", "place", "sex"}}};
    return steps[random.bounded(quint32(steps.size()))];
}

/// A chain in which every step can be taken.
View randomView(QRandomGenerator& random, const QByteArray& text, const QByteArray& other)
{
    View view{.source = {}, .kinds = {{"births", Kind::Flow}, {"people", Kind::Stock}}};
    for (int tries = random.bounded(2, 9); tries > 0; --tries) {
        view.steps.push_back(randomStep(random));
        if (outcomeOf(text, view, other).error)
            view.steps.pop_back();
    }
    return view;
}

QString stepsOf(const View& view)
{
    return QJsonDocument(toJson(view)).toJson(QJsonDocument::Compact) + '\n';
}

} // namespace

class PropertiesTest : public QObject {
    Q_OBJECT
private slots:
    void aLaterStepNeverChangesAnEarlierResult()
    {
        QRandomGenerator random(11);
        size_t compared = 0;
        for (int round = 0; round < 250; ++round) {
            const QByteArray text = heading + randomRows(random, 2020);
            const QByteArray other = heading + randomRows(random, 2023);
            View view = randomView(random, text, other);
            const Outcome whole = outcomeOf(text, view, other);
            for (; !view.steps.empty(); ++compared) {
                view.steps.pop_back();
                const Outcome shorter = outcomeOf(text, view, other);
                const Stage& earlier = whole.inputOf(view.steps.size());
                QCOMPARE(stepsOf(view) + flat(earlier.slice), stepsOf(view) + flat(shorter.result()));
            }
        }
        QVERIFY(compared > 600);
    }

    void aStepThatAddsAColumnLeavesTheOthersAsTheyWere()
    {
        QRandomGenerator random(12);
        int compared = 0;
        for (int round = 0; round < 250; ++round) {
            const QByteArray text = heading + randomRows(random, 2020);
            const QByteArray other = heading + randomRows(random, 2023);
            View view = randomView(random, text, other);
            const Outcome before = outcomeOf(text, view, other);
            const auto figure = std::ranges::find_if(before.last.table().columns, &Column::isFigure);
            if (figure == before.last.table().columns.end())
                continue;
            view.steps.emplace_back(TimeStep{TimeStep::Operation(random.bounded(3)), {figure->info.id}, 2});
            if (const Outcome after = outcomeOf(text, view, other); !after.error) {
                QCOMPARE(stepsOf(view) + flat(after.result(), headings(before.last.table()).split('|')),
                         stepsOf(view) + flat(before.result()));
                ++compared;
            }
        }
        QVERIFY(compared > 100);
    }

    void aFilterOnThePeriodGivesTheSameChangesBeforeALagAsAfterIt()
    {
        QRandomGenerator random(13);
        for (int round = 0; round < 100; ++round) {
            const QByteArray text = heading + randomRows(random, 2020);
            const Step filter =
                FilterStep{"period", Test(random.bounded(6)), {QString("2021Q%1").arg(random.bounded(1, 5))}};
            const Step group =
                GroupStep{{"period", "place"}, {{round % 2 == 0 ? Function::Sum : Function::Share, "births"}}};
            const Step lag = TimeStep{TimeStep::Operation(random.bounded(3)), {}, 2};
            QCOMPARE(resultOf(text, {filter, group, lag}), resultOf(text, {group, lag, filter}));
        }
    }

    void appendingEqualsReadingTheFilesTogether()
    {
        QRandomGenerator random(14);
        Sandbox sandbox;
        for (int round = 0; round < 120; ++round) {
            const QByteArray first = randomRows(random, 2020);
            const QByteArray second = randomRows(random, round % 2 == 0 ? 2023 : 2021);
            const auto file = [&](const char* name, const QByteArray& rows) {
                return sandbox.write(QString("%1/%2.csv").arg(round).arg(name), heading + rows);
            };
            const QString a = file("a", first);
            const QString b = file("b", second);
            View view = randomView(random, heading + first + second, {});
            view.search = round % 5 == 0 ? "女" : "";
            const auto result = [&](const Source& source, const QStringList& columns = {}) {
                view.source = source;
                const AnswerPtr found = answer(view, sandbox.library, Detail::Table, sandbox.progress);
                return std::pair(headings(found->outcome.last.table()).split('|'),
                                 flat(found->outcome.result(), columns));
            };
            const auto [columns, asOneFile] = result(Source::at(file("whole", first + second)));
            // Where the files share periods, only the column for the file can tell their rows apart.
            if (round % 2 == 0)
                QCOMPARE(result(Source::of({a, b}), columns).second, asOneFile);
            view.steps.insert(view.steps.begin(), AppendStep{Source::at(b)});
            QCOMPARE(result(Source::at(a)).second, asOneFile);
        }
    }
};

QTEST_GUILESS_MAIN(PropertiesTest)
#include "PropertiesTest.moc"
