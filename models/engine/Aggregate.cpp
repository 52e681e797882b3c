#include "models/engine/Aggregate.h"

#include "models/base/Error.h"
#include "models/base/Parallel.h"
#include "models/engine/Describe.h"
#include "models/engine/Kinds.h"
#include "models/engine/Requirements.h"

#include <algorithm>

namespace twstats {
namespace {

using Function = Aggregate::Function;

/// The rows that have a value in a column, and in another if given, and repeat no other row.
class UsableRows {
public:
    UsableRows(const Slice& input, const Column& column, const Column* other = nullptr)
        : m_rows(*input.rows), m_column(column), m_other(other),
          m_repeated(input.table->totals.repeatedAmong(
              m_rows, [this](Row row) { return m_column.hasValue(row) && hasOther(row); }))
    {
    }

    /// Calls visit(position, value) for each of these positions, with NaN for a row that is not usable.
    template <class Visit>
    void forEach(size_t begin, size_t end, const Visit& visit) const
    {
        if (m_other == nullptr && m_repeated.empty()) {
            for (size_t at = begin; at < end; ++at)
                visit(at, m_column.number(m_rows[at]));
            return;
        }
        for (size_t at = begin; at < end; ++at) {
            const Row row = m_rows[at];
            visit(at, hasOther(row) && (m_repeated.empty() || m_repeated[row] == 0) ? m_column.number(row) : noValue);
        }
    }

private:
    bool hasOther(Row row) const { return m_other == nullptr || m_other->hasValue(row); }

    const Rows& m_rows;
    const Column& m_column;
    const Column* m_other;
    std::vector<uint8_t> m_repeated;
};

struct Fraction {
    Sum above;
    double below = 0;

