#pragma once

#include "models/base/Language.h"
#include "models/read/Grid.h"
#include "models/read/meaning/Words.h"
#include "models/values/Number.h"

namespace twstats {

/// Reads the numbers of one column, in the spellings that only the column as a whole can settle: with a unit behind
/// them (500元), and as lengths of time (36:15:00), which become hours.
class NumberReader {
public:
    NumberReader(const RawColumn& raw, HeadingHint hint, DecimalMark mark, bool forced);

    ParsedNumber read(std::string_view text) const;

    /// The user says that the column holds numbers.
    bool isForced;
    /// Empty unless the cells name one.
    Name unit;

private:
    DecimalMark m_mark;
    std::string m_suffix;
    bool m_holdsDurations = false;
};

} // namespace twstats
