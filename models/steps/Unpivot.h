#pragma once

#include "models/view/Step.h"

namespace twstats {

/// Wide to long.
struct UnpivotStep {
    static constexpr StepTraits traits{
        .name = "unpivot", .effect = StepTraits::Effect::Restacks, .menu = StepTraits::Menu::Summaries};
    static QString title() { return Tr::tr("Wide to long"); }

    /// Empty for all that have a period as their heading, so that next year's column is taken too.
    QStringList columns;

    void fields(auto& field) { field("columns", columns); }
    QString describe(const Table& input) const;
    Stage run(const Stage& input, const StepContext& context) const;
    bool keepsPeriodsApart(const Table& /*input*/) const { return true; }
    bool operator==(const UnpivotStep&) const = default;
};

} // namespace twstats
