#pragma once

#include "models/table/Grouping.h"
#include "models/table/Slice.h"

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
    explicit SeriesIndex(const Slice& input);

    const Slice rows;
    const Column& periods;
    const SeriesKeys keys;
    const Grouping series;

    /// The row of the table, or noRow. Fails if the series has several rows for that period.
    Row find(uint32_t seriesNumber, const Period& period) const;
    struct Dated {
        int64_t periodKey;
        Row row;
    };
    /// In the order of their periods.
    std::span<const Dated> rowsOf(uint32_t seriesNumber) const;

    /// The series of each of these rows, whose table has the same columns. Numbers from `series.count` on stand for
    /// series that the index lacks.
    std::vector<uint32_t> seriesOf(const Slice& other) const;

private:
    /// Series after series, and where each begins.
    std::vector<Dated> m_dated;
    Rows m_starts;
};

} // namespace twstats
