#pragma once

#include "models/view/Step.h"

namespace twstats {

/// Ranks by the sort before it, and keeps ties at the cut.
struct TopStep {
    static constexpr StepTraits traits{
        .name = "top", .effect = StepTraits::Effect::RanksRows, .menu = StepTraits::Menu::Rows};
    static QString title() { return Tr::tr("Top N"); }

    int count = 10;

    void fields(auto& field) { field("count", count); }
    QString describe(const Table& input) const;
    Stage run(const Stage& input, const StepContext& context) const;
    bool operator==(const TopStep&) const = default;
};

} // namespace twstats
