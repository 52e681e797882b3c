#pragma once

#include "models/view/Step.h"

namespace twstats {

/// Drills down from one row of the result, or one cell of a pivot, to the rows behind it.
struct OpenStep {
    static constexpr StepTraits traits{.name = "open", .effect = StepTraits::Effect::OpensRows};
    static QString title() { return Tr::tr("Source rows"); }

    /// The row's cells in the key columns, which find it again after a sort or in newer data.
    QStringList labels;
    QString column = {};

    void fields(auto& field)
    {
        field("labels", labels);
        field("column", column);
    }
    QString describe(const Table& input) const;
    Stage run(const Stage& input, const StepContext& context) const;
    bool operator==(const OpenStep&) const = default;
};

} // namespace twstats
