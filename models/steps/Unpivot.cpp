#include "models/steps/Unpivot.h"

#include "models/base/Error.h"
#include "models/engine/Requirements.h"
#include "models/engine/Stacking.h"

#include <algorithm>

namespace twstats {

QString UnpivotStep::describe(const Table& /*input*/) const
{
    return title();
}

Stage UnpivotStep::run(const Stage& input, const StepContext& /*context*/) const
{
    std::vector<const Column*> stacked = columnsNamed(input.table(), columns);
    for (const Column& column : input.table().columns) {
        if (columns.isEmpty() && isHeadedByPeriod(&column))
            stacked.push_back(&column);
    }
    if (stacked.empty())
        fail({[] { return Tr::tr("No column has a period as its heading."); },
              [] { return Tr::tr("Tick the columns to stack."); }});

    const bool byPeriod = std::ranges::all_of(stacked, isHeadedByPeriod);
    ColumnInfo name{byPeriod ? "period" : "series",
                    inBothLanguages([&] { return byPeriod ? Tr::tr("Period") : Tr::tr("Series"); })};
    ColumnInfo value{"value", inBothLanguages([] { return Tr::tr("Value"); })};
    const ColumnInfo& first = stacked.front()->info;
    value.isRounded = first.isRounded;
    value.followsItem = first.followsItem;
    value.kindWithoutItem = first.kindWithoutItem;
    value.isCount = std::ranges::all_of(stacked, [](const Column* column) { return column->info.isCount; });
    if (std::ranges::all_of(stacked, [&](const Column* column) {
            return column->info.kind == first.kind && column->info.unit == first.unit;
        })) {
        value.kind = first.kind;
        value.unit = first.unit;
        value.kindReason = first.kindReason;
    } else if (std::ranges::any_of(stacked, [](const Column* column) { return !column->info.addsUp(); })) {
        value.kind = Kind::Average;
    }
    const auto differsInUnit = [&](const Column* column) { return column->info.unit != first.unit; };
    if (!byPeriod && std::ranges::any_of(stacked, differsInUnit)) {
        name.role = Role::Item;
        value.followsItem = true;
    }
    Stage stage = stackColumns(input, stacked, name, value);
    stage.facts.made = QStringList{stage.table().columns.back().info.id};
    return stage;
}

} // namespace twstats
