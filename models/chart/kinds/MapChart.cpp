#include "models/chart/ChartTypes.h"
#include "models/chart/Places.h"
#include "models/chart/Scales.h"
#include "models/engine/Aggregate.h"
#include "models/engine/Kinds.h"

#include <QSet>

namespace twstats {
namespace {

/// The counties; or the townships, of the county that was chosen or that has all the rows.
RegionDomain regionsFor(const ChartInput& input, Places& places)
{
    RegionDomain map;
    const bool showsTownships = places.hasTownships() && input.choice.level != RegionLevel::Counties;
    QSet<const Region*> counted;
    for (size_t at = 0; showsTownships && at < input.slice.size() && counted.size() < 2; ++at) {
        if (const Region* township = places.townshipOf(input.slice[at]))
            counted << township->county;
    }
    if (showsTownships)
        map.within = counted.size() == 1 ? *counted.begin() : findCounty(input.choice.county.toStdString());
    for (const Region& region : showsTownships ? townships() : counties()) {
        if (map.within == nullptr || region.county == map.within)
            map.regions.push_back(&region);
    }
    return map;
}

void noteUnmatched(const Column& names, const Rows& rows, Chart& chart)
{
    constexpr size_t mostListed = 12;
    const Rows firsts = firstOfGroups(groupRows({&names}, rows));
    if (firsts.empty())
        return;
    const Name list = inBothLanguages([&] {
        QStringList texts;
        for (const Row at : std::span(firsts).first(std::min(firsts.size(), mostListed)))
            texts << (names.hasValue(rows[at]) ? names.shown(rows[at]).left(40) : Tr::tr("(blank)"));
        return firsts.size() > mostListed
                   ? Tr::tr("%1 and %Ln more", nullptr, int(firsts.size() - mostListed)).arg(listed(texts))
                   : listed(texts);
    });
    chart.notices.push_back(Notice::published([list] { return Tr::tr("Not on the map: %1.").arg(list.text()); }));
}

void noteCombining(Aggregate::Function function, Chart& chart)
{
    if (function == Aggregate::Function::Overall)
        chart.notices.push_back(
            {[] { return Tr::tr("Each place shows its published figure, or one worked out from its rows' parts."); }});
    else if (function == Aggregate::Function::Sum)
        chart.notices.push_back({[] { return Tr::tr("Each place shows the sum of its rows."); }});
    else
        chart.notices.push_back(
            Notice::published([] { return Tr::tr("Each place shows the plain mean of its rows."); }));
}

void buildMap(ChartInput& input, Chart& chart)
{
    input.measures.resize(1);
    const Column& column = *input.measures.front().first;
    Places places(input.slice);
    const size_t rowCount = input.slice.size();
    const Period latest = keepLatestPeriod(input);
    if (input.slice.size() < rowCount)
        noteChartShows(latest, input, chart);

    RegionDomain map = regionsFor(input, places);
    const bool showsTownships = map.regions.front()->county != nullptr;
    QHash<const Region*, Row> itemOf;
    for (Row item = 0; item < map.regions.size(); ++item)
        itemOf[map.regions[item]] = item;
    Rows used;
    Rows unmatched;
    Grouping groups{{}, uint32_t(map.regions.size())};
    Layer layer{column.info.id, column.info.label(), 0, {}, Rows(map.regions.size(), noRow), column.info.id};
    for (Row at = 0; at < input.slice.size(); ++at) {
        checkCancelledAt(at);
        const Row row = input.slice[at];
        const Region* region = showsTownships ? places.townshipOf(row) : places.countyOf(row);
        if (const Row item = itemOf.value(region, noRow); item != noRow) {
            used.push_back(at);
            groups.groupOf.push_back(item);
            layer.positions[item] = std::min(layer.positions[item], input.positions[at]);
        } else if (region == nullptr && column.hasValue(row) &&
                   (map.within == nullptr || places.countyOf(row) == nullptr || places.countyOf(row) == map.within)) {
            unmatched.push_back(row);
        }
    }

    const Slice rows = input.slice.selected(std::move(used));
    const bool hasSeveral = std::ranges::max(aggregate({Aggregate::Function::Count, column.info.id}, rows, groups)) > 1;
    if (hasSeveral && column.info.addsUp() && !column.info.isKnownToAddUp()) {
        chart.question = questionAboutKind(column);
        return;
    }
    if (const Column* item = itemMixedIn(rows, groups, column)) {
        chart.notices.push_back({[name = item->info.name] {
            return Tr::tr("A map shows one thing: filter \"%1\" to one value.").arg(name.text());
        }});
        return;
    }
    const Aggregate what = settledFor(
        {column.info.addsUp() ? Aggregate::Function::Sum : Aggregate::Function::Overall, column.info.id}, rows, groups);
    layer.values = aggregate(what, rows, groups);
    if (hasSeveral)
        noteCombining(what.function, chart);
    noteUnmatched(*places.column(), unmatched, chart);
    chart.span = {latest, latest};
    chart.hasTownships = places.hasTownships();
    addScales(input, chart.panels.emplace_back(Panel{
                         .domain = std::make_shared<Domain>(std::move(map)), .mark = Mark::Fill, .layers = {layer}}));
}

} // namespace

ChartType mapChart()
{
    return {ChartKind::Map, [] { return Tr::tr("Map"); },
            [](const ChartInput& input) { return Places(input.slice).column() != nullptr; }, buildMap};
}

} // namespace twstats
