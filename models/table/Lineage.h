#pragma once

#include "models/base/Language.h"
#include "models/values/Period.h"

#include <limits>
#include <map>
#include <memory>
#include <vector>

namespace twstats {

/// What became of the things that a column names, such as schools or townships: which names are one thing, and
/// which things merged or closed. The column's dictionary holds it, so it survives every step that keeps the column.
/// It does not cover a thing that splits in two.
class Lineage {
public:
    using Thing = uint32_t;
    static constexpr Thing noThing = std::numeric_limits<Thing>::max();

    /// A thing as the table has it in one period. Sightings with the same code or the same name are of one thing.
    struct Sighting {
        std::string code;
        Name name;
        Period period;
    };

    enum class Change { Renamed, Merged, Closed };
    /// What is known from outside the table. `period` is the first after the change.
    struct Record {
        Change change;
        Period period;
        std::string code;
        /// The code that it went on under. Empty for a closure.
        std::string heir = {};
    };

    /// Only in a table that lists every thing does one that is no longer listed count as closed without a record.
    enum class Coverage { Unknown, Everything };

    struct Event {
        Change change;
        Period period;
        Thing thing;
        /// What the thing merged into.
        Thing heir = noThing;
        Name before = {};
        /// Empty for a closure, and for an heir that the table does not have.
        Name after = {};
    };

    Lineage(QString codeColumn, std::vector<Sighting> sightings, std::vector<Record> records,
            Coverage coverage = Coverage::Unknown);
    /// The lineage of several tables' rows together. `parts` is not empty.
    static std::shared_ptr<const Lineage> united(const std::vector<const Lineage*>& parts,
                                                 Coverage coverage = Coverage::Unknown);

    /// The id of the column that holds the things' codes.
    const QString& codeColumn() const { return m_codeColumn; }
    size_t thingCount() const { return m_firstSeen.size(); }
    Thing thingNamed(std::string_view name) const;
    const Period& firstSeen(Thing thing) const { return m_firstSeen[thing]; }
    /// What the thing has become part of by that period: itself, unless it has merged. noThing stays noThing.
    Thing heirAt(Thing thing, const Period& period) const;
    /// In order of time, up to the table's last period.
    const std::vector<Event>& events() const { return m_events; }

private:
    void numberThings();
    void findEvents();

    QString m_codeColumn;
    std::vector<Sighting> m_sightings;
    std::vector<Record> m_records;
    Coverage m_coverage;

    std::map<std::string, Thing, std::less<>> m_thingOfName;
    std::map<std::string, Thing, std::less<>> m_thingOfCode;
    std::vector<Period> m_firstSeen;
    std::map<Thing, std::pair<Period, Thing>> m_mergers;
    std::vector<Event> m_events;
};

} // namespace twstats
