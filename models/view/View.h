#pragma once

#include "models/read/ReadOptions.h"

#include <variant>

/// Steps name columns as Table::find() takes them.
namespace twstats {

/// Who published a table that is not in the catalogue.
struct Credit {
    QString title = {};
    QString agency = {};
    QString licence = {};
    bool operator==(const Credit&) const = default;
};

struct Source {
    /// A dataset's id, a file's path, or an http(s) address.
    QString location;
    ReadOptions options = {};
    Credit credit = {};
    bool operator==(const Source&) const = default;
};

/// The latest period with a value among the rows that reach the filter, so that a saved view moves on with the data.
constexpr auto latestPeriod = "latest";

struct FilterStep {
    enum class Test { Is, IsNot, Less, AtMost, Greater, AtLeast, Between, Contains };
    QString column;
    Test test = Test::Is;
    /// Is and IsNot take any number, Between two (either may be empty), the others one.
    /// On a column of periods, Is also takes `latestPeriod`.
    QStringList values = {};
    bool operator==(const FilterStep&) const = default;
};

struct Aggregate {
    enum class Function { Sum, Mean, Median, Min, Max, Count, Distinct, WeightedMean, Share, Ratio };
    Function function = Function::Sum;
    QString column = {};
    /// The weights of a weighted mean, or the denominator of a ratio.
    QString other = {};
    bool operator==(const Aggregate&) const = default;
};

struct GroupStep {
    QStringList keys;
    std::vector<Aggregate> aggregates = {};
    bool operator==(const GroupStep&) const = default;
};

struct SortStep {
    QString column;
    bool descending = false;
    bool operator==(const SortStep&) const = default;
};

/// Ranks by the sort before it.
struct TopStep {
    int count = 10;
    bool operator==(const TopStep&) const = default;
};

struct PivotStep {
    QStringList keys;
    QString across = {};
    Aggregate value = {};
    bool margins = true;
    bool operator==(const PivotStep&) const = default;
};

/// Wide to long.
struct UnpivotStep {
    /// Empty for all that have a period as their heading, so that next year's column is taken too.
    QStringList columns;
    bool operator==(const UnpivotStep&) const = default;
};

struct TimeStep {
    enum class Operation { OnPrevious, OnYearEarlier, MovingAverage, Index };
    Operation operation = Operation::OnYearEarlier;
    /// Each gets a new column beside it. If empty, every number column is replaced instead.
    QStringList columns = {};
    int window = 12;
    /// The period that is 100 in an index; the first if empty.
    QString base = {};
    bool operator==(const TimeStep&) const = default;
};

/// Months, quarters or half-years to years.
struct YearsStep {
    enum class Method { ByKind, Sum, Mean, Last };
    Method method = Method::ByKind;
    bool operator==(const YearsStep&) const = default;
};

struct CompareStep {
    QStringList keys;
    QString column = {};
    /// The first and the latest period if empty.
    QString from = {};
    QString to = {};
    bool operator==(const CompareStep&) const = default;
};

struct CalculateStep {
    enum class Operation { Add, Subtract, Multiply, Divide, PercentOf };
    QString left;
    Operation operation = Operation::Subtract;
    /// A column; if empty, `number` is used.
    QString right = {};
    double number = 0;
    QString name = {};
    bool operator==(const CalculateStep&) const = default;
};

struct SplitStep {
    QString column;
    QString separator = "/";
    bool operator==(const SplitStep&) const = default;
};

struct AppendStep {
    Source source;
    bool operator==(const AppendStep&) const = default;
};

struct JoinStep {
    Source source;
    QStringList keys = {};
    QStringList otherKeys = {};
    bool operator==(const JoinStep&) const = default;
};

/// Drills down from one row of the result, or one cell of a pivot, to the rows behind it.
struct OpenStep {
    /// The row's cells in the key columns, which find it again after a sort or in newer data.
    QStringList labels;
    QString column = {};
    bool operator==(const OpenStep&) const = default;
};

using Step = std::variant<FilterStep, GroupStep, SortStep, TopStep, PivotStep, UnpivotStep, TimeStep, YearsStep,
                          CompareStep, CalculateStep, SplitStep, AppendStep, JoinStep, OpenStep>;

enum class ChartKind { Line, Bars, Stacked, Percent, Scatter, Map };

/// Whatever is unset is chosen to suit the table.
struct ChartChoice {
    std::optional<ChartKind> kind = {};
    /// A series' place in the list is its colour, so one that is taken away leaves an empty name.
    QStringList series = {};
    /// The column that names the bars, or lies along the bottom of a scatter.
    QString by = {};
    /// The user's own words for an exported chart.
    QString title = {};
    QString subtitle = {};
    QString note = {};
    bool operator==(const ChartChoice&) const = default;
};

/// Everything that the user has asked for.
struct View {
    Source source;
    /// The ready-made view that this one began as.
    QString origin = {};
    QString search = {};
    Frequency frequency = Frequency::None;
    /// Lets total rows into rankings and charts. They never enter sums with their parts.
    bool showTotals = false;
    QMap<QString, Kind> kinds = {};
    std::vector<Step> steps = {};
    /// If not empty, the only columns shown, in this order.
    QStringList columns = {};
    QStringList hidden = {};
    Calendar calendar = Calendar::Gregorian;
    ChartChoice chart = {};
    bool operator==(const View&) const = default;
};

} // namespace twstats
