#pragma once

#include "models/view/Step.h"

namespace twstats {

/// Sets two periods side by side. Things that were renamed or merged in between are compared with what they became.
struct CompareStep {
    static constexpr StepTraits traits{.name = "compare",
                                       .effect = StepTraits::Effect::Summarises,
                                       .menu = StepTraits::Menu::Time,
                                       .needsPeriods = true};
    static QString title() { return Tr::tr("Compare two periods"); }

    QStringList keys;
    QString column = {};
    /// The first and the latest period that the filters allow, if empty.
    QString from = {};
    QString to = {};

    void fields(auto& field)
    {
        field("by", keys);
        field("column", column);
        field("from", from);
        field("to", to);
    }
    QString describe(const Table& input) const;
    Stage run(const Stage& input, const StepContext& context) const;
    QStringList madeTexts() const;
    bool operator==(const CompareStep&) const = default;
};

} // namespace twstats
