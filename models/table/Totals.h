#pragma once

#include "models/table/Cell.h"

#include <functional>
#include <memory>

namespace twstats {

/// A row that adds up other rows.
struct Total {
    Row row = 0;
    /// The rows that it covers. They are no totals themselves, unless they are rows of its own breakdown.
    std::shared_ptr<const Rows> parts;
    /// Not 0 for a row that counts only a share of its parts over again, as an age group does beside men and women.
    /// Rows with the same number do not overlap each other.
    uint32_t breakdown = 0;
};

/// The total rows of a table.
class Totals {
public:
    Totals() = default;
    Totals(std::vector<Total> totals, size_t rowCount);

    bool isEmpty() const { return m_totals.empty(); }
    size_t size() const { return m_totals.size(); }
    bool contains(Row row) const { return !m_isTotal.empty() && m_isTotal[row] != 0; }
    const std::vector<Total>& all() const { return m_totals; }

    /// 1 for each row of the table that is a total and would count something twice among `rows`: one of its
    /// parts is there too, or a smaller total that covers one. Only rows that `counts` accepts are there.
    std::vector<uint8_t> repeatedAmong(const Rows& rows, const std::function<bool(Row)>& counts = {}) const;

private:
    std::vector<Total> m_totals;
    std::vector<uint8_t> m_isTotal;
};

} // namespace twstats
