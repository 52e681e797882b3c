#include "models/engine/Stacking.h"
#include "models/sources/adapters/Adapter.h"
#include "models/sources/adapters/KnownColumns.h"

#include <QFileInfo>

#include <algorithm>

namespace twstats {
namespace {

/// Unemployment and participation have the same tags. Once saved as CSV, only the size of the rates tells them apart.
bool isPlausible(const Dataset& dataset, const Column* total)
{
    return dataset.mostPlausible == 0 || total == nullptr || !total->isNumber() ||
           std::ranges::none_of(firstRows(total->size()),
                                [&](Row row) { return total->number(row) >= dataset.mostPlausible; });
}

/// The statistics office's labour series: a column of periods, and a tag for each group.
class Labour : public Adapter {
public:
    bool accepts(const Dataset& dataset, const File& file) const override
    {
        if (file.table.get("period").type() != ColumnType::Period)
            return false;
        if (hasChinese(file.report.recordName))
            return file.report.recordName == dataset.recordName;
        const QFileInfo path(file.location);
        const QString publishedName = QFileInfo(dataset.addresses.value(0)).baseName();
        const bool isNamed = path.fileName().contains(dataset.recordName) ||
                             file.report.notes.value(0).contains(dataset.recordName) ||
                             publishedName.compare(path.baseName(), Qt::CaseInsensitive) == 0;
        const bool hasItsTags = dataset.mostPlausible > 0 && file.table.find("age_20_24") != nullptr &&
                                file.table.find("university_and_above") != nullptr;
        return (isNamed || hasItsTags) && isPlausible(dataset, file.table.find("total"));
    }

    /// A tag that the catalogue does not know stays, under the names in it.
    Table adapt(const Dataset& dataset, File file) const override
    {
        Table table = file.table;
        table.columns.clear();
        for (Column& column : file.table.columns) {
            const Name names = namesInTag(column.info.id);
            if (dataset.findColumn(column.info.id) == nullptr && hasChinese(names.chinese) &&
                !names.english.isEmpty()) {
                column.info.id = names.english.toLower().replace(' ', '_');
                column.info.name = names;
            }
            if (column.isNumber())
                column.info = dataset.asFigure(column.info);
            table.add(std::move(column));
        }
        return table;
    }
};

/// The same with a tag for each county or region, which become rows.
class LabourByArea : public Labour {
public:
    Table adapt(const Dataset& dataset, File file) const override
    {
        const Stage wide{Slice::whole(Labour::adapt(dataset, std::move(file)))};
        std::vector<const Column*> areas;
        for (const Column& column : wide.table().columns) {
            if (column.isNumber())
                areas.push_back(&column);
        }
        if (areas.empty())
            return wide.table();
        return stackColumns(wide, areas, dataset.findColumn("county")->info,
                            dataset.asFigure(dataset.findColumn("rate")->info))
            .table();
    }
};

} // namespace

const Adapter& labourAdapter()
{
    static const Labour adapter;
    return adapter;
}

const Adapter& labourByAreaAdapter()
{
    static const LabourByArea adapter;
    return adapter;
}

} // namespace twstats
