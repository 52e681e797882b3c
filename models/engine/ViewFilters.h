#pragma once

#include "models/view/Step.h"

/// The search box and the choice of a frequency. They are no steps of the view, but the engine runs them as such.
namespace twstats {

/// Keeps the rows that have a word in some cell.
struct WordFilter {
    static constexpr StepTraits traits{"search", StepTraits::Effect::PicksRows};
    static QString title() { return Tr::tr("Search"); }

    QString word;

    QString describe(const Table& /*input*/) const { return word; }
    Stage run(const Stage& input, const StepContext& context) const;
    /// The same, but nothing if no row has the word.
    std::optional<Stage> runIfFound(const Stage& input, const StepContext& context) const;
    bool keepsPeriodsApart(const Table& /*input*/) const { return true; }
    bool operator==(const WordFilter&) const = default;
};

/// Keeps the periods of one length. It leaves a table with no periods as it is.
struct FrequencyFilter {
    static constexpr StepTraits traits{"frequency", StepTraits::Effect::PicksRows};
    static QString title() { return Tr::tr("Period"); }

    Frequency frequency;

    QString describe(const Table& /*input*/) const { return frequencyName(frequency); }
    Stage run(const Stage& input, const StepContext& context) const;
    bool keepsPeriodsApart(const Table& /*input*/) const { return true; }
    bool operator==(const FrequencyFilter&) const = default;
};

/// Makes `filter`, which gave `stage`, cover the rows that are appended later too.
void coverEveryFile(Stage& stage, Step filter);

} // namespace twstats
