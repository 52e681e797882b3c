#pragma once

#include "models/base/Language.h"
#include "models/table/TextPool.h"
#include "models/values/Number.h"
#include "models/values/Period.h"

#include <array>
#include <map>
#include <mutex>

namespace twstats {

/// Numbers the entries of a dictionary so that entries that count as equal have the same number.
struct Numbering {
    std::vector<uint32_t> ofEntry;
    uint32_t count = 0;
};

/// What a column's cells refer to. Entry 0 is the empty cell. Entries need be neither distinct nor in use.
/// Each list other than `texts` is either empty or has an item for every entry.
class Dictionary {
public:
    TextPool texts;
    TextPool english;
    std::vector<double> numbers;
    std::vector<Reading> readings;
    std::vector<Period> periods;
    /// False where a text only begins with its period.
    bool textsArePeriods = false;
    /// Where different texts name one thing, such as a renamed school, the same number. Entry 0 has 0.
    std::vector<uint32_t> identities;
    /// By identity: what a school was merged into, or became under a new code.
    std::map<uint32_t, uint32_t> successors;

    void readDashesAsZero();
    std::string_view text(uint32_t entry, Language language) const;

    // Worked out on first use, from any thread, so the lists above must not change after that.

    /// Entries that are one value to a filter, a group or a join. The empty cell's number is 0.
    const Numbering& classes() const;
    /// The order of the texts as a reader of `language` expects it.
    const Numbering& ranks(Language language) const;
    /// 1 for each entry whose text, in either language, contains `needle`, which is folded and not empty.
    std::vector<uint8_t> containing(std::string_view needle) const;

private:
    template <class T>
    struct Lazy {
        std::once_flag once;
        T value{};

        Lazy() = default;
        /// A copy of a dictionary is made to be changed, so it starts afresh.
        Lazy(const Lazy& /*other*/) {}

        template <class Make>
        const T& get(const Make& make)
        {
            std::call_once(once, [&] { value = make(); });
            return value;
        }
    };
    mutable Lazy<Numbering> m_classes;
    mutable std::array<Lazy<Numbering>, 2> m_ranks;
    mutable Lazy<bool> m_maySpread;
    mutable Lazy<TextPool> m_searchable;
};

} // namespace twstats
