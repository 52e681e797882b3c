#pragma once

#include "models/table/Table.h"

#include <span>

/// The arithmetic by which totals are proved.
namespace twstats {

/// One of the columns in which a total is compared with its parts.
struct Precision {
    /// What its figures are rounded to.
    double step = 1;
    /// Whole numbers that nothing marks as a rate or an average, so they should add up.
    bool isCount = true;
    bool isRate = false;
};

/// A figure, or a sum of them.
struct Amount {
    double value = 0;
    /// How many of its cells hide their figure.
    uint32_t withheld = 0;

    Amount operator+(const Amount& other) const { return {value + other.value, withheld + other.withheld}; }
    Amount operator-(const Amount& other) const { return {value - other.value, withheld - other.withheld}; }
};

/// An amount of each figure for each of some rows or columns.
struct Amounts {
    std::vector<Precision> precisions;
    std::vector<Amount> cells;

    std::span<const Amount> of(size_t item) const
    {
        return std::span(cells).subspan(item * precisions.size(), precisions.size());
    }
    std::span<Amount> of(size_t item) { return std::span(cells).subspan(item * precisions.size(), precisions.size()); }
    /// Rates are only compared where a table has nothing else.
    bool areRates() const { return !precisions.empty() && precisions.front().isRate; }
    void addTo(std::span<Amount> sum, size_t item) const;
};

enum class Fit {
    Agrees,
    Near,    ///< Its parts add up to a little less or more.
    Short,   ///< They add up to much less.
    Among,   ///< It lies among them, as an average does.
    Exceeded ///< They add up to much more.
};

struct Comparison {
    Fit fit = Fit::Near;
    /// If it agrees: roughly how many digits of that chance would have to explain, less the columns that do not agree.
    /// Round numbers say little: 10 + 20 = 30 scores 0.5.
    double digits = 0;
    /// How many different figures were compared.
    size_t figures = 0;
};

/// How far the sum of `count` rounded figures may lie from their rounded total.
double roundingRoom(const Precision& precision, size_t count);
Comparison compare(std::span<const Precision> precisions, std::span<const Amount> total, std::span<const Amount> sum,
                   size_t count);

Precision precisionOf(const Column& column);
Amount amountOf(const Column& column, Row row);
/// The figure columns most likely to add up, the likeliest first.
std::vector<const Column*> columnsToCompare(const Table& table, size_t most);
/// Of the first `rowCount` rows.
Amounts amountsOf(const std::vector<const Column*>& columns, size_t rowCount);

} // namespace twstats
