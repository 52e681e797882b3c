#pragma once

#include "models/engine/Stage.h"
#include "models/table/Grouping.h"

namespace twstats {

struct Aggregate {
    enum class Function { Sum, Mean, Median, Min, Max, Count, Distinct, WeightedMean, Share, Ratio, Overall };
    friend constexpr auto names(Function)
    {
        return std::array{"sum",      "mean",          "median", "min",   "max",    "count",
                          "distinct", "weighted-mean", "share",  "ratio", "overall"};
    }

    Function function = Function::Sum;
    QString column = {};
    /// The weights of a weighted mean, or the denominator of a ratio.
    QString other = {};

    void fields(auto& field)
    {
        field("function", function);
        field("column", column);
        field("other", other);
    }
    bool operator==(const Aggregate&) const = default;
};

/// One value for each group of `input`. Missing values are skipped, and a group with none has none.
/// `shareOf` says which groups share a whole, for Function::Share; all do if it is empty.
std::vector<double> aggregate(const Aggregate& what, const Slice& input, const Grouping& groups,
                              const Rows& shareOf = {});

/// Function::Overall is a rate's value for a group: its published total, else the ratio of its parts' sums. This
/// gives Function::Mean in its place if some group has neither, so that a mean is called one.
Aggregate settledFor(const Aggregate& what, const Slice& input, const Grouping& groups);

struct Tally {
    /// NaN if there are no values.
    double sum = noValue;
    size_t count = 0;
};
/// The values of a number column in the rows, whatever its kind, with nothing counted twice.
Tally tallyOf(const Column& column, const Slice& input);

/// Fails for a sum of rates. A sum keeps its column's id.
ColumnInfo aggregateInfo(const Aggregate& what, const Table& table);

/// The number columns that the aggregate adds up.
std::vector<const Column*> summedColumns(const Aggregate& what, const Table& table);

/// Says what the aggregate could not use, such as values below a detection limit.
void noteUnusable(Stage& stage, const Aggregate& what, const Slice& input);

} // namespace twstats
