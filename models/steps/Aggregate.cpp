#include "models/steps/Aggregate.h"

#include "models/steps/Describe.h"

#include <algorithm>

namespace twstats {
namespace {

using Function = Aggregate::Function;

/// Calls visit(position, value, row) for each row that has a value in `column`, and in `other` if given, and repeats no
/// other row.
template <class Visit>
void forUsableRows(const Slice& input, const Column& column, const Column* other, const Visit& visit)
{
    const auto isUsable = [&](Row row) { return column.hasValue(row) && (other == nullptr || other->hasValue(row)); };
    const std::vector<uint8_t> repeated = input.table->totals.repeatedAmong(*input.rows, isUsable);
    const Rows& rows = *input.rows;
    for (size_t at = 0; at < rows.size(); ++at) {
        const double value = column.number(rows[at]);
        if (!std::isnan(value) && (other == nullptr || other->hasValue(rows[at])) &&
            (repeated.empty() || repeated[rows[at]] == 0))
            visit(at, value, rows[at]);
    }
}

std::vector<double> counts(const Aggregate& what, const Slice& input, const Grouping& groups)
{
    const Column* column = what.column.isEmpty() ? nullptr : &input.table->get(what.column);
    std::vector<double> results(groups.count);
    const std::vector<uint8_t> repeated = input.table->totals.repeatedAmong(*input.rows);
    std::vector<uint64_t> seen;
    const Grouping values =
        what.function == Function::Distinct && column != nullptr ? groupRows({column}, *input.rows) : Grouping();
    for (size_t at = 0; at < input.size(); ++at) {
        if ((column != nullptr && !column->hasValue(input[at])) || (!repeated.empty() && repeated[input[at]] != 0))
            continue;
        if (values.groupOf.empty())
            ++results[groups.groupOf[at]];
        else
            seen.push_back(uint64_t(groups.groupOf[at]) << 32 | values.groupOf[at]);
    }
    std::ranges::sort(seen);
    for (size_t at = 0; at < seen.size(); ++at)
        results[seen[at] >> 32] += at == 0 || seen[at] != seen[at - 1] ? 1 : 0;
    return results;
}

std::vector<double> orderStatistics(Function function, const Column& column, const Slice& input, const Grouping& groups)
{
    std::vector<double> results(groups.count, noValue);
    if (function != Function::Median) {
        forUsableRows(input, column, nullptr, [&](size_t at, double value, Row) {
            const uint32_t group = groups.groupOf[at];
            results[group] =
                function == Function::Min ? std::fmin(results[group], value) : std::fmax(results[group], value);
        });
        return results;
    }
    std::vector<std::vector<double>> values(groups.count);
    forUsableRows(input, column, nullptr,
                  [&](size_t at, double value, Row) { values[groups.groupOf[at]].push_back(value); });
    for (size_t group = 0; group < groups.count; ++group) {
        std::vector<double>& list = values[group];
        if (list.empty())
            continue;
        const auto middle = list.begin() + qsizetype(list.size() / 2);
        std::ranges::nth_element(list, middle);
        results[group] = list.size() % 2 == 1 ? *middle : (*middle + *std::max_element(list.begin(), middle)) / 2;
    }
    return results;
}

void toShares(std::vector<double>& sums, const Rows& shareOf)
{
    std::vector<double> wholes(sums.size() + 1);
    const auto wholeOf = [&](size_t group) -> double& { return wholes[shareOf.empty() ? 0 : shareOf[group]]; };
    for (size_t group = 0; group < sums.size(); ++group)
        wholeOf(group) += std::isnan(sums[group]) ? 0 : sums[group];
    for (size_t group = 0; group < sums.size(); ++group)
        sums[group] = 100 * sums[group] / wholeOf(group);
}

} // namespace

std::vector<double> aggregate(const Aggregate& what, const Slice& input, const Grouping& groups, const Rows& shareOf)
{
    const Function function = what.function;
    if (function == Function::Count || function == Function::Distinct)
        return counts(what, input, groups);
    const Column& column = numberColumn(*input.table, what.column);
    if (function == Function::Median || function == Function::Min || function == Function::Max)
        return orderStatistics(function, column, input, groups);

    struct Fraction {
        Sum above;
        double below = 0;
    };
    std::vector<Fraction> fractions(groups.count);
    if (function == Function::WeightedMean || function == Function::Ratio) {
        // Only rows that have both values count, or the ratio would compare unlike things.
        const Column& other = numberColumn(*input.table, what.other);
        forUsableRows(input, column, &other, [&](size_t at, double value, Row row) {
            const uint32_t group = groups.groupOf[at];
            fractions[group].above.add(value * (function == Function::Ratio ? 100 : other.number(row)));
            fractions[group].below += other.number(row);
        });
    } else {
        forUsableRows(input, column, nullptr, [&](size_t at, double value, Row) {
            const uint32_t group = groups.groupOf[at];
            fractions[group].above.add(value);
            ++fractions[group].below;
        });
    }
    std::vector<double> results;
    for (const auto& [above, below] : fractions) {
        const bool isSum = function == Function::Sum || function == Function::Share;
        results.push_back(below == 0 ? noValue
                          : isSum    ? rounded(above.value(), column.info.isRounded ? 12 : column.info.places)
                                     : above.value() / below);
    }
    if (function == Function::Share)
        toShares(results, shareOf);
    return results;
}

double sumOf(const Column& column, const Slice& input)
{
    Sum sum;
    size_t count = 0;
    forUsableRows(input, column, nullptr, [&](size_t, double value, Row) {
        sum.add(value);
        ++count;
    });
    return count > 0 ? rounded(sum.value(), column.info.isRounded ? 12 : column.info.places) : noValue;
}

std::vector<const Column*> summedColumns(const Aggregate& what, const Table& table)
{
    switch (what.function) {
    case Function::Sum:
    case Function::Share:
        return {&numberColumn(table, what.column)};
    case Function::Ratio:
        return {&numberColumn(table, what.column), &numberColumn(table, what.other)};
    case Function::WeightedMean:
        return {&numberColumn(table, what.other)};
    default:
        return {};
    }
}

ColumnInfo aggregateInfo(const Aggregate& what, const Table& table)
{
    for (const Column* column : summedColumns(what, table)) {
        if (!column->info.addsUp() && what.function != Function::WeightedMean)
            fail({[name = column->info.name] {
                      return Tr::tr("\"%1\" is a rate or an average, and adding those up means nothing.")
                          .arg(name.text());
                  },
                  [] { return Tr::tr("Take the mean instead."); }});
    }
    ColumnInfo info = what.column.isEmpty() ? ColumnInfo{} : table.get(what.column).info;
    if (what.function == Function::Sum)
        return info;
    constexpr std::array suffixes{"",      "mean",     "median",        "min",   "max",
                                  "count", "distinct", "weighted_mean", "share", "ratio"};
    info.id += (info.id.isEmpty() ? "" : "_") + QString(suffixes[size_t(what.function)]);
    info.name = inBothLanguages([&] { return describe(what, table); });
    info.headings.clear();
    info.family = {};
    info.depth = 0;
    info.auxiliary = false;
    if (what.function == Function::Count || what.function == Function::Distinct)
        return {
            .id = info.id, .name = info.name, .kind = what.function == Function::Count ? Kind::Flow : Kind::Average};
    if (what.function == Function::Share || what.function == Function::Ratio)
        return {.id = info.id,
                .name = info.name,
                .kind = Kind::Rate,
                .unit = Name::same("%"),
                .places = 2,
                .isRounded = true};
    info.kind = info.kind == Kind::Rate ? Kind::Rate : Kind::Average;
    if (what.function != Function::Min && what.function != Function::Max) {
        info.places = std::max(info.places, 2);
        info.isRounded = true;
    }
    return info;
}

void noteUnusable(const Aggregate& what, const Slice& input, StepContext& context)
{
    if (what.function == Function::Count || what.function == Function::Distinct)
        return;
    const Column& column = numberColumn(*input.table, what.column);
    const auto isText = [](Reading reading) { return reading == Reading::Bound || reading == Reading::Misfit; };
    if (std::ranges::none_of(column.dictionary().readings, isText))
        return;
    const auto isTextRow = [&](Row row) { return isText(column.reading(row)); };
    if (const auto count = int(std::ranges::count_if(*input.rows, isTextRow)); count > 0)
        context.note([count, name = column.info.name,
                      example = column.shown(*std::ranges::find_if(*input.rows, isTextRow)).left(40)] {
            return Tr::tr("\"%1\" leaves out %Ln cell(s) such as \"%2\".", nullptr, count).arg(name.text(), example);
        });
}

std::vector<Column> groupLabels(const std::vector<const Column*>& keys, const Slice& input, const Grouping& groups)
{
    Rows rows = firstOfGroups(groups);
    for (Row& row : rows)
        row = input[row];
    const Column* periods = input.table->periodColumn();
    const auto canBeRenamed = [](const Column* key) { return !key->dictionary().identities.empty(); };
    for (size_t at = 0; periods != nullptr && std::ranges::any_of(keys, canBeRenamed) && at < input.size(); ++at) {
        Row& row = rows[groups.groupOf[at]];
        if (periods->period(input[at]).key() > periods->period(row).key())
            row = input[at];
    }
    std::vector<Column> labels;
    for (const Column* key : keys) {
        labels.push_back(key->gathered(rows));
        // A number that names a group, such as an age, is a label from here on.
        labels.back().info.auxiliary = key->isNumber();
    }
    return labels;
}

std::optional<Column> heldPeriodColumn(const Slice& input, size_t rowCount, const StepContext& context)
{
    if (!context.heldPeriod.isValid())
        return {};
    return input.table->periodColumn()->gathered(Rows(rowCount, input.size() > 0 ? input[0] : noRow));
}

} // namespace twstats
