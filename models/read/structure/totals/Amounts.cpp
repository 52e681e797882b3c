#include "models/read/structure/totals/Amounts.h"

#include "models/read/meaning/Words.h"
#include "models/read/structure/Weights.h"

#include <algorithm>

namespace twstats {
namespace {

/// Parts that come to between these shares of their total nearly add up.
constexpr double nearlyFrom = 0.8;
constexpr double nearlyTo = 1.05;
/// An average is seldom further than this factor from the mean of its parts.
constexpr double averageSpread = 2.5;

double agreeingDigits(double total, double step, double error, double room)
{
    auto digits = int64_t(std::min(std::abs(total) / step + 0.5, 1e15));
    if (error > step / 2)
        return std::log10(std::max(1.0, double(digits) / (2 * room / step + 1)));
    while (digits >= 10 && digits % 10 == 0)
        digits /= 10;
    return std::log10(std::max(1.0, double(digits)));
}

Fit fitOf(double total, double sum, size_t count)
{
    // With negative figures, being near proves nothing.
    if (total < 0 || sum < 0)
        return Fit::Among;
    const double share = sum / total;
    if (share >= nearlyFrom && share <= nearlyTo)
        return Fit::Near;
    if (share < nearlyFrom)
        return Fit::Short;
    const double meanShare = share / double(count);
    return meanShare < averageSpread && meanShare * averageSpread > 1 ? Fit::Among : Fit::Exceeded;
}

Rows sampleOf(size_t rowCount)
{
    constexpr size_t sample = 300;
    Rows rows;
    for (size_t row = 0; row < rowCount; row += (rowCount / sample) | 1)
        rows.push_back(Row(row));
    return rows;
}

} // namespace

void Amounts::addTo(std::span<Amount> sum, size_t item) const
{
    std::ranges::transform(sum, of(item), sum.begin(), std::plus());
}

double roundingRoom(const Precision& precision, size_t count)
{
    // Errors mostly cancel out, so their sum grows with the root of their number.
    return precision.step * std::min(double(count + 1) / 2, 1 + 0.8 * std::sqrt(double(count))) *
           (count > 1 ? 1.001 : 0.001);
}

Comparison compare(std::span<const Precision> precisions, std::span<const Amount> total, std::span<const Amount> sum,
                   size_t count)
{
    const auto& weight = weights::totals;
    // Small counts are always within rounding of each other.
    constexpr double leastRounded = 12;
    Comparison result;
    std::array<double, size_t(Fit::Exceeded) + 1> votes{};
    double best = 0;
    double all = 0;
    double lost = 0;
    size_t longFigures = 0;
    for (size_t at = 0; at < precisions.size(); ++at) {
        const double wanted = total[at].value;
        const double found = sum[at].value;
        if (wanted == 0 || found == 0)
            continue;
        const auto isSame = [&](const Amount& other) { return other.value == wanted; };
        const bool isNew = std::ranges::none_of(total.first(at), isSame);
        result.figures += isNew;
        // What is withheld may make up any shortfall.
        if (sum[at].withheld > 0 && found < wanted)
            continue;
        const double error = std::abs(found - wanted);
        const double room = roundingRoom(precisions[at], count);
        const double vote = precisions[at].isCount ? 1 : 0.1;
        if (error <= 1e-9 * std::abs(wanted) || (error <= room && std::abs(wanted) > leastRounded * room)) {
            const double digits = isNew ? agreeingDigits(wanted, precisions[at].step, error, room) : 0;
            best = std::max(best, digits);
            all += digits;
            longFigures += digits >= 3;
            votes[size_t(Fit::Agrees)] += 1;
        } else {
            const Fit fit = fitOf(wanted, found, count);
            votes[size_t(fit)] += vote;
            lost +=
                fit == Fit::Among || !precisions[at].isCount ? weight.columnThatAverages : weight.columnThatDisagrees;
        }
    }
    const double agreeing = std::exchange(votes[size_t(Fit::Agrees)], 0);
    const double against = votes[size_t(Fit::Near)] + votes[size_t(Fit::Short)] + votes[size_t(Fit::Exceeded)];
    if (agreeing > 0 && (agreeing >= against || longFigures >= 3)) {
        result.fit = Fit::Agrees;
        result.digits = best + (all - best) * weight.furtherColumns + std::max(lost, weight.mostLostToColumns);
    } else if (std::ranges::max(votes) > 0) {
        votes[size_t(Fit::Near)] += agreeing;
        result.fit = Fit(std::ranges::max_element(votes) - votes.begin());
    }
    return result;
}

Precision precisionOf(const Column& column)
{
    constexpr int mostPlaces = 4;
    const bool isRate = !column.info.addsUp() || isWord("average", squeezed(column.info.id.toStdString()));
    Precision precision{std::pow(10.0, -std::min(column.info.places, mostPlaces)), column.info.places == 0 && !isRate,
                        isRate};
    if (column.info.places > 0)
        return precision;
    // Figures may be rounded to tens or thousands. A handful of round numbers does not show that.
    constexpr size_t enoughToTell = 6;
    size_t figures = 0;
    double step = 1e6;
    for (const Row row : sampleOf(column.size())) {
        const double value = orZero(column.number(row));
        figures += value != 0;
        while (step > 1 && std::fmod(value, step) != 0)
            step /= 10;
    }
    precision.step = figures >= enoughToTell ? step : 1;
    return precision;
}

Amount amountOf(const Column& column, Row row)
{
    const double value = column.number(row);
    const bool isWithheld =
        std::isnan(value) && column.cells()[row] != emptyCell && column.reading(row) != Reading::Dash;
    return {orZero(value), isWithheld};
}

std::vector<const Column*> columnsToCompare(const Table& table, size_t most)
{
    const Rows sample = sampleOf(table.rowCount());
    std::vector<std::pair<std::tuple<bool, bool, double>, const Column*>> ranked;
    for (const Column& column : table.columns) {
        if (!column.isFigure())
            continue;
        double size = 0;
        for (const Row row : sample)
            size += std::abs(orZero(column.number(row)));
        if (const Precision precision = precisionOf(column); size > 0)
            ranked.push_back({{!precision.isRate, precision.isCount, size}, &column});
    }
    std::ranges::stable_sort(ranked, std::greater(), [](const auto& item) { return item.first; });
    std::vector<const Column*> columns;
    for (const auto& [rank, column] : ranked) {
        const bool isRateAmongAmounts = !std::get<0>(rank) && std::get<0>(ranked.front().first);
        if (columns.size() < most && !isRateAmongAmounts)
            columns.push_back(column);
    }
    return columns;
}

Amounts amountsOf(const std::vector<const Column*>& columns, size_t rowCount)
{
    Amounts amounts{{}, std::vector<Amount>(rowCount * columns.size())};
    for (const Column* column : columns)
        amounts.precisions.push_back(precisionOf(*column));
    for (Row row = 0; row < rowCount; ++row) {
        for (size_t at = 0; at < columns.size(); ++at)
            amounts.cells[row * columns.size() + at] = amountOf(*columns[at], row);
    }
    return amounts;
}

} // namespace twstats
