#pragma once

#include "models/engine/StepContext.h"
#include "models/table/Mask.h"

/// Follows a column's lineage, so that a rename or a merger never looks like growth.
namespace twstats {

/// Also passes the rows of the things that pass under their other names, and those of whatever has become part of
/// them by `horizon`. It does nothing if that is invalid.
void addPredecessors(Mask& mask, const Slice& rows, const Column& names, const Period& horizon);

/// For a filter that picked things by name or code: records that it may have hidden their predecessors.
void noteNameFilter(Stage& stage, const Reach& reach);

/// The column with each of the rows under the latest name of what it has become by `horizon`. A thing whose heir has
/// no row among them keeps its own latest name.
Column underLatestNames(const Slice& rows, const Column& names, const Period& horizon);

/// What happened to the rows' things after `first` and up to `last`; an invalid `last` sets no end.
std::vector<Lineage::Event> eventsAmong(const Slice& rows, const Column& names, const Period& first,
                                        const Period& last);

/// Records the events that a result over time runs through, with a notice. `rows` are those that it stands on.
void noteEvents(Stage& stage, const Slice& rows, const Column& names);

/// "Merged", "合併".
QString changeName(Lineage::Change change);

} // namespace twstats
