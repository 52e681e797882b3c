#pragma once

#include "models/engine/Aggregate.h"
#include "models/view/Step.h"

namespace twstats {

struct PivotStep {
    static constexpr StepTraits traits{
        .name = "pivot", .effect = StepTraits::Effect::Summarises, .menu = StepTraits::Menu::Summaries};
    static QString title() { return Tr::tr("Pivot"); }

    QStringList keys;
    QString across = {};
    Aggregate value = {};
    bool margins = true;

    void fields(auto& field)
    {
        field("by", keys);
        field("across", across);
        field("figure", value);
        field("margins", margins);
    }
    QString describe(const Table& input) const;
    Stage run(const Stage& input, const StepContext& context) const;
    bool operator==(const PivotStep&) const = default;
};

} // namespace twstats
