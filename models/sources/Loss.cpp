#include "models/sources/Loss.h"

#include <map>

namespace twstats {
namespace {

/// Lists of shops or stations shrink a little in the ordinary way.
constexpr double leastRowsKept = 0.9;
/// Each period of a rolling window may have a very different number of rows.
constexpr double leastRowsKeptWhileRolling = 0.5;
/// A rolling window may drop a whole year when it gains a month.
constexpr double mostDroppedAtOnce = 0.25;

using Periods = std::map<int64_t, Period>;

bool isEmpty(const Column& column)
{
    return column.missingCount() == column.size();
}

bool hasFigures(const Table& table)
{
    return std::ranges::any_of(table.columns,
                               [](const Column& column) { return column.isFigure() && !isEmpty(column); });
}

/// Those that have a figure. Part of a year is left out, since each update replaces it by a longer part.
std::map<Frequency, Periods> periodsOf(const Table& table)
{
    std::map<Frequency, Periods> found;
    const Column* periods = table.periodColumn();
    if (periods == nullptr)
        return found;
    const bool needsFigure = hasFigures(table);
    std::vector<uint8_t> isSeen(periods->dictionary().texts.size());
    for (Row row = 0; row < table.rowCount(); ++row) {
        const auto hasFigure = [row](const Column& column) { return column.isFigure() && column.hasValue(row); };
        const Period& period = periods->period(row);
        uint8_t& seen = isSeen[periods->cells()[row]];
        if (seen != 0 || !period.isValid() || period.frequency == Frequency::PartYear)
            continue;
        seen = uint8_t(!needsFigure || std::ranges::any_of(table.columns, hasFigure));
        if (seen != 0)
            found[period.frequency].emplace(period.key(), period);
    }
    return found;
}

std::vector<Period> lacking(const Periods& before, const Periods& after)
{
    std::vector<Period> lost;
    for (const auto& [key, period] : before) {
        if (!after.contains(key))
            lost.push_back(period);
    }
    return lost;
}

/// Only the oldest periods have gone, and about as many new ones have come.
bool hasRolledOn(const Periods& before, const Periods& after, const std::vector<Period>& lost)
{
    const auto gained = double(std::distance(after.upper_bound(before.rbegin()->first), after.end()));
    return gained > 0 && lost.back().key() < after.begin()->first &&
           double(lost.size()) <= gained + mostDroppedAtOnce * double(before.size());
}

} // namespace

Message lossBetween(const Table& before, const Table& after)
{
    if (hasFigures(before) && !hasFigures(after))
        return [] { return Tr::tr("The new download has no figures."); };
    // Publishers often rename a column, which is no loss.
    const bool hasFewerFigures = std::ranges::count_if(after.columns, &Column::isFigure) <
                                 std::ranges::count_if(before.columns, &Column::isFigure);
    for (const Column& column : before.columns) {
        const Column* now = after.find(column.info.id);
        if (column.isFigure() && !isEmpty(column) && (now != nullptr ? isEmpty(*now) : hasFewerFigures))
            return [name = column.info.name] {
                return Tr::tr("The new download has no values for \"%1\".").arg(name.text());
            };
    }
    const auto isStillThere = [&](const Column& column) { return after.find(column.info.id) != nullptr; };
    if (std::ranges::none_of(before.columns, isStillThere))
        return [] { return Tr::tr("The new download has none of the columns of the saved copy."); };

    bool isRolling = false;
    std::vector<Period> gone;
    std::map<Frequency, Periods> periodsAfter = periodsOf(after);
    for (const auto& [frequency, periods] : periodsOf(before)) {
        const std::vector<Period> lost = lacking(periods, periodsAfter[frequency]);
        if (lost.empty())
            continue;
        if (hasRolledOn(periods, periodsAfter[frequency], lost))
            isRolling = true;
        else
            gone.append_range(lost);
    }
    if (!gone.empty())
        return [count = int(gone.size()), example = gone.back()] {
            return Tr::tr("The new download lacks %Ln period(s), such as %1.", nullptr, count).arg(example.text());
        };
    if (double(after.rowCount()) < double(before.rowCount()) * (isRolling ? leastRowsKeptWhileRolling : leastRowsKept))
        return [now = int(after.rowCount()), then = before.rowCount()] {
            return Tr::tr("The new download has %Ln row(s), where the saved copy has %L1.", nullptr, now).arg(then);
        };
    return {};
}

} // namespace twstats
