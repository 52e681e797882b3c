#pragma once

#include "models/engine/Matching.h"
#include "models/view/Step.h"

namespace twstats {

/// The latest period with a value among the rows that reach the filter, so that a saved view moves on with the data.
constexpr auto latestPeriod = "latest";

struct FilterStep {
    static constexpr StepTraits traits{
        .name = "filter", .effect = StepTraits::Effect::PicksRows, .menu = StepTraits::Menu::Rows};
    static QString title() { return Tr::tr("Filter"); }

    using Test = Condition::Test;

    QString column;
    Test test = Test::Is;
    /// As a Condition takes them. On a column of periods, Is also takes `latestPeriod`.
    QStringList values = {};
    /// It also acts on the rows that later steps append.
    bool coversEveryFile = false;

    void fields(auto& field)
    {
        field("column", column);
        field("test", test);
        field("values", values);
        field("every-file", coversEveryFile);
    }
    QString describe(const Table& input) const;
    Stage run(const Stage& input, const StepContext& context) const;
    bool keepsPeriodsApart(const Table& /*input*/) const { return true; }
    /// With nothing ticked or typed, it lets everything through.
    bool isBlank() const;
    /// One that suits the column's type, with no values yet.
    static FilterStep on(const Column& column);
    bool operator==(const FilterStep&) const = default;
};

} // namespace twstats
