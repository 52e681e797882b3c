#include "models/item/GroupProxy.h"
#include "models/item/ResultModel.h"
#include "models/item/RowProxies.h"
#include "models/item/TableModel.h"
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

/// Shows something other than its table holds, so that a proxy which does not ask it is found out.
class Shouting : public TableModel {
public:
    using TableModel::TableModel;
    QVariant data(const QModelIndex& index, int role) const override
    {
        return role == Qt::DisplayRole ? TableModel::data(index, role).toString() + '!' : TableModel::data(index, role);
    }
};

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
            QCOMPARE(depth, outcome->last.chain().size());
        }
    }

    void aSortMapsOneToOneBothWays()
    {
        ResultModel model;
        model.setOutcome(outcomeWith({SortStep{"n", true}}), Calendar::Gregorian);
        const auto& sort = dynamic_cast<const SortProxy&>(*model.sourceModel());
        const QModelIndex source = sort.mapToSource(model.mapToSource(model.index(0, 2)));
        QCOMPARE(source.row(), 3);
        QCOMPARE(source.data().toString(), "8");
        QCOMPARE(model.mapFromSource(sort.mapFromSource(source)), model.index(0, 2));
    }

    void filterAndSortAskTheirSourceForEveryCell()
    {
        const auto outcome = outcomeWith({FilterStep{"n", FilterStep::Test::Greater, {"1"}}, SortStep{"n", true},
                                          CalculateStep{"n", CalculateStep::Operation::Add, "n"}});
        const std::vector<const Stage*> stages = outcome->last.chain();
        Shouting source(stages[0]->slice);
        FilterProxy filter(*stages[1], source);
        SortProxy sort(*stages[2], filter);
        const ReshapeProxy calculated(*stages[3], sort, Calendar::Gregorian);
        QCOMPARE(filter.index(0, 2).data().toString(), "2!");
        QCOMPARE(sort.index(0, 2).data().toString(), "8!");
        QCOMPARE(calculated.index(0, 2).data().toString() + calculated.index(0, 3).data().toString(), "8!16");
        QVERIFY(!filter.mapFromSource(source.index(0, 0)).isValid());
    }

    void aRowIsTracedToItsTableThroughTheProxies()
    {
        ResultModel model;
        model.setOutcome(outcomeWith({SortStep{"n", true}, TopStep{2}}), Calendar::Gregorian);
        QCOMPARE(model.tableRow(1), 2);
        QVERIFY(!model.stepToOpen(1, {}));
        model.setOutcome(outcomeWith({GroupStep{{"county"}}, OpenStep{{"B"}}}), Calendar::Gregorian);
        QCOMPARE(model.tableRow(1), 3);
        model.setOutcome(outcomeWith({AppendStep()}), Calendar::Gregorian);
        QCOMPARE(model.tableRow(4), -1);
    }

    void aCellOpensToItsSourceRows()
    {
        const std::vector<Step> pivot{PivotStep{{"county"}, "year", {{}, "n"}}, SortStep{"2020", true}};
        ResultModel model;
        model.setOutcome(outcomeWith(pivot), Calendar::Gregorian);
        const auto opened = [&](int row, const QString& column) {
            return resultOf(text, {pivot[0], pivot[1], model.stepToOpen(row, column).value_or(OpenStep())});
        };
        QCOMPARE(opened(2, "2021"), "2021|A|4");
        QCOMPARE(opened(2, "county"), "2020|A|1 2021|A|4");
        QCOMPARE(opened(0, "2020"), "2020|A|1 2020|B|2");
    }

    void aGroupOffersItsSourceRows()
    {
        ResultModel model;
        model.setOutcome(outcomeWith({GroupStep{{"county"}, {{Aggregate::Function::Max, "n"}}}}), Calendar::Gregorian);
        QCOMPARE(dynamic_cast<const GroupProxy&>(*model.sourceModel()).sourceRows(1), Rows({1, 3}));
        QCOMPARE(model.index(1, model.linkColumn()).data().toString(), "2 rows ›");
    }
};

QTEST_GUILESS_MAIN(ModelsTest)
#include "ModelsTest.moc"
