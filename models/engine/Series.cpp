#include "models/engine/Series.h"

#include "models/base/Error.h"
#include "models/base/Progress.h"
#include "models/engine/Requirements.h"

#include <algorithm>

namespace twstats {
namespace {

constexpr Row severalRows = noRow - 1;

} // namespace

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
    m_rows.reserve(qsizetype(input.size()));
    for (size_t at = 0; at < input.size(); ++at) {
        checkCancelledAt(at);
        const qsizetype before = m_rows.size();
        Row& row = m_rows[{series.groupOf[at], periods.period(input[at]).key()}];
        row = m_rows.size() > before ? input[at] : severalRows;
    }
}

Row SeriesIndex::find(uint32_t seriesNumber, const Period& period) const
{
    const Row row = m_rows.value({seriesNumber, period.key()}, noRow);
    if (row == severalRows)
        fail({[] { return Tr::tr("Some periods have several rows that nothing tells apart."); },
              [] { return Tr::tr("Group by period first."); }});
    return row;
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
