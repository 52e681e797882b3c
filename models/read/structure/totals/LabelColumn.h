#pragma once

#include "models/read/structure/TotalRows.h"
#include "models/read/structure/totals/LabelClues.h"

#include <deque>

namespace twstats {

/// A column that names or sorts the rows, with what each of its labels says about totals.
class LabelColumn {
public:
    LabelColumn(const Table& table, size_t index, const RowEvidence& evidence);

    const Column& column;
    const RowEvidence& evidence;

    /// Equal for rows with the same label, and 0 for none.
    uint32_t idOf(Row row) const
    {
        const Cell cell = column.cells()[row];
        return m_ids.empty() || decimal::is(cell) ? cell : m_ids[cell];
    }
    TotalClaim claimOf(Row row) const
    {
        const Cell cell = column.cells()[row];
        return decimal::is(cell) ? TotalClaim::None : m_claims[cell];
    }
    /// Worked out on first use.
    const LabelClues& cluesAt(Row row) const;
    /// Whether some label is more than possibly a total.
    bool hasTotalWords() const { return m_hasTotalWords; }
    bool namesRows() const { return column.namesRows() || (column.isNumber() && m_hasTotalWords); }

private:
    void settleClaims(const std::vector<uint8_t>& candidates, bool isFirstName);

    /// By entry. Only periods, which have many spellings, need ids.
    std::vector<uint32_t> m_ids;
    std::vector<TotalClaim> m_claims;
    bool m_hasTotalWords = false;
    mutable std::vector<const LabelClues*> m_cluesOfEntry;
    mutable std::deque<LabelClues> m_clues;
};

/// All but the figures and the remarks, in their order. A column of numbers with 總計 among them is one.
std::deque<LabelColumn> labelColumnsOf(const Table& table, const std::vector<RowEvidence>& evidence);

} // namespace twstats
