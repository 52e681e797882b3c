#include "models/read/structure/Arithmetic.h"

#include <algorithm>
#include <numeric>

namespace twstats {
namespace {

double significantDigits(double value, int places)
{
    double digits = std::round(std::abs(value) * std::pow(10.0, std::min(places, 4)));
    while (digits >= 10 && digits < 1e18 && std::fmod(digits, 10) == 0)
        digits /= 10;
    return std::log10(std::clamp(digits, 1.0, 1e18));
}

} // namespace

Arithmetic::Arithmetic(const Table& table)
{
    const size_t rowCount = table.rowCount();
    Rows sample;
    for (size_t row = 0; row < rowCount; row += 1 + rowCount / 500)
        sample.push_back(Row(row));
    std::vector<std::pair<std::pair<bool, double>, const Column*>> ranked;
    for (const Column& column : table.columns) {
        if (!column.isNumber())
            continue;
        m_columns.push_back(&column);
        if (const double size = sum(column, sample); size > 0 && column.info.kind != Kind::Rate)
            ranked.push_back({{column.info.places == 0, size}, &column});
    }
    std::ranges::stable_sort(ranked, std::greater(), [](const auto& item) { return item.first; });
    // The largest counts may be averages, so a few are tried where that is cheap.
    const size_t tried = rowCount > 100'000 ? 1 : 4;
    for (size_t at = 0; at < std::min(tried, ranked.size()); ++at)
        m_leads.push_back(ranked[at].second);
}

double Arithmetic::sum(const Column& column, std::span<const Row> rows)
{
    double total = 0;
    for (const Row row : rows)
        total += orZero(column.number(row));
    return total;
}

double Arithmetic::evidence(std::span<const Row> totals, std::span<const Row> parts, int times) const
{
    std::vector<double> agreed;
    std::vector<double> digits;
    size_t agreeing = 0;
    size_t disagreeing = 0;
    for (const Column* column : m_columns) {
        const double total = sum(*column, totals);
        const double ofParts = times * sum(*column, parts);
        if (total == 0 || ofParts == 0)
            continue;
        if (!agree(total, ofParts)) {
            disagreeing += column->info.places == 0 && column->info.kind != Kind::Rate;
            if (disagreeing * 4 > m_columns.size() * 3)
                return 0;
            continue;
        }
        ++agreeing;
        if (std::ranges::find(agreed, total) == agreed.end()) {
            agreed.push_back(total);
            digits.push_back(significantDigits(total, column->info.places));
        }
    }
    // Where most counts disagree, it takes several that agree in many digits.
    const auto isLong = [](double count) { return count >= 3; };
    if (digits.empty() || (disagreeing > agreeing && std::ranges::count_if(digits, isLong) < 3))
        return 0;
    // Columns move together (men, women, both), so all but the best count half.
    const double best = std::ranges::max(digits);
    return std::max(0.1, best + (std::accumulate(digits.begin(), digits.end(), 0.0) - best) / 2);
}

} // namespace twstats
