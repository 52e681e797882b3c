#pragma once

#include "models/base/Error.h"
#include "models/engine/Stage.h"

namespace twstats {

/// What a view gives.
struct Outcome {
    /// The result, which leads back through a stage for each step and each rule that acted.
    Stage last;
    /// For each step that was reached, what it was given.
    std::vector<Stage> inputs = {};
    /// Indices into the result's columns: those that are shown, in order.
    std::vector<size_t> columns = {};
    /// Where things were picked by name and their rows not grouped: those rows and their predecessors', for a chart
    /// over time.
    std::optional<Stage> withPredecessors = {};
    /// Where rows were grouped: for each position of the result, how many source rows lie behind it.
    /// Filled by countRowsBehind().
    Rows rowsBehind = {};

    /// If a step could not be taken. The result then has no rows, so that nothing can pass for the answer, or for a
    /// question the rows that the step was given.
    std::optional<Error> error = {};
    /// Its index, or -1 if the fault is not in a step.
    int failedStep = -1;

    const Slice& result() const { return last.slice; }
    const Facts& facts() const { return last.facts; }
    /// What step `index` is given, or the result for an index past the steps that were reached.
    const Stage& inputOf(size_t index) const { return index < inputs.size() ? inputs[index] : last; }
    /// The last stage that grouped rows, unless its rows have been opened since. Null if there is none.
    const Stage* grouping() const { return last.lastGrouping(); }
    /// Null if the rows are not sorted.
    const Column* sortedColumn() const { return facts().order ? last.table().find(facts().order->column) : nullptr; }
    /// False for a notice about periods whose rows, if the source had them, would not change the result.
    bool concerns(const Notice& notice) const;

    void countRowsBehind();
};

} // namespace twstats
