#include "models/sources/adapters/Adapter.h"
#include "models/steps/Unpivot.h"

namespace twstats {

Table adaptAreas(const Dataset& dataset, const Table& wide)
{
    const Slice input = Slice::whole(wide);
    std::vector<const Column*> areas;
    for (const Column& column : input.table->columns) {
        if (column.isNumber())
            areas.push_back(&column);
    }
    if (areas.empty())
        return wide;
    const auto infoOf = [&](const QString& id) {
        return std::ranges::find(dataset.columns, id, [](const CatalogColumn& known) { return known.info.id; })->info;
    };
    ColumnInfo rate = infoOf("rate");
    rate.kind = dataset.kind;
    rate.unit = dataset.unit;
    return *unpivot(input, areas, infoOf("county"), rate).slice.table;
}

} // namespace twstats
