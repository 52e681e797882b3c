#include "models/sources/adapters/Adapter.h"

#include "models/sources/adapters/KnownColumns.h"

#include <algorithm>

namespace twstats {
namespace {

/// The file under the catalogue's names, if it is of the dataset.
std::optional<Adapter::File> asFileOf(const Dataset& dataset, ReadTable& file, const QString& location)
{
    const std::vector<const CatalogColumn*> known = knownColumnsOf(dataset, file.table);
    const auto isLacking = [&](const CatalogColumn& column) {
        return column.required && !std::ranges::contains(known, &column);
    };
    if (std::ranges::any_of(dataset.columns, isLacking))
        return {};
    Adapter::File named{withKnownNames(dataset, file.table), file.report, location};
    return dataset.adapter->accepts(dataset, named) ? std::optional(std::move(named)) : std::nullopt;
}

} // namespace

const Adapter& adapterNamed(const QString& name)
{
    static const std::map<QString, const Adapter*> adapters{{"labour", &labourAdapter()},
                                                            {"labour-by-area", &labourByAreaAdapter()},
                                                            {"students", &studentsAdapter()},
                                                            {"listing", &listingAdapter()}};
    return *adapters.at(name);
}

const Dataset* recognise(ReadTable& file, const QString& location)
{
    // The most demanding wins: a file of departments also has every column of a file of schools.
    const auto demands = [](const Dataset& dataset) {
        return std::ranges::count_if(dataset.columns, &CatalogColumn::required);
    };
    const Dataset* best = nullptr;
    for (const Dataset& dataset : catalog()) {
        const bool couldWin = !dataset.madeUp && dataset.adapter->claimsOtherFiles() &&
                              (best == nullptr || demands(dataset) > demands(*best));
        if (couldWin && asFileOf(dataset, file, location))
            best = &dataset;
    }
    return best;
}

Table adaptFile(const Dataset& dataset, ReadTable& file, const QString& location)
{
    std::optional<Adapter::File> named = asFileOf(dataset, file, location);
    if (!named)
        fail({[name = dataset.name] { return Tr::tr("It does not have the columns of \"%1\".").arg(name.text()); },
              [] { return Tr::tr("The publisher may have moved the file. Try again later."); }});
    return dataset.adapter->adapt(dataset, std::move(*named));
}

} // namespace twstats
