#pragma once

#include "models/table/Table.h"

namespace twstats {

/// What a table's own figures show about a column. Only its first rows are looked at, so the cost is bounded.
class KindArithmetic {
public:
    explicit KindArithmetic(const Table& table);

    enum class OverTime { NoEvidence, Sum, Mean, Last };
    /// How the rows for years follow from those for their months, quarters or halves.
    OverTime yearsFromParts(const Column& column) const;

    enum class OverRows { NoEvidence, Sum, Between };
    /// Whether total rows are the sums of their parts, or lie among them.
    OverRows totalsFromParts(const Column& column) const;
    /// The same for a total column and the columns that are its parts.
    OverRows totalFromColumns(const Column& total, const std::vector<Column*>& columns) const;

    /// Two of `terms` of which the column is the quotient, times a power of ten.
    std::optional<Quotient> quotientOf(const Column& column, const std::vector<const Column*>& terms) const;
    /// Whether the column grows from each period to the next by the other's value.
    bool isRunningSum(const Column& column, const Column& other) const;

    /// The median share by which the figures change from one period to the next. NaN if there are too few periods.
    double usualChange(const Column& column, size_t fewestPeriods) const;
    /// Flow for figures that jump about from period to period, as no stock does, and Stock for monthly or daily ones
    /// that hardly move, as no flow does. Else Unknown.
    Kind kindByMovement(const Column& column) const;

private:
    struct Year {
        Row whole;
        Rows parts;
    };

    const Table& m_table;
    Row m_rowCount;
    std::vector<Year> m_years;
    /// Pairs of rows of one series in consecutive periods.
    std::vector<std::pair<Row, Row>> m_steps;
    size_t m_periodCount = 0;
};

} // namespace twstats
