#include "models/steps/Steps.h"

#include <algorithm>

namespace twstats {

Stage run(const TopStep& step, const Slice& input, StepContext& context)
{
    const Column* by = context.lastSort ? input.table->find(context.lastSort->column) : nullptr;
    if (by == nullptr)
        fail({[] { return Tr::tr("A ranking needs a sort before it."); },
              [] { return Tr::tr("Sort by the column to rank by."); }});
    const auto isTie = [&](Row a, Row b) {
        if (by->isNumber())
            return by->number(a) == by->number(b);
        const auto& classes = by->dictionary().classes().ofEntry;
        return classes[by->cells()[a]] == classes[by->cells()[b]];
    };

    Rows positions;
    std::vector<double> ranks(input.table->rowCount(), noValue);
    const auto valued = size_t(std::ranges::partition_point(*input.rows, [&](Row row) { return by->hasValue(row); }) -
                               input.rows->begin());
    context.rankedBy = by->info.name;
    for (Row at = 0; at < valued; ++at) {
        const Row row = input[at];
        const bool ties = at > 0 && isTie(input[at - 1], row);
        if (qint64(at) >= step.count && !ties)
            break;
        ranks[row] = ties ? ranks[input[at - 1]] : at + 1;
        positions.push_back(at);
    }
    if (const auto missing = int(input.size() - valued); missing > 0)
        context.note(
            [missing] { return Tr::tr("%Ln row(s) with no value left out of the ranking.", nullptr, missing); });
    if (const int extra = int(positions.size()) - step.count; extra > 0)
        context.note([extra] { return Tr::tr("Kept %Ln more row(s) that tie at the cut.", nullptr, extra); });

    Table table = *input.table;
    std::erase_if(table.columns, [](const Column& column) { return column.role() == Role::Rank; });
    table.add(Column::ofNumbers({.id = "rank",
                                 .name = inBothLanguages([] { return Tr::tr("Rank"); }),
                                 .kind = Kind::Average,
                                 .role = Role::Rank},
                                ranks));
    std::rotate(table.columns.begin(), table.columns.end() - 1, table.columns.end());
    return Stage::select(Stage::reshape(input, std::move(table)).slice, std::move(positions));
}

} // namespace twstats
