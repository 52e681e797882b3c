#pragma once

#include "models/view/Step.h"

namespace twstats {

/// Keeps every row of the input once, in order, so a join can neither lose nor multiply rows.
struct JoinStep {
    static constexpr StepTraits traits{
        .name = "join", .effect = StepTraits::Effect::AddsColumns, .menu = StepTraits::Menu::Tables};
    static QString title() { return Tr::tr("Join another table"); }

    Source source;
    QStringList keys = {};
    QStringList otherKeys = {};

    void fields(auto& field)
    {
        field("source", source);
        field("by", keys);
        field("other", otherKeys);
    }
    QString describe(const Table& input) const;
    Stage run(const Stage& input, const StepContext& context) const;
    bool keepsPeriodsApart(const Table& /*input*/) const { return true; }
    bool operator==(const JoinStep&) const = default;
};

} // namespace twstats
