#include "models/read/meaning/KindArithmetic.h"

#include <QHash>

#include <algorithm>
#include <numeric>
#include <set>

namespace twstats {
namespace {

constexpr size_t rowsTested = 20'000;
constexpr size_t sampledCases = 300;

/// Half a unit of the last decimal that the column is published to.
double roundingOf(const Column& column)
{
    return 0.5 * std::pow(10.0, -column.info.places);
}

bool isNear(double a, double b, double slack)
{
    return std::abs(a - b) <= slack + 1e-9 * std::abs(b);
}

/// The winner's number, from 1, if it has nine tenths of the votes. Else 0.
template <size_t Count>
int clearWinner(const std::array<int, Count>& votes)
{
    const auto most = std::ranges::max_element(votes);
    return *most > 0 && *most * 10 >= std::accumulate(votes.begin(), votes.end(), 0) * 9 ? int(most - votes.begin()) + 1
                                                                                         : 0;
}

class TotalVotes {
public:
    void add(double whole, const std::vector<double>& parts, double rounding)
    {
        double sum = 0;
        double lowest = noValue;
        double highest = noValue;
        for (const double part : parts) {
            sum += orZero(part);
            lowest = std::fmin(lowest, part);
            highest = std::fmax(highest, part);
        }
        const bool isSum = isNear(sum, whole, rounding * double(parts.size() + 1));
        // Parts of both signs can have their sum between them too.
        const bool isBetween = lowest > 0 && whole >= lowest && whole <= highest;
        if (orZero(whole) == 0 || std::isnan(highest) || sum == highest || (isSum && isBetween))
            return;
        ++(isSum ? m_sums : isBetween ? m_between : m_others);
    }

