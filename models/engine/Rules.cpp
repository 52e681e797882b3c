#include "models/engine/Rules.h"

#include <algorithm>

namespace twstats {
namespace {

Mask maskOfPeriods(const Column& column, const Slice& input, const std::function<bool(const Period&)>& passes)
{
    Mask entries;
    for (const Period& period : column.dictionary().periods)
        entries.push_back(passes(period));
    return ofEntries(column, input, entries);
}

bool mixesFrequencies(const FrequencyCounts& counts)
{
    return std::count_if(counts.begin() + 1, counts.end(), [](size_t count) { return count > 0; }) > 1;
}

/// A time at midnight is often written as its date, so the two are one frequency where both occur.
Frequency comparable(const Period& period, bool hasTimes)
{
    return hasTimes && period.frequency == Frequency::Day ? Frequency::Moment : period.frequency;
}

bool hasTimes(const Column& column)
{
    const auto& periods = column.dictionary().periods;
    return std::ranges::find(periods, Frequency::Moment, &Period::frequency) != periods.end();
}

} // namespace

FrequencyCounts countFrequencies(const Slice& input)
{
    FrequencyCounts counts{};
    if (const Column* column = input.table->periodColumn()) {
        const bool times = hasTimes(*column);
        for (const Row row : *input.rows)
            ++counts[size_t(comparable(column->period(row), times))];
    }
    return counts;
}

Frequency defaultFrequency(const Slice& input)
{
    const FrequencyCounts rows = countFrequencies(input);
    if (!mixesFrequencies(rows))
        return Frequency::None;
    const Table& table = *input.table;
    if (table.usualFrequency != Frequency::None && rows[size_t(table.usualFrequency)] > 0)
        return table.usualFrequency;
    FrequencyCounts values{};
    const Column& periods = *table.periodColumn();
    const bool times = hasTimes(periods);
    for (const Row row : *input.rows)
        values[size_t(comparable(periods.period(row), times))] += std::ranges::any_of(
            table.columns, [&](const Column& column) { return column.isNumber() && column.hasValue(row); });
    const FrequencyCounts& counts = *std::max_element(values.begin() + 1, values.end()) > 0 ? values : rows;
    return Frequency(std::max_element(counts.begin() + 1, counts.end()) - counts.begin());
}

Mask frequencyMask(const Slice& input, Frequency frequency)
{
    const Column* column = input.table->periodColumn();
    if (column == nullptr)
        column = &periodColumn(*input.table);
    const bool times = hasTimes(*column);
    return maskOfPeriods(*column, input, [&](const Period& period) { return comparable(period, times) == frequency; });
}

std::optional<Stage> keepOneFrequency(const Slice& input, StepContext& context)
{
    const Frequency frequency = defaultFrequency(input);
    if (frequency == Frequency::None)
        return {};
    context.frequency = frequency;
    Stage stage = Stage::select(input, passing(frequencyMask(input, frequency)));
    context.note(
        [frequency, others = int(input.size() - stage.slice.size())] {
            return Tr::tr("%1 only: %Ln row(s) of other periods left out.", nullptr, others)
                .arg(frequencyName(frequency));
        },
        Notice::Rule::Frequency);
    return stage;
}

std::optional<Stage> dropRepeatedTotals(const Slice& input, const std::vector<const Column*>& columns,
                                        StepContext& context)
{
    const Totals& totals = input.table->totals;
    if (totals.isEmpty())
        return {};
    Mask repeated = totals.repeatedAmong(*input.rows);
    for (const Column* column : columns)
        intersect(repeated, totals.repeatedAmong(*input.rows, [&](Row row) { return column->hasValue(row); }));
    Mask kept(input.size());
    std::ranges::transform(*input.rows, kept.begin(), [&](Row row) { return repeated[row] == 0; });
    const auto dropped = int(std::ranges::count(kept, 0));
    if (dropped == 0)
        return {};
    context.note(
        [dropped] { return Tr::tr("%Ln total row(s) left out, so that nothing counts twice.", nullptr, dropped); },
        Notice::Rule::Totals);
    return Stage::select(input, passing(kept));
}

std::vector<Period> allowedPeriods(const Slice& input, const std::vector<FilterStep>& periodFilters)
{
    const Column& column = *input.table->periodColumn();
    // One row for each entry in use is enough to ask the filters.
    Rows examples(column.dictionary().texts.size(), noRow);
    for (Row row = 0; row < column.size(); ++row)
        examples[column.cells()[row]] = row;
    std::erase(examples, noRow);
    const Slice sample{input.table, std::make_shared<const Rows>(std::move(examples))};
    Mask allowed(sample.size(), 1);
    for (FilterStep filter : periodFilters) {
        filter.column = column.info.id;
        intersect(allowed, filterMask(filter, sample));
    }

    const auto dated = std::ranges::find_if(*input.rows, [&](Row row) { return column.period(row).isValid(); });
    std::vector<Period> periods;
    for (const Row position : passing(allowed)) {
        const Period& period = column.period(sample[position]);
        if (period.isValid() && (dated == input.rows->end() || period.frequency == column.period(*dated).frequency))
            periods.push_back(period);
    }
    std::ranges::sort(periods, {}, &Period::key);
    periods.erase(std::ranges::unique(periods, {}, &Period::key).begin(), periods.end());
    return periods;
}

std::optional<Stage> holdLatestPeriod(const Slice& input, StepContext& context)
{
    const Column* column = input.table->periodColumn();
    const std::vector<Period> periods =
        column != nullptr ? allowedPeriods(input, context.periodFilters) : std::vector<Period>();
    if (periods.empty())
        return {};
    const Period latest = periods.back();
    context.heldPeriod = latest;
    Stage stage = Stage::select(input, passing(maskOfPeriods(*column, input, [&](const Period& period) {
                                    return period.key() == latest.key();
                                })));
    if (stage.slice.size() == 0 && input.size() > 0) {
        const Row last = std::ranges::max(*input.rows, {}, [&](Row row) { return column->period(row).key(); });
        context.note([latest, seen = column->period(last)] {
            return Tr::tr("None in %1; last seen in %2.").arg(latest.text(), seen.text());
        });
    }
    noteUndated(input, context);
    if (periods.size() > 1)
        context.note(
            [latest] {
                return Tr::tr("Only %1 is used, because a headcount is not added across periods.").arg(latest.text());
            },
            Notice::Rule::HeldPeriod);
    return stage;
}

void noteAddedPeriods(StepContext& context)
{
    context.note([] {
        return Tr::tr(
            "This adds up several periods. That is right for events such as births, but not for a headcount.");
    });
}

void noteUndated(const Slice& input, StepContext& context)
{
    if (const auto count = int(countFrequencies(input)[size_t(Frequency::None)]); count > 0)
        context.note([count] { return Tr::tr("%Ln row(s) with no valid period left out.", nullptr, count); });
}

bool spansPeriods(const Slice& input)
{
    const Column* column = input.table->periodColumn();
    return column != nullptr && std::ranges::any_of(*input.rows, [&](Row row) {
               return column->period(row).key() != column->period(input[0]).key();
           });
}

} // namespace twstats
