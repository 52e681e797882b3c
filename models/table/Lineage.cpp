#include "models/table/Lineage.h"

#include "models/base/Text.h"

#include <algorithm>

namespace twstats {
namespace {

using History = std::vector<const Lineage::Sighting*>;

std::string comparedName(const Lineage::Sighting& sighting)
{
    return folded(sighting.name.chinese.toStdString(), Case::Keep);
}

/// Numbered items, joined into sets.
class DisjointSets {
public:
    uint32_t add()
    {
        m_parents.push_back(uint32_t(m_parents.size()));
        return m_parents.back();
    }
    uint32_t rootOf(uint32_t item)
    {
        while (m_parents[item] != item)
            item = m_parents[item] = m_parents[m_parents[item]];
        return item;
    }
    void join(uint32_t a, uint32_t b) { m_parents[rootOf(a)] = rootOf(b); }

private:
    std::vector<uint32_t> m_parents;
};

/// The first name that a thing has from that period on. Empty if it is not seen so late.
Name nameFrom(const History& history, const Period& period)
{
    const auto found =
        std::ranges::find_if(history, [&](const auto* seen) { return seen->period.key() >= period.key(); });
    return found != history.end() ? (*found)->name : Name();
}

} // namespace

Lineage::Lineage(QString codeColumn, std::vector<Sighting> sightings, std::vector<Record> records, Coverage coverage)
    : m_codeColumn(std::move(codeColumn)), m_sightings(std::move(sightings)), m_records(std::move(records)),
      m_coverage(coverage)
{
    std::ranges::stable_sort(m_sightings, {}, [](const Sighting& seen) { return seen.period.key(); });
    numberThings();
    findEvents();
}

std::shared_ptr<const Lineage> Lineage::united(const std::vector<const Lineage*>& parts, Coverage coverage)
{
    std::vector<Sighting> sightings;
    for (const Lineage* part : parts)
        sightings.insert(sightings.end(), part->m_sightings.begin(), part->m_sightings.end());
    const Lineage& first = *parts.front();
    return std::make_shared<const Lineage>(first.m_codeColumn, std::move(sightings), first.m_records, coverage);
}

void Lineage::numberThings()
{
    DisjointSets sets;
    const auto itemFor = [&](auto& items, const std::string& text) {
        const auto [found, isNew] = items.try_emplace(text);
        return isNew ? found->second = sets.add() : found->second;
    };
    for (const Sighting& seen : m_sightings) {
        const uint32_t name = itemFor(m_thingOfName, comparedName(seen));
        if (!seen.code.empty())
            sets.join(name, itemFor(m_thingOfCode, seen.code));
    }
    for (const Record& record : m_records) {
        const uint32_t code = itemFor(m_thingOfCode, record.code);
        const uint32_t heir = record.heir.empty() ? code : itemFor(m_thingOfCode, record.heir);
        if (record.change == Change::Renamed)
            sets.join(code, heir);
    }

    std::map<uint32_t, Thing> thingOfRoot;
    for (auto* items : {&m_thingOfName, &m_thingOfCode}) {
        for (auto& [text, item] : *items)
            item = thingOfRoot.try_emplace(sets.rootOf(item), Thing(thingOfRoot.size())).first->second;
    }
    m_firstSeen.resize(thingOfRoot.size());
}

void Lineage::findEvents()
{
    std::vector<History> histories(thingCount());
    for (const Sighting& seen : m_sightings) {
        if (seen.period.isValid())
            histories[m_thingOfName.at(comparedName(seen))].push_back(&seen);
    }
    const Period last = m_sightings.empty() ? Period() : m_sightings.back().period;
    const Period endOfTime = Period::ofYear(9999);
    std::multimap<Thing, const Record*> recordsOf;
    for (const Record& record : m_records)
        recordsOf.emplace(m_thingOfCode.at(record.code), &record);
    // A record counts only if it lies between these two periods, and so agrees with the table.
    const auto recordBetween = [&](Thing thing, const Period& after, const Period& until,
                                   std::initializer_list<Change> changes) {
        const Record* found = nullptr;
        for (auto [at, end] = recordsOf.equal_range(thing); at != end; ++at) {
            const int64_t key = at->second->period.key();
            if (std::ranges::contains(changes, at->second->change) && key > after.key() && key <= until.key())
                found = at->second;
        }
        return found;
    };

    for (Thing thing = 0; thing < thingCount(); ++thing) {
        const History& history = histories[thing];
        if (history.empty())
            continue;
        m_firstSeen[thing] = history.front()->period;
        for (size_t at = 1; at < history.size(); ++at) {
            const Sighting& before = *history[at - 1];
            const Sighting& after = *history[at];
            if (before.period.key() == after.period.key() || comparedName(before) == comparedName(after))
                continue;
            const Record* record = recordBetween(thing, before.period, after.period, {Change::Renamed});
            m_events.push_back({Change::Renamed, record != nullptr ? record->period : after.period, thing, noThing,
                                before.name, after.name});
        }

        const Sighting& end = *history.back();
        const Record* record = recordBetween(thing, end.period, last, {Change::Merged, Change::Closed});
        const bool isUnlisted = m_coverage == Coverage::Everything && end.period.key() < last.key();
        if (record == nullptr && !isUnlisted)
            continue;
        const Period period = record != nullptr ? record->period : end.period.shifted(1);
        // A merger whose date is not known exactly is still no closure.
        if (const Record* merger = recordBetween(thing, {}, endOfTime, {Change::Merged})) {
            const Thing heir = m_thingOfCode.at(merger->heir);
            // Its last name may only be a label for the year of the merger.
            const Name& usualName = history[history.size() / 2]->name;
            m_mergers[thing] = {period, heir};
            m_events.push_back({Change::Merged, period, thing, heir, usualName, nameFrom(histories[heir], period)});
        } else {
            m_events.push_back({Change::Closed, period, thing, noThing, end.name});
        }
    }
    std::ranges::stable_sort(m_events, {}, [](const Event& event) { return event.period.key(); });
}

Lineage::Thing Lineage::thingNamed(std::string_view name) const
{
    const auto found = m_thingOfName.find(folded(name, Case::Keep));
    return found != m_thingOfName.end() ? found->second : noThing;
}

Lineage::Thing Lineage::heirAt(Thing thing, const Period& period) const
{
    // Bounded, in case the records run in a circle.
    for (size_t hops = 0; hops < m_mergers.size(); ++hops) {
        const auto merger = m_mergers.find(thing);
        if (merger == m_mergers.end() || merger->second.first.key() > period.key())
            break;
        thing = merger->second.second;
    }
    return thing;
}

} // namespace twstats