    void add(const Fraction& other)
    {
        above.add(other.above);
        below += other.below;
    }
};

/// One Part for each group. `fill(begin, end, parts)` adds these positions to the parts of their groups.
template <class Part, class Fill>
std::vector<Part> addUp(const Grouping& groups, const Fill& fill)
{
    constexpr size_t fewGroups = 4096;
    const size_t size = groups.groupOf.size();
    const size_t length = groups.count <= fewGroups ? rangeSize : size;
    std::vector<std::vector<Part>> ofRanges(std::max<size_t>(1, (size + length - 1) / length));
    parallelFor(ofRanges.size(), [&](size_t range) {
        ofRanges[range].resize(groups.count);
        fill(range * length, std::min(size, (range + 1) * length), ofRanges[range].data());
    });
    for (const std::vector<Part>& parts : std::span(ofRanges).subspan(1)) {
        for (size_t group = 0; group < groups.count; ++group)
            ofRanges[0][group].add(parts[group]);
    }
    return std::move(ofRanges[0]);
}

/// `termOf(position, value)` gives what a row adds above and below the line.
template <class TermOf>
std::vector<Fraction> addUpTerms(const UsableRows& usable, const Grouping& groups, const TermOf& termOf)
{
    return addUp<Fraction>(groups, [&](size_t begin, size_t end, Fraction* fractions) {
        usable.forEach(begin, end, [&](size_t at, double value) {
            const auto [above, below] = termOf(at, value);
            Fraction& fraction = fractions[groups.groupOf[at]];
            fraction.above.add(onlyIf(!std::isnan(value), above));
            fraction.below += onlyIf(!std::isnan(value), below);
        });
    });
}

/// Counts add up as integers, several times as fast.
std::vector<Fraction> addUpCounts(const Column& column, const Rows& rows, const Grouping& groups)
{
    struct Counts {
        uint64_t sum = 0;
        uint64_t cells = 0;

        void add(const Counts& other) { *this = {sum + other.sum, cells + other.cells}; }
    };
    const auto fill = [&, cells = column.cells()](size_t begin, size_t end, Counts* counts) {
        for (size_t at = begin; at < end; ++at) {
            const Cell cell = cells[rows[at]];
            counts[groups.groupOf[at]].add(
                {cell & decimal::bitsIf(cell) & decimal::digitsMask, decimal::is(cell) ? 1U : 0U});
        }
    };
    std::vector<Fraction> fractions;
    for (const auto& [sum, cells] : addUp<Counts>(groups, fill))
        fractions.emplace_back(Fraction{{}, double(cells)}).above.add(double(sum));
    return fractions;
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
        UsableRows(input, column).forEach(0, input.size(), [&](size_t at, double value) {
            const uint32_t group = groups.groupOf[at];
            results[group] =
                function == Function::Min ? std::fmin(results[group], value) : std::fmax(results[group], value);
        });
        return results;
    }
    std::vector<std::vector<double>> values(groups.count);
    UsableRows(input, column).forEach(0, input.size(), [&](size_t at, double value) {
        if (!std::isnan(value))
            values[groups.groupOf[at]].push_back(value);
    });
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

/// For each group, the value of its only row, or of the total row that covers just its rows. NaN where there is none.
std::vector<double> publishedValues(const Column& column, const Slice& input, const Grouping& groups, const Rows& sizes)
{
    std::vector<double> values(groups.count, noValue);
    Rows groupOfRow(input.table->rowCount(), noRow);
    for (size_t at = 0; at < input.size(); ++at) {
        groupOfRow[input[at]] = groups.groupOf[at];
        if (sizes[groups.groupOf[at]] == 1)
            values[groups.groupOf[at]] = column.number(input[at]);
    }
    for (const Total& total : input.table->totals.all()) {
        const Row group = total.parts->empty() ? noRow : groupOfRow[total.parts->front()];
        if (group != noRow && sizes[group] == total.parts->size() && std::isnan(values[group]) &&
            std::ranges::all_of(*total.parts, [&](Row part) { return groupOfRow[part] == group; }))
            values[group] = column.number(total.row);
    }
    return values;
}

/// Nothing if some group of several rows has no such value.
std::optional<std::vector<double>> overallValues(const Column& column, const Slice& input, const Grouping& groups)
{
    Rows sizes(groups.count);
    for (const uint32_t group : groups.groupOf)
        ++sizes[group];
    std::vector<double> values = publishedValues(column, input, groups, sizes);
    const std::optional<Quotient>& quotient = column.info.quotient;
    const bool hasParts =
        quotient && input.table->find(quotient->above) != nullptr && input.table->find(quotient->below) != nullptr;
    const std::vector<double> percents =
        hasParts ? aggregate({Function::Ratio, quotient->above, quotient->below}, input, groups)
                 : std::vector<double>();
    for (size_t group = 0; group < groups.count; ++group) {
        if (!std::isnan(values[group]) || sizes[group] <= 1)
            continue;
        if (!hasParts)
            return {};
        values[group] = percents[group] / 100 * quotient->factor;
    }
    return values;
}

} // namespace

Aggregate settledFor(const Aggregate& what, const Slice& input, const Grouping& groups)
{
    const bool fallsBack =
        what.function == Function::Overall && !overallValues(numberColumn(*input.table, what.column), input, groups);
    return fallsBack ? Aggregate{Function::Mean, what.column} : what;
}

std::vector<double> aggregate(const Aggregate& what, const Slice& input, const Grouping& groups, const Rows& shareOf)
{
    const Function function = what.function;
    if (function == Function::Count || function == Function::Distinct)
        return counts(what, input, groups);
    const Column& column = numberColumn(*input.table, what.column);
    requireOneItem(input, groups, column);
    if (function == Function::Overall)
        return overallValues(column, input, groups).value_or(std::vector(groups.count, noValue));
    if (function == Function::Median || function == Function::Min || function == Function::Max)
        return orderStatistics(function, column, input, groups);

    ColumnInfo terms = column.info;
    std::vector<Fraction> fractions;
    if (function == Function::WeightedMean || function == Function::Ratio) {
        // Only rows that have both values count, or the ratio would compare unlike things.
        const Column& other = numberColumn(*input.table, what.other);
        if (function == Function::WeightedMean) {
            terms.places += other.info.places;
            terms.isRounded = terms.isRounded || other.info.isRounded;
        }
        fractions = addUpTerms({input, column, &other}, groups, [&](size_t at, double value) {
            const double below = other.number(input[at]);
            return std::pair(value * (function == Function::Ratio ? 100 : below), below);
        });
    } else if (input.table->totals.isEmpty() && column.sumOfCounts()) {
        fractions = addUpCounts(column, *input.rows, groups);
    } else {
        fractions = addUpTerms({input, column}, groups, [](size_t, double value) { return std::pair(value, 1.0); });
    }
    std::vector<double> results;
    for (const auto& [above, below] : fractions) {
        const bool isSum = function == Function::Sum || function == Function::Share;
        results.push_back(below == 0 ? noValue : terms.cleaned(above.value()) / (isSum ? 1 : below));
    }
    if (function == Function::Share)
        toShares(results, shareOf);
    return results;
}

Tally tallyOf(const Column& column, const Slice& input)
{
    if (input.size() == column.size() && input.table->totals.isEmpty()) {
        if (const auto sum = column.sumOfCounts())
            return {*sum, column.size() - column.missingCount()};
    }
    Sum sum;
    size_t count = 0;
    UsableRows(input, column).forEach(0, input.size(), [&](size_t, double value) {
        sum.add(orZero(value));
        count += !std::isnan(value);
    });
    return {count > 0 ? column.info.cleaned(sum.value()) : noValue, count};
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
        if (!column->isFigure())
            fail({[name = column->info.name] {
                      return Tr::tr("\"%1\" names or places its rows, so adding it up means nothing.").arg(name.text());
                  },
                  [] {
                      return Tr::tr(
                          "If it does hold figures, say of what kind: in its heading's menu, or with --kind.");
                  }});
        if (!column->info.addsUp() && what.function != Function::WeightedMean)
            fail({[name = column->info.name] {
                      return Tr::tr("\"%1\" is a rate or an average, and adding those up means nothing.")
                          .arg(name.text());
                  },
                  [] {
                      return Tr::tr(
                          "Take the mean instead, or change its kind: in its heading's menu, or with --kind.");
                  }});
    }
    ColumnInfo info = what.column.isEmpty() ? ColumnInfo{} : table.get(what.column).info;
    if (what.function == Function::Sum)
        return info;
    info.forgetEvidence();
    if (what.function == Function::Overall) {
        info.isRounded = true;
        return info;
    }
    constexpr std::array suffixes{"",      "mean",     "median",        "min",   "max",
                                  "count", "distinct", "weighted_mean", "share", "ratio"};
    info.id += (info.id.isEmpty() ? "" : "_") + QString(suffixes[size_t(what.function)]);
    info.name = inBothLanguages([&] { return describe(what, table); });
    info.headings.clear();
    info.family = {};
    info.depth = 0;
    info.role.reset();
    info.madeFrom.clear();
    if (what.function == Function::Count || what.function == Function::Distinct)
        return {
            .id = info.id, .name = info.name, .kind = what.function == Function::Count ? Kind::Flow : Kind::Average};
    if (what.function == Function::Share || what.function == Function::Ratio)
        return {.id = info.id,
                .name = info.name,
                .kind = Kind::Rate,
                .unit = Unit::percent(),
                .places = 2,
                .isRounded = true};
    info.kind = info.kind == Kind::Rate ? Kind::Rate : Kind::Average;
    if (what.function != Function::Min && what.function != Function::Max) {
        info.places = std::max(info.places, 2);
        info.isRounded = true;
    }
    return info;
}

