#include "models/engine/RunningSums.h"

#include "models/base/Progress.h"

namespace twstats {

RunningSums::RunningSums(const SeriesIndex& index, const Column& figure, Earlier earlier)
    : m_index(index), m_earlier(std::move(earlier)), m_ofRow(figure.size())
{
    size_t done = 0;
    for (uint32_t series = 0; series < index.series.count; ++series) {
        for (const auto& [key, row] : index.rowsOf(series)) {
            checkCancelledAt(++done);
            const Period& period = index.periods.period(row);
            if (!period.isValid() || !figure.hasValue(row))
                continue;
            Run& run = m_ofRow[row];
            if (const Row before = index.find(series, m_earlier(period, 1)); before != noRow)
                run = m_ofRow[before];
            run.sum.add(figure.number(row));
            ++run.length;
        }
    }
}

double RunningSums::upTo(uint32_t series, const Period& last, int count) const
{
    const Row row = m_index.find(series, last);
    if (row == noRow || m_ofRow[row].length < count)
        return noValue;
    Sum sum = m_ofRow[row].sum;
    if (m_ofRow[row].length > count)
        sum.subtract(m_ofRow[m_index.find(series, m_earlier(last, count))].sum);
    return sum.value();
}

} // namespace twstats
