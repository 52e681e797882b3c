#pragma once

#include "models/table/Table.h"

#include <span>

namespace twstats {

/// Weighs whether some rows of a table add up to others.
class Arithmetic {
public:
    explicit Arithmetic(const Table& table);

    /// The columns most likely to add up, with which a search for totals starts.
    const std::vector<const Column*>& leads() const { return m_leads; }

    /// Roughly how many digits of agreement between the sum of `totals` and that of `parts` chance would have
    /// to explain. As a rule, 0 if most counts disagree. Round numbers say little: 10 + 20 = 30 scores 0.5.
    double evidence(std::span<const Row> totals, std::span<const Row> parts, int times = 1) const;

    static double sum(const Column& column, std::span<const Row> rows);
    static bool agree(double a, double b) { return std::abs(a - b) <= 1e-9 * std::abs(a); }

private:
    std::vector<const Column*> m_columns;
    std::vector<const Column*> m_leads;
};

} // namespace twstats
