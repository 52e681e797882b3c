#pragma once

#include "models/base/Language.h"
#include "models/values/Period.h"

namespace twstats {

/// Says that a rule acted, or that something was left out.
struct Notice {
    /// The rules that the user can overrule.
    enum class Rule { None, Frequency, Totals, HeldPeriod };
    Message text;
    Rule rule = Rule::None;
    /// If it is about some periods, it is shown only with a result that would take one of them in.
    std::vector<Period> periods = {};
    /// What a published chart says of it. Unset for housekeeping, which its readers have no use for.
    Message forReaders = {};

    static Notice published(const Message& text) { return {.text = text, .forReaders = text}; }
};

} // namespace twstats