    /// A total may exceed parts that are incomplete, but a mean never lies outside them.
    KindArithmetic::OverRows result() const
    {
        if (clearWinner(std::array{m_sums, m_between}) == 1)
            return KindArithmetic::OverRows::Sum;
        return clearWinner(std::array{m_between, m_sums + m_others}) == 1 ? KindArithmetic::OverRows::Between
                                                                          : KindArithmetic::OverRows::NoEvidence;
    }

private:
    int m_sums = 0;
    int m_between = 0;
    int m_others = 0;
};

} // namespace

KindArithmetic::KindArithmetic(const Table& table)
    : m_table(table), m_rowCount(Row(std::min(table.rowCount(), rowsTested)))
{
    const Column* periods = table.periodColumn();
    if (periods == nullptr || periods->type() != ColumnType::Period)
        return;
    std::vector<const Column*> labels;
    for (const Column& column : table.columns) {
        if (column.type() != ColumnType::Period && column.role() != Role::Month &&
            (column.namesRows() || column.role() == Role::Code))
            labels.push_back(&column);
    }
    // By a hash of the labels' cells, because numbering a large dictionary's texts would cost more than all the rest.
    QHash<std::pair<size_t, qint64>, Row> rowOf;
    std::vector<size_t> seriesOf(m_rowCount);
    for (Row row = 0; row < m_rowCount; ++row) {
        for (const Column* label : labels)
            seriesOf[row] = qHash(label->cells()[row], seriesOf[row] + 1);
        rowOf.insert({seriesOf[row], periods->period(row).key()}, row);
    }

    std::set<int64_t> periodsWithSteps;
    for (Row row = 0; row < m_rowCount; ++row) {
        const Period& period = periods->period(row);
        if (!period.isValid() || period.frequency == Frequency::Moment)
            continue;
        if (const Row before = rowOf.value({seriesOf[row], period.shifted(-1).key()}, noRow); before != noRow) {
            m_steps.emplace_back(before, row);
            periodsWithSteps.insert(period.key());
        }
        if (period.frequency != Frequency::Year || m_years.size() == sampledCases)
            continue;
        for (const int months : {1, 3, 6}) {
            Year year{row, {}};
            for (int first = 1; first <= 12; first += months)
                year.parts.push_back(
                    rowOf.value({seriesOf[row], Period::ofMonths(period.year, first, months).key()}, noRow));
            if (!std::ranges::contains(year.parts, noRow)) {
                m_years.push_back(std::move(year));
                break;
            }
        }
    }
    m_periodCount = periodsWithSteps.size();
}

KindArithmetic::OverTime KindArithmetic::yearsFromParts(const Column& column) const
{
    std::array<int, 3> votes{};
    for (const auto& [row, parts] : m_years) {
        double sum = 0;
        for (const Row part : parts)
            sum += column.number(part);
        const double whole = column.number(row);
        const auto count = double(parts.size());
        const std::array fits{isNear(sum, whole, roundingOf(column) * (count + 1)),
                              isNear(sum / count, whole, 2 * roundingOf(column)), column.number(parts.back()) == whole};
        // Zeros and constants fit several, and so say nothing.
        if (std::ranges::count(fits, true) == 1)
            ++votes[size_t(std::ranges::find(fits, true) - fits.begin())];
    }
    return OverTime(clearWinner(votes));
}

KindArithmetic::OverRows KindArithmetic::totalsFromParts(const Column& column) const
{
    TotalVotes votes;
    const std::vector<Total>& totals = m_table.totals.all();
    for (size_t at = 0; at < totals.size(); at += 1 + totals.size() / sampledCases) {
        if (totals[at].parts->size() > rowsTested || totals[at].breakdown != 0)
            continue;
        std::vector<double> parts;
        for (const Row part : *totals[at].parts)
            parts.push_back(column.number(part));
        votes.add(column.number(totals[at].row), parts, roundingOf(column));
    }
    return votes.result();
}

KindArithmetic::OverRows KindArithmetic::totalFromColumns(const Column& total,
                                                          const std::vector<Column*>& columns) const
{
    constexpr Row testedRows = 40;
    TotalVotes votes;
    for (Row row = 0; row < m_rowCount; row += 1 + m_rowCount / testedRows) {
        std::vector<double> parts;
        parts.reserve(columns.size());
        for (const Column* column : columns)
            parts.push_back(column->number(row));
        votes.add(total.number(row), parts, roundingOf(total));
    }
    return votes.result();
}

std::optional<Quotient> KindArithmetic::quotientOf(const Column& column, const std::vector<const Column*>& terms) const
{
    constexpr size_t fewestRows = 4;
    constexpr size_t testedRows = 40;
    Rows rows;
    std::set<double> values;
    for (Row row = 0; row < m_rowCount && rows.size() < testedRows; ++row) {
        // A value of one or two digits would match too many quotients by chance.
        if (std::abs(column.number(row)) >= 40 * roundingOf(column) && values.insert(column.number(row)).second)
            rows.push_back(row);
    }
    if (rows.size() < fewestRows)
        return {};
    for (const Column* above : terms) {
        for (const Column* below : terms) {
            const auto quotient = [&](Row row) { return above->number(row) / below->number(row); };
            const double factor =
                std::pow(10.0, std::round(std::log10(column.number(rows.front()) / quotient(rows.front()))));
            const auto fits = [&](Row row) {
                return isNear(factor * quotient(row), column.number(row),
                              1.2 * roundingOf(column) + 1e-4 * std::abs(column.number(row)));
            };
            if (above != below && above != &column && below != &column && std::ranges::all_of(rows, fits))
                return Quotient{above->info.id, below->info.id, factor};
        }
    }
    return {};
}

bool KindArithmetic::isRunningSum(const Column& column, const Column& other) const
{
    constexpr int fewestSteps = 4;
    int fitting = 0;
    int misfits = 0;
    for (const auto& [before, row] : std::span(m_steps).first(std::min(m_steps.size(), sampledCases))) {
        const double added = other.number(row);
        // A sum for the year so far starts again each year.
        if (std::isnan(added + column.number(before) + column.number(row)) || added == 0 || added == column.number(row))
            continue;
        if (isNear(column.number(row) - column.number(before), added,
                   3 * roundingOf(column) * (column.info.places > 0)))
            ++fitting;
        else if (++misfits > 1 + fitting / 10)
            return false;
    }
    return fitting >= fewestSteps;
}

double KindArithmetic::usualChange(const Column& column, size_t fewestPeriods) const
{
    std::vector<double> changes;
    for (const auto& [before, row] : m_steps) {
        const double larger = std::max(std::abs(column.number(before)), std::abs(column.number(row)));
        if (column.hasValue(before) && column.hasValue(row) && larger > 0)
            changes.push_back(std::abs(column.number(row) - column.number(before)) / larger);
    }
    if (m_periodCount < fewestPeriods || changes.size() < fewestPeriods)
        return noValue;
    const auto median = changes.begin() + qsizetype(changes.size() / 2);
    std::ranges::nth_element(changes, median);
    return *median;
}

Kind KindArithmetic::kindByMovement(const Column& column) const
{
    constexpr size_t fewestPeriods = 5;
    constexpr double leastOfFlow = 0.08;
    constexpr double mostOfStock = 0.01;
    const double change = usualChange(column, fewestPeriods);
    if (std::isnan(change))
        return Kind::Unknown;
    if (change > leastOfFlow)
        return Kind::Flow;
    const bool isShort = m_table.periodColumn()->period(m_steps.back().second).frequency >= Frequency::Month;
    return isShort && change < mostOfStock ? Kind::Stock : Kind::Unknown;
}

} // namespace twstats
