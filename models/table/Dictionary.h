#pragma once

#include "models/base/Language.h"
#include "models/table/Lineage.h"
#include "models/table/TextPool.h"
#include "models/values/Number.h"
#include "models/values/Period.h"

#include <array>
#include <atomic>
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
    /// Null unless the texts name things that are renamed, merge or close.
    std::shared_ptr<const Lineage> lineage;

    void readDashesAsZero();
    std::string_view text(uint32_t entry, Language language) const;

    // Worked out on first use, from any thread, so the lists above must not change after that.

    /// Entries that are one value to a filter, a group or a join. The empty cell's number is 0.
    const Numbering& classes() const;
    /// For each entry, the thing that it names. Needs a lineage.
    const std::vector<Lineage::Thing>& things() const;
    /// The order of the texts as a reader of `language` expects it.
    const Numbering& ranks(Language language) const;
    /// The texts of both languages, folded as a search compares them.
    const TextPool& searchableTexts() const;
    /// 1 for each entry whose text, in either language, contains `needle`, which is folded and not empty.
    std::vector<uint8_t> containing(std::string_view needle) const;

private:
    template <class T>
    struct Lazy {
        std::mutex mutex;
        std::atomic<bool> isMade = false;
        T value{};

        Lazy() = default;
        /// A copy of a dictionary is made to be changed, so it starts afresh.
        Lazy(const Lazy& /*other*/) {}

        template <class Make>
        const T& get(const Make& make)
        {
            // Not call_once(), which on some systems hangs after a call that threw, as a cancelled one does.
            if (!isMade) {
                const std::scoped_lock lock(mutex);
                if (!isMade)
                    value = make();
                isMade = true;
            }
            return value;
        }
    };
    mutable Lazy<Numbering> m_classes;
    mutable std::array<Lazy<Numbering>, 2> m_ranks;
    mutable Lazy<std::vector<Lineage::Thing>> m_things;
    mutable Lazy<bool> m_maySpread;
    mutable Lazy<TextPool> m_searchable;
};

} // namespace twstats
