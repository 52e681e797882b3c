#include "models/chart/Measures.h"

#include "models/engine/Kinds.h"
#include "models/table/Mask.h"

#include <algorithm>

namespace twstats {

QStringList defaultColumns(const Outcome& outcome)
{
    const Table& table = *outcome.result().table;
    if (const Column* sorted = outcome.sortedColumn(); isFigure(sorted))
        return {sorted->info.id};
    if (const auto across = periodHeadedColumns(table); across.size() > 1)
        return {across.back()->info.id};
    constexpr qsizetype mostMade = 10;
    QStringList made = outcome.facts().made.mid(0, mostMade);
    made.removeIf([&](const QString& id) { return !isFigure(table.find(id)); });

    if (!made.isEmpty()) {
        const ColumnInfo& first = table.get(made.front()).info;
        made.removeIf([&](const QString& id) { return !canShareAxis(first, table.get(id).info); });
        return made;
    }
    QStringList main;
    for (const size_t index : outcome.columns) {
        if (const Column& column = table.columns[index]; column.isFigure() && column.info.isMain)
            main << column.info.id;
    }
    if (!main.isEmpty())
        return main;
    for (const size_t index : outcome.columns) {
        if (table.columns[index].isFigure())
            return {table.columns[index].info.id};
    }
    return {};
}

bool canShareAxis(const ColumnInfo& one, const ColumnInfo& other)
{
    if (one.unit.isKnown() && other.unit.isKnown())
        return one.unit == other.unit;
    const auto isRateBesideCount = [](const ColumnInfo& rate, const ColumnInfo& count) {
        return rate.kind == Kind::Rate && count.isKnownToAddUp();
    };
    return !isRateBesideCount(one, other) && !isRateBesideCount(other, one);
}

void keepOneUnit(ChartInput& input, Chart& chart)
{
    const ColumnInfo& first = input.measures.front().first->info;
    for (auto measure = input.measures.begin(); measure != input.measures.end();) {
        if (canShareAxis(first, measure->first->info)) {
            ++measure;
            continue;
        }
        chart.notices.push_back({[name = measure->first->info.name] {
            return Tr::tr("\"%1\" has another unit, so it is not drawn on this axis.").arg(name.text());
        }});
        chart.columns[measure->second].clear();
        measure = input.measures.erase(measure);
    }
}

void keepOneItem(ChartInput& input, Chart& chart)
{
    const Column& figure = *input.measures.front().first;
    const std::vector<const Column*> items = itemColumnsOf(*input.slice.table, figure);
    if (items.empty() || input.slice.size() == 0)
        return;
    const Grouping groups = groupRows(items, *input.slice.rows);
    std::vector<size_t> figureCounts(groups.count);
    for (size_t at = 0; at < input.slice.size(); ++at)
        figureCounts[groups.groupOf[at]] += figure.hasValue(input.slice[at]) ? 1 : 0;
    const size_t most = std::ranges::max(figureCounts);
    const auto chosen =
        size_t(std::ranges::find_if(figureCounts, [&](size_t count) { return count * 10 >= most * 9; }) -
               figureCounts.begin());
    const Rows firsts = firstOfGroups(groups);
    const Row example = input.slice[firsts[chosen]];
    const Unit unit = unitOfItem(items, example);
    Mask isKept(groups.count);
    for (size_t group = 0; group < groups.count; ++group)
        isKept[group] = unit.isKnown() && unitOfItem(items, input.slice[firsts[group]]) == unit;
    isKept[chosen] = 1;
    const auto keptCount = size_t(std::ranges::count(isKept, 1));
    // Where the heading says what the figure is, or the user has chosen the items, they are drawn side by side.
    const bool areTicked =
        std::ranges::any_of(items, [&](const Column* item) { return input.facts.ticked.contains(item->info.id); });
    if (keptCount == groups.count ||
        (!unit.isKnown() && (figure.info.unit.isKnown() || !figure.info.kindWithoutItem || areTicked)))
        return;

    const Name shown = inBothLanguages([&] { return keptCount == 1 ? items.front()->shown(example) : unit.text(); });
    chart.notices.push_back({[shown] {
        return Tr::tr("The chart shows the rows for \"%1\"; the others measure something else.").arg(shown.text());
    }});
    if (keptCount == 1 && items.front()->role() == Role::Item)
        input.item = shown;
    Mask rows(input.slice.size());
    std::ranges::transform(groups.groupOf, rows.begin(), [&](Row group) { return isKept[group]; });
    input.keep(passing(rows));
    const Slice before = std::exchange(input.slice, withMeanings({input.slice}, {}, {}).slice);
    for (auto& [column, colour] : input.measures)
        column = &input.slice.table->columns[before.table->indexOf(*column)];
}

} // namespace twstats