void noteUnusable(Stage& stage, const Aggregate& what, const Slice& input)
{
    if (what.function == Function::Count || what.function == Function::Distinct)
        return;
    const Column& column = numberColumn(*input.table, what.column);
    const bool isSum = what.function == Function::Sum || what.function == Function::Share;
    // A figure that is withheld or not yet known makes a sum too small. Entries out of use also read as marks.
    const Dictionary& dictionary = column.dictionary();
    std::vector<uint8_t> isText(dictionary.readings.size());
    for (uint32_t entry = 1; entry < isText.size(); ++entry) {
        const Reading reading = dictionary.readings[entry];
        isText[entry] = reading == Reading::Bound || reading == Reading::Misfit ||
                        (isSum && reading == Reading::Mark && !dictionary.texts[entry].empty() &&
                         parseNumber(dictionary.texts[entry]).reading == Reading::Mark);
    }
    if (std::ranges::find(isText, 1) == isText.end())
        return;
    const auto isTextRow = [&](Row row) { return isText[decimal::entryOr0(column.cells()[row])] != 0; };
    if (const auto count = int(std::ranges::count_if(*input.rows, isTextRow)); count > 0)
        stage.noteForReaders([count, name = column.info.name,
                              example = column.shown(*std::ranges::find_if(*input.rows, isTextRow)).left(40)] {
            return Tr::tr("\"%1\" leaves out %Ln cell(s) such as \"%2\".", nullptr, count).arg(name.text(), example);
        });
}

} // namespace twstats
