#pragma once

#include "models/view/Step.h"

namespace twstats {

/// Stable, with missing values last in both directions.
struct SortStep {
    static constexpr StepTraits traits{
        .name = "sort", .effect = StepTraits::Effect::OrdersRows, .menu = StepTraits::Menu::Rows};
    static QString title() { return Tr::tr("Sort"); }

    QString column;
    bool descending = false;

    void fields(auto& field)
    {
        field("column", column);
        field("descending", descending);
    }
    QString describe(const Table& input) const;
    Stage run(const Stage& input, const StepContext& context) const;
    bool keepsPeriodsApart(const Table& /*input*/) const { return true; }
    bool operator==(const SortStep&) const = default;
};

} // namespace twstats
