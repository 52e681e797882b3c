#include "models/item/ResultModel.h"
#include "models/item/StepProxy.h"
#include "tests/support/Support.h"
#include <QAbstractItemModelTester>

using namespace twstats;
using namespace twstats::test;

namespace {

constexpr auto text = "year,county,n\n2020,A,1\n2020,B,2\n2021,A,4\n2021,B,8\n";

std::shared_ptr<const Outcome> outcomeWith(const std::vector<Step>& steps, const QStringList& hidden = {})
{
    auto outcome =
        std::make_shared<Outcome>(outcomeOf(text, {.source = {}, .steps = steps, .hidden = hidden}, "county,m\nA,3\n"));
    outcome->countRowsBehind();
    return outcome;
}

} // namespace

class ModelsTest : public QObject {
    Q_OBJECT
private slots:
    void everyModelOfEveryChainIsSound()
    {
        ResultModel model;
        const QAbstractItemModelTester tester(&model);
        const GroupStep group{{"county"}, {{{}, "n"}}};
        const std::vector<std::vector<Step>> chains{
            {},
            {FilterStep{"n", FilterStep::Test::Greater, {"1"}}, group, SortStep{"n", true}, TopStep{1}},
            {PivotStep{{"county"}, "year", {{}, "n"}}, UnpivotStep()},
            {TimeStep{{}, {"n"}}, AppendStep()},
            {JoinStep{{}, {"county"}, {"county"}}},
            {CompareStep{{"county"}, "n"}, OpenStep{{"A"}}},
            {SortStep{"gone"}}};
        for (const std::vector<Step>& steps : chains) {
            const auto outcome = outcomeWith(steps, {"year"});
            model.setOutcome(outcome, Calendar::Gregorian);
            size_t depth = 0;
            for (QAbstractItemModel* link = model.sourceModel(); link != nullptr; ++depth) {
                const QAbstractItemModelTester linkTester(link);
                const auto* proxy = qobject_cast<QAbstractProxyModel*>(link);
                link = proxy != nullptr ? proxy->sourceModel() : nullptr;
            }
            QCOMPARE(depth, outcome->stages.size());
        }
    }

    void aSortMapsOneToOneBothWays()
    {
        ResultModel model;
        model.setOutcome(outcomeWith({SortStep{"n", true}}), Calendar::Gregorian);
        const auto& sort = static_cast<const StepProxy&>(*model.sourceModel());
        const QModelIndex source = sort.mapToSource(model.mapToSource(model.index(0, 2)));
        QCOMPARE(source.row(), 3);
        QCOMPARE(source.data().toString(), "8");
        QCOMPARE(model.mapFromSource(sort.mapFromSource(source)), model.index(0, 2));
    }

    void aGroupOffersItsSourceRows()
    {
        ResultModel model;
        model.setOutcome(outcomeWith({GroupStep{{"county"}, {{{}, "n"}}}}), Calendar::Gregorian);
        QCOMPARE(static_cast<const StepProxy&>(*model.sourceModel()).sourceRows(1), Rows({1, 3}));
        QCOMPARE(model.index(1, model.linkColumn()).data().toString(), "2 rows ›");
    }
};

QTEST_GUILESS_MAIN(ModelsTest)
#include "ModelsTest.moc"
