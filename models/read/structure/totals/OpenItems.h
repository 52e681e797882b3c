#pragma once

#include "models/read/structure/totals/Outline.h"

namespace twstats {

/// The items next to the one being judged that belong to no total yet, with running sums. Any number of the nearest
/// may be its parts.
class OpenItems {
public:
    enum class State : uint8_t {
        Plain,
        Total,       ///< It has parts, or is likely to have.
        AwaitsParts, ///< A total by its label that has none yet. It adds nothing to the sums.
    };
    explicit OpenItems(const OutlineInput& input);

    size_t size() const { return m_entries.size() - 1; }
    /// The nearest is 1.
    Row nearest(size_t place) const { return m_entries[m_entries.size() - place].item; }
    State stateOfNearest(size_t place) const { return m_entries[m_entries.size() - place].state; }
    void push(Row item, State state);
    /// Removes the nearest and returns them in the order of the table.
    Rows take(size_t count);
    void take(size_t count, Rows& items);

    /// Valid until the next call.
    std::span<const Amount> sumOf(size_t count);
    /// How many of the nearest `count` have a figure other than zero.
    size_t filledAmong(size_t count) const { return m_entries.back().filled - m_entries[size() - count].filled; }
    /// How many come before the first total.
    size_t countBeforeTotal() const { return size() - m_entries.back().lastTotal; }
    /// How many come before the first that is labelled as a total of at least this reach.
    size_t countBeforeLabelled(uint8_t reach) const { return size() - m_entries.back().lastLabelled[reach - 1]; }
    /// Adds the counts at which the sum in this figure comes within rounding of `wanted`.
    void findSums(size_t figure, double wanted, std::vector<size_t>& counts) const;

private:
    struct Entry {
        Row item = 0;
        State state = State::Plain;
        uint32_t filled = 0;
        uint32_t lastTotal = 0;
        std::array<uint32_t, 3> lastLabelled{};
    };
    double sumIn(size_t figure, size_t count) const;

    const OutlineInput& m_input;
    size_t m_width;
    /// Both start with one for no items.
    std::vector<Entry> m_entries;
    std::vector<Amount> m_sums;
    std::vector<Amount> m_result;
    /// By figure: the sums do not only rise.
    std::vector<uint8_t> m_hasNegatives;
};

} // namespace twstats
