#include "models/engine/Stage.h"

#include <algorithm>

namespace twstats {
namespace {

std::shared_ptr<const Rows> shared(Rows rows)
{
    return std::make_shared<const Rows>(std::move(rows));
}

Stage stageAfter(const Stage& input, Stage::Type type, Slice slice, std::shared_ptr<const Rows> positions = {})
{
    return {.slice = std::move(slice),
            .type = type,
            .before = std::make_shared<const Stage>(input),
            .positions = std::move(positions),
            .facts = input.facts,
            .notices = input.notices};
}

} // namespace

Stage Stage::filtered(Rows kept) const
{
    const auto picked = shared(std::move(kept));
    return stageAfter(*this, Type::Filter, slice.selected(picked), picked);
}

Stage Stage::sorted(Rows order) const
{
    Stage stage = filtered(std::move(order));
    stage.type = Type::Sort;
    return stage;
}

Stage Stage::withColumns(Table other) const
{
    return stageAfter(*this, Type::Reshape, {std::make_shared<const Table>(std::move(other)), slice.rows});
}

Stage Stage::withRows(Table other, Rows positionsBefore) const
{
    Stage stage = stageAfter(*this, Type::Reshape, Slice::whole(std::move(other)), shared(std::move(positionsBefore)));
    stage.facts.order.reset();
    return stage;
}

Stage Stage::grouped(Table groups, Rows groupOfPosition, QStringList keyIds) const
{
    Stage stage = stageAfter(*this, Type::Group, Slice::whole(std::move(groups)));
    stage.groupOf = shared(std::move(groupOfPosition));
    stage.keys = std::move(keyIds);
    stage.facts.order.reset();
    stage.facts.made.clear();
    return stage;
}

const Stage* Stage::lastGrouping() const
{
    const Stage* stage = this;
    while (stage != nullptr && stage->type != Type::Group)
        stage = stage->before.get();
    return stage;
}

const Stage* Stage::firstGrouping() const
{
    const Stage* first = nullptr;
    for (const Stage* stage = lastGrouping(); stage != nullptr; stage = stage->before->lastGrouping())
        first = stage;
    return first;
}

std::vector<const Stage*> Stage::chain() const
{
    std::vector<const Stage*> stages;
    for (const Stage* stage = this; stage != nullptr; stage = stage->before.get())
        stages.push_back(stage);
    std::ranges::reverse(stages);
    return stages;
}

QStringList Stage::labelsOf(Row position) const
{
    QStringList labels;
    for (const QString& key : keys)
        labels << toQString(table().get(key).plain(slice[position], Language::Chinese));
    return labels;
}

Rows Stage::sourcePositions(const Rows& here, const QString& column) const
{
    Rows behind;
    if (!groupOf) {
        for (const Row position : here)
            behind.push_back(positions ? (*positions)[position] : position);
        std::erase(behind, noRow);
        std::ranges::sort(behind);
        behind.erase(std::ranges::unique(behind).begin(), behind.end());
        return behind;
    }
    std::vector<uint8_t> isWanted(slice.size());
    for (const Row position : here)
        isWanted[position] = 1;
    // A margin stands for all the groups above it.
    for (const Total& total : slice.table->totals.all()) {
        if (total.row >= isWanted.size() || isWanted[total.row] == 0)
            continue;
        for (const Row part : *total.parts)
            isWanted[part] = 1;
    }
    const Column* found = columnOf && !column.isEmpty() ? slice.table->find(column) : nullptr;
    const auto index = Row(found != nullptr ? table().indexOf(*found) : 0);
    const bool isOneColumn = found != nullptr && std::ranges::find(*columnOf, index) != columnOf->end();
    for (Row at = 0; at < groupOf->size(); ++at) {
        if ((*groupOf)[at] != noRow && isWanted[(*groupOf)[at]] != 0 && (!isOneColumn || (*columnOf)[at] == index))
            behind.push_back(at);
    }
    return behind;
}

} // namespace twstats
