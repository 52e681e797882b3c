#pragma once

#include "models/view/Step.h"

namespace twstats {

/// Puts another table's rows below these.
struct AppendStep {
    static constexpr StepTraits traits{
        .name = "append", .effect = StepTraits::Effect::AddsRows, .menu = StepTraits::Menu::Tables};
    static QString title() { return Tr::tr("Append rows"); }

    Source source;

    void fields(auto& field) { field("source", source); }
    QString describe(const Table& input) const;
    Stage run(const Stage& input, const StepContext& context) const;
    bool keepsPeriodsApart(const Table& /*input*/) const { return true; }
    bool operator==(const AppendStep&) const = default;
};

} // namespace twstats
