#include "models/engine/Summary.h"

#include "models/base/Parallel.h"
#include "models/engine/Aggregate.h"
#include "models/engine/Kinds.h"
#include "models/engine/Rules.h"
#include "models/table/Grouping.h"
#include "models/table/HeadingPeriods.h"

#include <algorithm>

namespace twstats {

Message summariseCells(const Slice& rows, const std::vector<size_t>& columns)
{
    Sum sum;
    double count = 0;
    int places = 0;
    bool addsUp = true;
    bool mayBeStock = false;
    bool skipsTotals = false;
    std::vector<const Column*> figures;
    std::vector<qint64> headingPeriods;
    std::vector<const Column*> selected(columns.size());
    std::ranges::transform(columns, selected.begin(), [&](size_t index) { return &rows.table->columns[index]; });
    std::vector<Tally> tallies(columns.size());
    parallelFor(columns.size(), [&](size_t at) {
        if (const Column& column = rows.table->columns[columns[at]]; column.isFigure())
            tallies[at] = tallyOf(column, rows);
    });
    for (size_t at = 0; at < columns.size(); ++at) {
        const Column& column = rows.table->columns[columns[at]];
        if (!column.isFigure())
            continue;
        if (rows.table->hasPartAmong(column, selected)) {
            skipsTotals = true;
            continue;
        }
        figures.push_back(&column);
        const auto hasValue = [&](Row row) { return column.hasValue(row); };
        const std::vector<uint8_t> repeated = rows.table->totals.repeatedAmong(*rows.rows, hasValue);
        const auto isRepeat = [&](Row row) { return repeated[row] != 0 && hasValue(row); };
        skipsTotals = skipsTotals || (!repeated.empty() && std::ranges::any_of(*rows.rows, isRepeat));
        sum.add(orZero(tallies[at].sum));
        count += double(tallies[at].count);
        places = std::max(places, std::min(column.info.places, 4));
        addsUp = addsUp && column.info.addsUp();
        mayBeStock = mayBeStock || column.info.kind != Kind::Flow;
        headingPeriods.push_back(headingPeriod(column.info).key());
    }
    if (count == 0)
        return {};
    if (std::ranges::any_of(columns, [&](size_t index) { return bool(rows.table->columns[index].info.question); }))
        return [] { return Tr::tr("No sum until the question about this file is answered"); };
    const Unit unit = figures.front()->info.unit;
    if (std::ranges::any_of(figures, [&](const Column* figure) {
            return figure->info.unit != unit ||
                   (figure->info.followsItem && itemMixedIn(rows, groupRows({}, *rows.rows), *figure) != nullptr);
        }))
        return [] { return Tr::tr("No sum: the selection mixes units or measures"); };
    if (defaultFrequency(rows) != Frequency::None)
        return [] { return Tr::tr("No sum: the selection mixes periods of different lengths"); };
    const bool spans =
        spansPeriods(rows) || std::ranges::adjacent_find(headingPeriods, std::not_equal_to()) != headingPeriods.end();
    return [=, total = sum.value(), stockSpans = mayBeStock && spans] {
        QStringList parts;
        if (addsUp && !stockSpans)
            parts << Tr::tr("Sum %1").arg(shownNumber(total, places));
        parts << Tr::tr("Mean %1").arg(shownNumber(total / count, std::max(places, 2)))
              << Tr::tr("%Ln value(s)", nullptr, int(count));
        if (!addsUp || stockSpans)
            parts << (stockSpans ? Tr::tr("not added across periods") : Tr::tr("rates are not added"));
        if (skipsTotals)
            parts << Tr::tr("totals left out");
        return parts.join("  ·  ");
    };
}

ColumnSummary summariseColumn(const Slice& input, const Column& column)
{
    constexpr size_t bins = 20;
    const auto hasValue = [&](Row row) { return column.hasValue(row); };
    const std::vector<uint8_t> repeated = input.table->totals.repeatedAmong(*input.rows, hasValue);
    Rows rows = *input.rows;
    std::erase_if(rows, [&](Row row) { return !repeated.empty() && repeated[row] != 0; });
    ColumnSummary summary{.rows = rows.size(), .histogram = {}};
    summary.missing = std::erase_if(rows, std::not_fn(hasValue));
    if (rows.empty())
        return summary;

    const Grouping groups = groupRows({&column}, rows);
    summary.distinct = groups.count;
    const Rows order = sortedPositions(column, rows);
    summary.lowest = rows[order.front()];
    summary.highest = rows[order.back()];
    if (column.isNumber()) {
        const double lowest = column.number(summary.lowest);
        const double range = column.number(summary.highest) - lowest;
        summary.histogram.resize(bins);
        for (const Row row : rows)
            ++summary.histogram[range > 0 && std::isfinite(range)
                                    ? std::min(bins - 1, size_t((column.number(row) - lowest) / range * bins))
                                    : 0];
    } else {
        summary.histogram.resize(groups.count);
        for (const uint32_t group : groups.groupOf)
            ++summary.histogram[group];
        std::ranges::sort(summary.histogram, std::greater());
        summary.histogram.resize(std::min<size_t>(bins, groups.count));
    }
    return summary;
}

} // namespace twstats
