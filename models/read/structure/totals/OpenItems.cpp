#include "models/read/structure/totals/OpenItems.h"

#include <algorithm>

namespace twstats {

OpenItems::OpenItems(const OutlineInput& input)
    : m_input(input), m_width(input.amounts.precisions.size()), m_entries(1), m_sums(m_width), m_result(m_width),
      m_hasNegatives(m_width)
{
}

void OpenItems::push(Row item, State state)
{
    Entry entry = m_entries.back();
    entry.item = item;
    entry.state = state;
    const auto place = uint32_t(m_entries.size());
    if (state != State::Plain)
        entry.lastTotal = place;
    if (const OutlineItem& own = m_input.items[item]; state != State::Plain && own.claim >= TotalClaim::Likely)
        std::fill_n(entry.lastLabelled.begin(), own.reach, place);
    const std::span<const Amount> amounts = m_input.amounts.of(item);
    bool isFilled = false;
    for (size_t figure = 0; figure < m_width; ++figure) {
        const Amount amount = state == State::AwaitsParts ? Amount() : amounts[figure];
        m_sums.push_back(m_sums[m_sums.size() - m_width] + amount);
        m_hasNegatives[figure] |= uint8_t(amount.value < 0);
        isFilled = isFilled || amount.value != 0 || amount.withheld > 0;
    }
    entry.filled += isFilled;
    m_entries.push_back(entry);
}

Rows OpenItems::take(size_t count)
{
    Rows items;
    take(count, items);
    return items;
}

void OpenItems::take(size_t count, Rows& items)
{
    items.resize(count);
    for (size_t place = 1; place <= count; ++place)
        items[place - 1] = nearest(place);
    if (count > 1 && items.front() > items.back())
        std::ranges::reverse(items);
    m_entries.resize(m_entries.size() - count);
    m_sums.resize(m_sums.size() - count * m_width);
}

double OpenItems::sumIn(size_t figure, size_t count) const
{
    return m_sums[size() * m_width + figure].value - m_sums[(size() - count) * m_width + figure].value;
}

std::span<const Amount> OpenItems::sumOf(size_t count)
{
    for (size_t figure = 0; figure < m_width; ++figure)
        m_result[figure] = m_sums[size() * m_width + figure] - m_sums[(size() - count) * m_width + figure];
    return m_result;
}

void OpenItems::findSums(size_t figure, double wanted, std::vector<size_t>& counts) const
{
    const auto errorAt = [&](size_t count) {
        const double error = sumIn(figure, count) - wanted;
        // No rounding comes to a step for each part, and most sums are further off than that.
        if (std::abs(error) > m_input.amounts.precisions[figure].step * double(count + 1) + 1e-9 * std::abs(wanted))
            return error;
        const double room = roundingRoom(m_input.amounts.precisions[figure], count) + 1e-9 * std::abs(wanted);
        return std::abs(error) <= room ? 0 : error;
    };
    if (m_hasNegatives[figure] != 0) {
        constexpr size_t longestSignedRun = 40;
        for (size_t count = 1; count <= std::min(size(), longestSignedRun); ++count) {
            if (errorAt(count) == 0)
                counts.push_back(count);
        }
        return;
    }
    // Most runs are short, so the search widens from the nearest.
    size_t low = 0;
    size_t high = 1;
    for (; high <= size() && errorAt(high) < 0; high *= 2)
        low = high;
    high = std::min(high, size() + 1);
    while (high - low > 1) {
        const size_t middle = (low + high) / 2;
        (errorAt(middle) < 0 ? low : high) = middle;
    }
    // Parts that are zero or tiny in this figure may still belong.
    constexpr size_t mostTried = 8;
    for (size_t count = high; count <= size() && count < high + mostTried && errorAt(count) == 0; ++count)
        counts.push_back(count);
}

} // namespace twstats
