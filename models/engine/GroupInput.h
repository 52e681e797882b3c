#pragma once

#include "models/engine/Aggregate.h"
#include "models/engine/StepContext.h"

namespace twstats {

/// The rows that a step may add up, after the rules that every such step obeys: one frequency, one period for a
/// stock, no total beside its parts, and over time each thing together with its predecessors.
class GroupInput {
public:
    GroupInput(const Stage& input, const QStringList& keyNames, const std::vector<Aggregate>& aggregates,
               const StepContext& context);
    Q_DISABLE_COPY_MOVE(GroupInput)
    ~GroupInput() = default;

    const Stage& stage() const { return m_stage; }
    /// One for each of the names given. Over time, things stand under their latest names in it.
    const std::vector<const Column*>& keys() const { return m_keys; }
    /// The table that a result starts as: empty, or with the column that says to which period it was held.
    Table startOfResult(size_t rowCount) const;

private:
    void followLineage(const StepContext& context);

    Stage m_stage;
    std::vector<const Column*> m_keys;
    std::optional<Column> m_latestNames;
    bool m_isHeld = false;
};

/// The key columns of a result: one row for each group, under its latest name.
std::vector<Column> groupLabels(const std::vector<const Column*>& keys, const Slice& input, const Grouping& groups);

/// Adds the columns to the table, and returns the ids that they got there.
QStringList addColumns(Table& table, std::vector<Column> columns);

} // namespace twstats
