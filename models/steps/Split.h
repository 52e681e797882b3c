#pragma once

#include "models/view/Step.h"

namespace twstats {

/// Replaces a column of text with its two parts, each of the type that suits it.
struct SplitStep {
    static constexpr StepTraits traits{
        .name = "split", .effect = StepTraits::Effect::AddsColumns, .menu = StepTraits::Menu::Columns};
    static QString title() { return Tr::tr("Split a column"); }

    QString column;
    QString separator = "/";

    void fields(auto& field)
    {
        field("column", column);
        field("separator", separator);
    }
    QString describe(const Table& input) const;
    Stage run(const Stage& input, const StepContext& context) const;
    bool keepsPeriodsApart(const Table& /*input*/) const { return true; }
    bool operator==(const SplitStep&) const = default;
};

} // namespace twstats
