#pragma once

#include "models/base/Progress.h"
#include "models/engine/Stage.h"
#include "models/view/View.h"

/// One pure function a step, each in the file named after it. They call fail() when a step cannot be taken.
namespace twstats {

/// Says that a rule acted, or that something was left out.
struct Notice {
    /// The rules that the user can overrule.
    enum class Rule { None, Frequency, Totals, HeldPeriod };
    Message text;
    Rule rule = Rule::None;
};

struct StepContext {
    Progress& progress;
    std::function<Slice(const Source&)> load;
    /// The filters on the period column so far.
    std::vector<FilterStep> periodFilters = {};
    std::optional<SortStep> lastSort = {};
    /// The column by which the rows were cut to the top ones.
    Name rankedBy = {};
    /// The frequency that was kept where the rows mixed several.
    Frequency frequency = Frequency::None;
    /// The period to which a stock is held for the step in hand.
    Period heldPeriod = {};
    std::pair<Period, Period> compared = {};
    /// The ids of the columns that the last step made, which a chart shows first.
    QStringList made = {};
    std::vector<Notice> notices = {};

    void note(Message text, Notice::Rule rule = Notice::Rule::None) { notices.push_back({std::move(text), rule}); }
};

Stage run(const GroupStep& step, const Slice& input, StepContext& context);
Stage run(const SortStep& step, const Slice& input, StepContext& context);
Stage run(const TopStep& step, const Slice& input, StepContext& context);
Stage run(const PivotStep& step, const Slice& input, StepContext& context);
Stage run(const UnpivotStep& step, const Slice& input, StepContext& context);
Stage run(const TimeStep& step, const Slice& input, StepContext& context);
Stage run(const YearsStep& step, const Slice& input, StepContext& context);
Stage run(const CompareStep& step, const Slice& input, StepContext& context);
Stage run(const CalculateStep& step, const Slice& input, StepContext& context);
Stage run(const SplitStep& step, const Slice& input, StepContext& context);
Stage run(const AppendStep& step, const Slice& input, StepContext& context);
Stage run(const JoinStep& step, const Slice& input, StepContext& context);

/// Each fails with a message that says what the step needs.
const Column& numberColumn(const Table& table, const QString& name);
const Column& periodColumn(const Table& table);
std::vector<const Column*> columnsNamed(const Table& table, const QStringList& names);
/// In either calendar: 103 and 2014 name the same year.
Period periodNamed(const QString& typed);
/// The period that a column's heading names, as in a table with years across.
Period headingPeriod(const ColumnInfo& info);

} // namespace twstats
