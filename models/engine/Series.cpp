#include "models/engine/Series.h"

#include <algorithm>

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
    : periods(periodColumn(*input.table)), keys(findSeriesKeys(input)), series(groupRows(keys.columns, *input.rows))
{
    if (!keys.areUnique)
        fail({[] { return Tr::tr("Some periods have several rows that nothing tells apart."); },
              [] { return Tr::tr("Group by period first."); }});
    m_rows.reserve(qsizetype(input.size()));
    for (size_t at = 0; at < input.size(); ++at)
        m_rows.insert({series.groupOf[at], periods.period(input[at]).key()}, input[at]);
}

} // namespace twstats
