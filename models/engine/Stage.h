#pragma once

#include "models/engine/Notice.h"
#include "models/table/Ordering.h"
#include "models/table/Slice.h"

namespace twstats {

struct Stage;
struct StepContext;

/// What is known about a stage's rows. A stage starts with a copy of the facts before it, and no step can change those.
struct Facts {
    struct Order {
        QString column;
        Direction direction = Direction::Ascending;
    };
    /// The sort that gave the rows their order.
    std::optional<Order> order = {};
    /// The column by which the rows were cut to the top ones.
    Name rankedBy = {};
    /// The ids of the columns that the latest step to make any has made, which a chart shows first.
    QStringList made = {};

    /// What the rules chose, if they had to: one of several frequencies, and one period for a stock.
    Frequency frequency = Frequency::None;
    Period heldPeriod = {};
    std::pair<Period, Period> compared = {};
    /// The renames, mergers and closures that the figures run through.
    std::vector<Lineage::Event> events = {};

    /// Whether the filters so far let a period through, even one that has no rows.
    std::function<bool(const Period&)> allowsPeriod = [](const Period&) { return true; };
    /// A filter has taken rows away that a later step may look up: other periods, or a thing's predecessors.
    bool hidesPeriods = false;
    bool hidesPredecessors = false;
    /// A filter has picked things of the lineage by name or code.
    bool picksThings = false;
    /// The ids of the columns in which a filter has ticked several values.
    QStringList ticked = {};
    /// The filters so far that also cover rows that are appended later.
    std::vector<std::function<Stage(const Stage&, const StepContext&)>> filtersForEveryFile = {};
};

/// The rows after a step or a rule, with the way back to the rows before. A "position" is an index into a slice.
/// Copies are cheap, and share everything large.
struct Stage {
    enum class Type {
        Source,
        Filter, ///< Some of the rows before, in their order.
        Sort,   ///< All of them, in another order.
        Group,  ///< Each row stands for several before.
        Reshape ///< Other columns, or rows that are repeated or come from elsewhere.
    };

    Slice slice;
    Type type = Type::Source;
    /// Null for the source.
    std::shared_ptr<const Stage> before = {};
    /// For each position here, the position before; noRow for a row from elsewhere. Null if positions are unchanged
    /// or rows were grouped.
    std::shared_ptr<const Rows> positions = {};
    /// Where rows were grouped: for each position before, the position here, or noRow.
    std::shared_ptr<const Rows> groupOf = {};
    /// In a pivot: for each position before, the index of the column that it went into.
    std::shared_ptr<const Rows> columnOf = {};
    /// Where rows were grouped: the ids of the columns that name a group.
    QStringList keys = {};

    Facts facts = {};
    /// Of this stage and all before it.
    std::vector<Notice> notices = {};

    const Table& table() const { return *slice.table; }
    const Rows& rows() const { return *slice.rows; }
    size_t size() const { return slice.size(); }
    void note(Message text, Notice::Rule rule = Notice::Rule::None) { notices.push_back({std::move(text), rule}); }

    void noteForReaders(const Message& text) { notices.push_back(Notice::published(text)); }

    // Each of these gives the stage after this one.
    Stage filtered(Rows kept) const;
    Stage sorted(Rows order) const;
    /// `other` has the rows of this stage's table.
    Stage withColumns(Table other) const;
    Stage withRows(Table other, Rows positionsBefore) const;
    Stage grouped(Table groups, Rows groupOfPosition, QStringList keyIds) const;

    /// The last and the first stage, up to this one, that grouped rows. Null if none did.
    const Stage* lastGrouping() const;
    const Stage* firstGrouping() const;
    /// The stages from the source to this one.
    std::vector<const Stage*> chain() const;

    /// The positions before that lie behind `here`, in order. With a column of a pivot, only that column's.
    Rows sourcePositions(const Rows& here, const QString& column = {}) const;
    /// Where rows were grouped: the cells that name the group at a position.
    QStringList labelsOf(Row position) const;
};

} // namespace twstats
