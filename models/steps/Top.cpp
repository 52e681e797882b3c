#include "models/steps/Top.h"

#include "models/engine/Question.h"
#include "models/engine/Rules.h"
#include "models/engine/StepContext.h"

#include <algorithm>

namespace twstats {
namespace {

bool isTie(const Column& by, Row a, Row b)
{
    if (by.isNumber())
        return by.number(a) == by.number(b);
    const auto& classes = by.dictionary().classes().ofEntry;
    return classes[by.cells()[a]] == classes[by.cells()[b]];
}

/// `ranks` are those of the first rows of `input`.
Table withRanks(const Stage& input, const std::vector<double>& ranks)
{
    Table table = input.table();
    Rows placeOfRow(table.rowCount(), noRow);
    for (Row at = 0; at < ranks.size(); ++at)
        placeOfRow[input.slice[at]] = at;
    const ColumnInfo info{.id = "rank",
                          .name = inBothLanguages([] { return Tr::tr("Rank"); }),
                          .kind = Kind::Average,
                          .role = Role::Rank};
    std::erase_if(table.columns, [](const Column& column) { return column.role() == Role::Rank; });
    table.add(Column::ofNumbers(info, ranks).gathered(placeOfRow));
    std::rotate(table.columns.begin(), table.columns.end() - 1, table.columns.end());
    return table;
}

} // namespace

QString TopStep::describe(const Table& /*input*/) const
{
    return Tr::tr("Top %L1").arg(count);
}

Stage TopStep::run(const Stage& input, const StepContext& context) const
{
    const Column* by = input.facts.order ? input.table().find(input.facts.order->column) : nullptr;
    if (by == nullptr)
        fail({[] { return Tr::tr("A ranking needs a sort before it."); },
              [] { return Tr::tr("Sort by the column to rank by."); }});
    requireSettled(*by);
    const Stage ranked = context.showsTotals ? input : dropRepeatedTotals(input, {by});
    const Rows& rows = ranked.rows();
    const auto valued =
        size_t(std::ranges::partition_point(rows, [&](Row row) { return by->hasValue(row); }) - rows.begin());
    std::vector<double> ranks;
    for (size_t at = 0; at < valued; ++at) {
        const bool ties = at > 0 && isTie(*by, rows[at - 1], rows[at]);
        if (qint64(at) >= count && !ties)
            break;
        ranks.push_back(ties ? ranks.back() : double(at + 1));
    }

    Stage stage = ranked.withColumns(withRanks(ranked, ranks)).filtered(firstRows(ranks.size()));
    stage.facts.rankedBy = by->info.name;
    if (const auto missing = int(rows.size() - valued); missing > 0)
        stage.note([missing] { return Tr::tr("%Ln row(s) with no value left out of the ranking.", nullptr, missing); });
    if (const int extra = int(ranks.size()) - count; extra > 0)
        stage.note([extra] { return Tr::tr("Kept %Ln more row(s) that tie at the cut.", nullptr, extra); });
    return stage;
}

} // namespace twstats
