#pragma once

#include "models/view/Step.h"

namespace twstats {

/// Months, quarters or half-years to years. A year that lacks any of its parts is left empty.
struct YearsStep {
    static constexpr StepTraits traits{.name = "years",
                                       .effect = StepTraits::Effect::Summarises,
                                       .menu = StepTraits::Menu::Time,
                                       .needsPeriods = true};
    static QString title() { return Tr::tr("Months to years"); }

    enum class Method { ByKind, Sum, Mean, Last };
    friend constexpr auto names(Method) { return std::array{"by-kind", "sum", "mean", "last"}; }

    Method method = Method::ByKind;

    void fields(auto& field) { field("method", method); }
    QString describe(const Table& input) const;
    Stage run(const Stage& input, const StepContext& context) const;
    bool keepsPeriodsApart(const Table& /*input*/) const { return true; }
    bool keepsColumn(const QString& /*id*/) const { return true; }
    bool operator==(const YearsStep&) const = default;
};

} // namespace twstats
