#pragma once

#include "models/engine/Aggregate.h"
#include "models/view/Step.h"

namespace twstats {

struct GroupStep {
    static constexpr StepTraits traits{
        .name = "group", .effect = StepTraits::Effect::Summarises, .menu = StepTraits::Menu::Summaries};
    static QString title() { return Tr::tr("Group"); }

    QStringList keys;
    /// A count of rows if empty.
    std::vector<Aggregate> aggregates = {};
    /// Columns that are keys too while a filter has ticked several of their values.
    QStringList apart = {};

    void fields(auto& field)
    {
        field("by", keys);
        field("figures", aggregates);
        field("apart", apart);
    }
    QString describe(const Table& input) const;
    Stage run(const Stage& input, const StepContext& context) const;
    bool keepsPeriodsApart(const Table& input) const;
    bool keepsColumn(const QString& id) const;
    bool operator==(const GroupStep&) const = default;
};

} // namespace twstats
