#include "models/engine/Series.h"

#include "models/base/Error.h"
#include "models/base/Progress.h"
#include "models/engine/Requirements.h"

#include <algorithm>
#include <numeric>

namespace twstats {

SeriesKeys findSeriesKeys(const Slice& input)
{
    const Column* periods = input.table->periodColumn();
    Rows dated = *input.rows;
    std::erase_if(dated, [&](Row row) { return !periods->period(row).isValid(); });
    std::vector<const Column*> keys{periods};
    size_t groups = groupRows(keys, dated).count;
    // Names first; codes only where names are not enough.
    for (const bool wantsNames : {true, false}) {
        for (const Column& column : input.table->columns) {
            const bool isKey = !column.isFigure() && column.role() != Role::Rank && &column != periods;
            if (groups == dated.size() || !isKey || column.namesRows() != wantsNames)
                continue;
            keys.push_back(&column);
            const size_t finer = groupRows(keys, dated).count;
            if (std::exchange(groups, finer) == finer)
                keys.pop_back();
        }
    }
    keys.erase(keys.begin());
    return {keys, groups == dated.size()};
}

SeriesIndex::SeriesIndex(const Slice& input)
    : rows(input), periods(periodColumn(*input.table)), keys(findSeriesKeys(input)),
      series(groupRows(keys.columns, *input.rows))
{
    m_starts.resize(size_t(series.count) + 1);
    for (const uint32_t own : series.groupOf)
        ++m_starts[own + 1];
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    m_dated.resize(input.size());
    Rows next = m_starts;
    for (size_t at = 0; at < input.size(); ++at) {
        checkCancelledAt(at);
        m_dated[next[series.groupOf[at]]++] = {periods.period(input[at]).key(), input[at]};
    }
    for (uint32_t own = 0; own < series.count; ++own) {
        checkCancelled();
        const std::span dated(m_dated.begin() + m_starts[own], m_dated.begin() + m_starts[own + 1]);
        if (!std::ranges::is_sorted(dated, {}, &Dated::periodKey))
            std::ranges::sort(dated, {}, &Dated::periodKey);
    }
}

std::span<const SeriesIndex::Dated> SeriesIndex::rowsOf(uint32_t seriesNumber) const
{
    if (seriesNumber >= series.count)
        return {};
    return {m_dated.begin() + m_starts[seriesNumber], m_dated.begin() + m_starts[seriesNumber + 1]};
}

Row SeriesIndex::find(uint32_t seriesNumber, const Period& period) const
{
    const std::span<const Dated> dated = rowsOf(seriesNumber);
    const int64_t key = period.key();
    const auto found = std::ranges::lower_bound(dated, key, {}, &Dated::periodKey);
    if (found == dated.end() || found->periodKey != key)
        return noRow;
    if (found + 1 != dated.end() && found[1].periodKey == key)
        fail({[] { return Tr::tr("Some periods have several rows that nothing tells apart."); },
              [] { return Tr::tr("Group by period first."); }});
    return found->row;
}

std::vector<uint32_t> SeriesIndex::seriesOf(const Slice& other) const
{
    if (other.table == rows.table && other.rows == rows.rows)
        return series.groupOf;
    std::vector<const Column*> otherKeys;
    otherKeys.reserve(keys.columns.size());
    for (const Column* key : keys.columns)
        otherKeys.push_back(&other.table->get(key->info.id));
    // One row of each series comes first, so that the groups get the series' numbers.
    const Slice examples = rows.selected(firstOfGroups(series));
    const Grouping both = groupTogether(keys.columns, *examples.rows, otherKeys, *other.rows);
    return {both.groupOf.begin() + series.count, both.groupOf.end()};
}

} // namespace twstats
