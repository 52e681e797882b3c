#pragma once

#include "models/steps/Steps.h"
#include "models/table/Grouping.h"

#include <QHash>

namespace twstats {

/// The label columns that tell apart the rows of one period, such as the county. A column that only describes
/// a row, and changes over time, is not among them.
struct SeriesKeys {
    std::vector<const Column*> columns;
    /// False if some series still has two rows for one period.
    bool areUnique = true;
};
SeriesKeys findSeriesKeys(const Slice& input);

/// Finds a row by its series and its period, so that a missing row never shifts a lag.
class SeriesIndex {
public:
    /// Fails unless each series has one row for a period.
    explicit SeriesIndex(const Slice& input);

    const Column& periods;
    const SeriesKeys keys;
    const Grouping series;

    /// The row of the table, or noRow.
    Row find(uint32_t seriesNumber, const Period& period) const
    {
        return m_rows.value({seriesNumber, period.key()}, noRow);
    }

private:
    QHash<std::pair<uint32_t, qint64>, Row> m_rows;
};

} // namespace twstats
