#include "models/engine/Rules.h"

#include "models/engine/Requirements.h"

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

Stage keepOneFrequency(const Stage& input)
{
    const Frequency frequency = defaultFrequency(input.slice);
    if (frequency == Frequency::None)
        return input;
    Stage stage = input.filtered(passing(frequencyMask(input.slice, frequency)));
    stage.facts.frequency = frequency;
    stage.note(
        [frequency, others = int(input.size() - stage.size())] {
            return Tr::tr("%1 only: %Ln row(s) of other periods left out.", nullptr, others)
                .arg(frequencyName(frequency));
        },
        Notice::Rule::Frequency);
    return stage;
}

Stage dropRepeatedTotals(const Stage& input, const std::vector<const Column*>& columns)
{
    const Totals& totals = input.table().totals;
    if (totals.isEmpty())
        return input;
    Mask repeated = totals.repeatedAmong(input.rows());
    for (const Column* column : columns)
        intersect(repeated, totals.repeatedAmong(input.rows(), [&](Row row) { return column->hasValue(row); }));
    Mask kept(input.size());
    std::ranges::transform(input.rows(), kept.begin(), [&](Row row) { return repeated[row] == 0; });
    const auto dropped = int(std::ranges::count(kept, 0));
    if (dropped == 0)
        return input;
    Stage stage = input.filtered(passing(kept));
    stage.note(
        [dropped] { return Tr::tr("%Ln total row(s) left out, so that nothing counts twice.", nullptr, dropped); },
        Notice::Rule::Totals);
    return stage;
}

Stage holdLatestPeriod(const Stage& input)
{
    const Column* column = input.table().periodColumn();
    const std::vector<Period> periods = column != nullptr ? allowedPeriods(input) : std::vector<Period>();
    if (periods.empty())
        return input;
    const Period latest = periods.back();
    Stage stage = input.filtered(passing(
        maskOfPeriods(*column, input.slice, [&](const Period& period) { return period.key() == latest.key(); })));
    stage.facts.heldPeriod = latest;
    if (stage.size() == 0 && input.size() > 0)
        stage.note([latest, seen = spanOfPeriods(input.slice).second] {
            return Tr::tr("None in %1; last seen in %2.").arg(latest.text(), seen.text());
        });
    noteUndated(stage, input.slice);
    if (periods.size() > 1)
        stage.note(
            [latest] {
                return Tr::tr("Only %1 is used, because a stock is not added across periods.").arg(latest.text());
            },
            Notice::Rule::HeldPeriod);
    return stage;
}

std::vector<Period> periodsOfTable(const Slice& input)
{
    const Column& column = *input.table->periodColumn();
    const std::vector<Period>& entries = column.dictionary().periods;
    const std::vector<uint32_t> uses = countEntries(column.cells(), entries.size());
    const auto dated = std::ranges::find_if(*input.rows, [&](Row row) { return column.period(row).isValid(); });
    std::vector<Period> periods;
    for (size_t entry = 0; entry < entries.size(); ++entry) {
        const Period& period = entries[entry];
        const bool suitsRows = dated == input.rows->end() || period.frequency == column.period(*dated).frequency;
        if (uses[entry] > 0 && period.isValid() && suitsRows)
            periods.push_back(period);
    }
    std::ranges::sort(periods, {}, &Period::key);
    periods.erase(std::ranges::unique(periods, {}, &Period::key).begin(), periods.end());
    return periods;
}

std::vector<Period> allowedPeriods(const Stage& input)
{
    std::vector<Period> periods = periodsOfTable(input.slice);
    std::erase_if(periods, std::not_fn(input.facts.allowsPeriod));
    return periods;
}

std::pair<Period, Period> spanOfPeriods(const Slice& input, const Column* figure)
{
    std::pair<Period, Period> span;
    const Column* column = input.table->periodColumn();
    if (column == nullptr)
        return span;
    const std::vector<Period>& periods = column->dictionary().periods;
    Mask isUsed(periods.size());
    for (const Row row : *input.rows)
        isUsed[column->cells()[row]] |= uint8_t(figure == nullptr || figure->hasValue(row));
    for (const Row entry : passing(isUsed)) {
        const Period& period = periods[entry];
        if (period.isValid() && (!span.first.isValid() || period.key() < span.first.key()))
            span.first = period;
        if (period.isValid() && period.key() > span.second.key())
            span.second = period;
    }
    return span;
}

void notePeriodFilter(Stage& stage, std::function<bool(const Period&)> passes)
{
    stage.facts.hidesPeriods = true;
    stage.facts.allowsPeriod = [earlier = stage.facts.allowsPeriod, latest = std::move(passes)](const Period& period) {
        return earlier(period) && latest(period);
    };
}

void noteUndated(Stage& stage, const Slice& rows)
{
    if (const auto count = int(countFrequencies(rows)[size_t(Frequency::None)]); count > 0)
        stage.note([count] { return Tr::tr("%Ln row(s) with no valid period left out.", nullptr, count); });
}

bool spansPeriods(const Slice& input)
{
    const Column* column = input.table->periodColumn();
    return column != nullptr && std::ranges::any_of(*input.rows, [&](Row row) {
               return column->period(row).key() != column->period(input[0]).key();
           });
}

} // namespace twstats
