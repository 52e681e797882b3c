#include "models/engine/Succession.h"

#include "models/engine/Rules.h"

#include <algorithm>

namespace twstats {
namespace {

using Thing = Lineage::Thing;

bool isMarked(const Mask& things, Thing thing)
{
    return thing != Lineage::noThing && things[thing] != 0;
}

Mask thingsAmong(const Rows& rows, const Column& names)
{
    Mask things(names.lineage()->thingCount());
    const std::vector<Thing>& ofEntry = names.dictionary().things();
    for (const Row row : rows) {
        if (const Thing thing = ofEntry[names.cells()[row]]; thing != Lineage::noThing)
            things[thing] = 1;
    }
    return things;
}

QString describe(const Lineage::Event& event, bool countsBoth)
{
    const QString period = event.period.text();
    if (event.change == Lineage::Change::Closed)
        return Tr::tr("%1 closed in %2.").arg(event.before.text(), period);
    if (event.change == Lineage::Change::Renamed)
        return Tr::tr("%1 became %2 in %3.").arg(event.before.text(), event.after.text(), period);
    if (event.after.isEmpty())
        return Tr::tr("%1 merged in %2.").arg(event.before.text(), period);
    return (countsBoth ? Tr::tr("%1 merged into %2 in %3, and is counted with it in the years before.")
                       : Tr::tr("%1 merged into %2 in %3."))
        .arg(event.before.text(), event.after.text(), period);
}

} // namespace

void addPredecessors(Mask& mask, const Slice& rows, const Column& names, const Period& horizon)
{
    if (!horizon.isValid())
        return;
    const Mask picked = thingsAmong(*rows.selected(passing(mask)).rows, names);
    Mask entries;
    for (const Thing thing : names.dictionary().things())
        entries.push_back(isMarked(picked, thing) || isMarked(picked, names.lineage()->heirAt(thing, horizon)));
    unite(mask, ofEntries(names, rows, entries));
}

void noteNameFilter(Stage& stage, const Reach& reach)
{
    stage.facts.picksThings = true;
    stage.facts.hidesPredecessors = !reach.mergersUpTo.isValid();
}

Column underLatestNames(const Slice& rows, const Column& names, const Period& horizon)
{
    const Lineage& lineage = *names.lineage();
    const Column& periods = *rows.table->periodColumn();
    const std::vector<Thing>& things = names.dictionary().things();
    Rows latestRow(lineage.thingCount(), noRow);
    for (const Row row : *rows.rows) {
        const Thing thing = things[names.cells()[row]];
        if (thing == Lineage::noThing)
            continue;
        if (latestRow[thing] == noRow || periods.period(row).key() > periods.period(latestRow[thing]).key())
            latestRow[thing] = row;
    }
    std::vector<Cell> renamed = firstRows(things.size());
    for (Cell entry = 0; entry < things.size(); ++entry) {
        for (const Thing thing : {things[entry], lineage.heirAt(things[entry], horizon)}) {
            if (thing != Lineage::noThing && latestRow[thing] != noRow)
                renamed[entry] = names.cells()[latestRow[thing]];
        }
    }
    std::vector<Cell> cells(names.size());
    std::ranges::transform(names.cells(), cells.begin(), [&](Cell cell) { return renamed[cell]; });
    return names.withCells(std::move(cells));
}

std::vector<Lineage::Event> eventsAmong(const Slice& rows, const Column& names, const Period& first, const Period& last)
{
    const Mask things = thingsAmong(*rows.rows, names);
    std::vector<Lineage::Event> events = names.lineage()->events();
    std::erase_if(events, [&](const Lineage::Event& event) {
        const bool isWithin = event.period.key() > first.key() && (!last.isValid() || event.period.key() <= last.key());
        return !isWithin || (!isMarked(things, event.thing) && !isMarked(things, event.heir));
    });
    return events;
}

void noteEvents(Stage& stage, const Slice& rows, const Column& names)
{
    const auto [first, last] = spanOfPeriods(rows);
    std::vector<Lineage::Event> events = eventsAmong(rows, names, first, {});
    // A later event explains why the rows end, unless a filter ended them.
    std::erase_if(events, [&, end = last](const Lineage::Event& event) {
        return event.period.key() > end.key() && !stage.facts.allowsPeriod(event.period);
    });
    // The names that a thing had before it became part of another are not the story of either.
    const Mask things = thingsAmong(*rows.rows, names);
    std::erase_if(events, [&, end = last](const Lineage::Event& event) {
        const Thing heir = names.lineage()->heirAt(event.thing, end);
        return event.change == Lineage::Change::Renamed && heir != event.thing && isMarked(things, heir);
    });
    if (!first.isValid() || events.empty())
        return;
    stage.facts.events = events;
    constexpr size_t mostListed = 4;
    if (events.size() > mostListed) {
        stage.noteForReaders(
            [] { return Tr::tr("Whatever was renamed or merged is counted under its latest name in every year."); });
        return;
    }
    for (const Lineage::Event& event : events)
        stage.noteForReaders([event, countsBoth = isMarked(things, event.thing) && isMarked(things, event.heir)] {
            return describe(event, countsBoth);
        });
}

QString changeName(Lineage::Change change)
{
    return QStringList{Tr::tr("Renamed"), Tr::tr("Merged"), Tr::tr("Closed")}.value(int(change));
}

} // namespace twstats
