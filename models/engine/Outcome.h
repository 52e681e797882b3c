#pragma once

#include "models/steps/Steps.h"

namespace twstats {

/// What a view gives.
struct Outcome {
    /// The source, then a stage for each step and for each rule that acted.
    std::vector<Stage> stages;
    /// For each step that was reached, the rows that it was given.
    std::vector<Slice> inputs;
    /// Indices into the result's columns: those that are shown, in order.
    std::vector<size_t> columns;
    std::vector<Notice> notices;
    /// For each source row, 1 if the search found it. Empty with no search.
    std::vector<uint8_t> found;

    /// A filter acted after a later step, so `inputs` do not tell what each step left out.
    bool hasLateFilters = false;

    /// What the rules chose, if they had to.
    Frequency frequency = Frequency::None;
    Period heldPeriod;
    std::pair<Period, Period> compared;
    /// The columns that the last steps made.
    QStringList made;
    /// The sort that gave the rows their order.
    std::optional<SortStep> sort;
    /// The column by which the rows were cut to the top ones.
    Name rankedBy;
    /// Where rows were grouped: for each position of the result, how many source rows lie behind it.
    /// Filled by countRowsBehind().
    Rows rowsBehind;

    /// If a step could not be taken. The result then has no rows, so that nothing can pass for the answer.
    std::optional<Error> error;
    /// Its index, or -1 if the fault is not in a step.
    int failedStep = -1;

    const Slice& result() const { return stages.back().slice; }
    /// The last stage that grouped rows, unless its rows have been opened since. Null if there is none.
    const Stage* grouping() const;
    /// The positions in stage `to` that lie behind these positions of the result.
    Rows positionsBehind(Rows positions, size_t to, const QString& column = {}) const;
    /// The cells that name a grouped row.
    QStringList labelsOf(Row position) const;
    /// The step that opens a position of the result, or one cell of it.
    OpenStep openStepFor(Row position, const QString& column = {}) const;

    void countRowsBehind();
    /// Null if the rows are not sorted.
    const Column* sortedColumn() const { return sort ? result().table->find(sort->column) : nullptr; }

    /// The first and the last stage that grouped rows; 0 if there is none.
    size_t firstGrouping = 0;
    size_t lastGrouping = 0;
};

} // namespace twstats
