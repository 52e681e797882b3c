#include "models/table/Totals.h"

#include <algorithm>

namespace twstats {

Totals::Totals(std::vector<Total> totals, size_t rowCount) : m_totals(std::move(totals))
{
    const auto order = [](const Total& total) { return std::pair(total.breakdown != 0, total.parts->size()); };
    if (!std::ranges::is_sorted(m_totals, {}, order))
        std::ranges::stable_sort(m_totals, {}, order);
    if (!m_totals.empty())
        m_isTotal.resize(rowCount);
    for (const Total& total : m_totals)
        m_isTotal[total.row] = 1;
}

std::vector<uint8_t> Totals::repeatedAmong(const Rows& rows, const std::function<bool(Row)>& counts) const
{
    std::vector<uint8_t> counted(m_isTotal.size());
    std::vector<uint8_t> repeated(m_isTotal.size());
    if (isEmpty())
        return repeated;
    for (const Row row : rows)
        counted[row] = !counts || counts(row);
    // By row: the breakdown whose rows count it instead.
    std::vector<uint32_t> countedBy;
    for (const Total& total : m_totals) {
        if (total.breakdown != 0)
            countedBy.resize(counted.size());
        const auto isCounted = [&](Row part) {
            return counted[part] != 0 ||
                   (total.breakdown != 0 && countedBy[part] != 0 && countedBy[part] != total.breakdown);
        };
        if (counted[total.row] == 0 || std::ranges::any_of(*total.parts, isCounted)) {
            repeated[total.row] = 1;
            continue;
        }
        for (const Row part : *total.parts) {
            if (total.breakdown != 0)
                countedBy[part] = total.breakdown;
            else
                counted[part] = 1;
        }
    }
    return repeated;
}

} // namespace twstats
