#include "models/engine/Stage.h"

#include <algorithm>

namespace twstats {

Stage Stage::select(const Slice& input, Rows positions)
{
    auto shared = std::make_shared<const Rows>(std::move(positions));
    if (input.size() == input.table->rowCount() && std::ranges::is_sorted(*input.rows))
        return {{input.table, shared}, shared};
    Rows rows(shared->size());
    std::ranges::transform(*shared, rows.begin(), [&](Row position) { return input[position]; });
    return {{input.table, std::make_shared<const Rows>(std::move(rows))}, shared};
}

Stage Stage::reshape(const Slice& input, Table table)
{
    return {{std::make_shared<const Table>(std::move(table)), input.rows}};
}

Rows Stage::sourcePositions(const Rows& here, const QString& column) const
{
    Rows before;
    if (!groupOf) {
        for (const Row position : here)
            before.push_back(positions ? (*positions)[position] : position);
        std::erase(before, noRow);
        std::ranges::sort(before);
        before.erase(std::ranges::unique(before).begin(), before.end());
        return before;
    }
    std::vector<uint8_t> isWanted(slice.size());
    for (const Row position : here)
        isWanted[position] = 1;
    // A margin stands for all the groups above it.
    for (const Total& total : slice.table->totals.all()) {
        for (size_t at = 0; total.row < isWanted.size() && isWanted[total.row] != 0 && at < total.parts->size(); ++at)
            isWanted[(*total.parts)[at]] = 1;
    }
    const Column* found = columnOf && !column.isEmpty() ? slice.table->find(column) : nullptr;
    const auto index = Row(found != nullptr ? found - slice.table->columns.data() : 0);
    const bool isOneColumn = found != nullptr && std::ranges::find(*columnOf, index) != columnOf->end();
    for (Row at = 0; at < groupOf->size(); ++at) {
        if ((*groupOf)[at] != noRow && isWanted[(*groupOf)[at]] != 0 && (!isOneColumn || (*columnOf)[at] == index))
            before.push_back(at);
    }
    return before;
}

} // namespace twstats
