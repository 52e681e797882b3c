#pragma once

#include "models/view/Step.h"

namespace twstats {

/// Relates each figure to those of other periods in its series.
struct TimeStep {
    static constexpr StepTraits traits{.name = "time",
                                       .effect = StepTraits::Effect::ChangesFigures,
                                       .menu = StepTraits::Menu::Time,
                                       .needsPeriods = true};
    static QString title() { return Tr::tr("Change over time"); }

    enum class Operation { OnPrevious, OnYearEarlier, MovingAverage, Index };
    friend constexpr auto names(Operation) { return std::array{"previous", "year-earlier", "moving-average", "index"}; }

    Operation operation = Operation::OnYearEarlier;
    /// Each gets a new column beside it. If empty, every figure is replaced instead.
    QStringList columns = {};
    int window = 12;
    /// The period that is 100 in an index; the first of its rows if empty.
    QString base = {};

    void fields(auto& field)
    {
        field("operation", operation);
        field("columns", columns);
        field("window", window);
        field("base", base);
    }
    QString describe(const Table& input) const;
    Stage run(const Stage& input, const StepContext& context) const;
    bool keepsPeriodsApart(const Table& /*input*/) const { return operation != Operation::Index || !base.isEmpty(); }
    bool makesSeries() const { return !columns.isEmpty(); }
    QStringList* seriesColumns() { return makesSeries() ? &columns : nullptr; }
    bool operator==(const TimeStep&) const = default;
};

} // namespace twstats
