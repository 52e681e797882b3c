#include "models/engine/Describe.h"
#include "models/engine/Series.h"

#include <QDate>
#include <algorithm>

namespace twstats {
namespace {

using Operation = TimeStep::Operation;

constexpr qint64 secondsInDay = 86400;

Period yearEarlier(Period period)
{
    --period.year;
    return period;
}

/// The shortest time between two of the column's times, in seconds, which is taken as the length of its period.
qint64 intervalOf(const Column& column)
{
    std::vector<qint64> times;
    for (const Period& period : column.dictionary().periods) {
        if (period.frequency == Frequency::Moment)
            times.push_back(QDate(period.year, period.month, period.day).toJulianDay() * secondsInDay + period.second);
    }
    std::ranges::sort(times);
    qint64 interval = 366 * secondsInDay;
    for (size_t at = 1; at < times.size(); ++at)
        interval = times[at] > times[at - 1] ? std::min(interval, times[at] - times[at - 1]) : interval;
    return interval;
}

/// For each series, the series of the schools that were merged into it.
std::vector<Rows> predecessorSeries(const Slice& input, const SeriesIndex& index)
{
    std::vector<Rows> predecessors(index.series.count);
    std::vector<const Column*> others = index.keys.columns;
    const auto merging =
        std::ranges::find_if(others, [](const Column* key) { return !key->dictionary().successors.empty(); });
    if (merging == others.end())
        return predecessors;
    const Column& schools = **merging;
    others.erase(merging);
    const Grouping rest = groupRows(others, *input.rows);
    const Rows firsts = firstOfGroups(index.series);
    const auto schoolOf = [&](Row position) {
        return schools.dictionary().identities[schools.cells()[input[position]]];
    };
    std::map<std::pair<uint32_t, uint32_t>, Row> seriesOf;
    for (Row series = 0; series < firsts.size(); ++series)
        seriesOf[{schoolOf(firsts[series]), rest.groupOf[firsts[series]]}] = series;
    for (const auto& [key, series] : seriesOf) {
        const auto next = schools.dictionary().successors.find(key.first);
        if (next != schools.dictionary().successors.end() && seriesOf.contains({next->second, key.second}))
            predecessors[seriesOf[{next->second, key.second}]].push_back(series);
    }
    return predecessors;
}

class Calculator {
public:
    Calculator(const TimeStep& step, const Slice& input)
        : m_step(step), m_input(input), m_index(input), m_predecessors(predecessorSeries(input, m_index)),
          m_interval(intervalOf(m_index.periods))
    {
        if (step.operation == Operation::MovingAverage && (step.window < 2 || step.window > 1000))
            fail({[] { return Tr::tr("A moving average takes 2 to 1,000 periods."); }});
        if (!step.base.isEmpty())
            m_base = periodNamed(step.base);
        for (size_t at = 0; step.base.isEmpty() && at < input.size(); ++at) {
            const Period& period = m_index.periods.period(input[at]);
            if (period.isValid() && (!m_base.isValid() || period.key() < m_base.key()))
                m_base = period;
        }
    }

    const Period& base() const { return m_base; }

    std::vector<double> valuesFor(const Column& column) const
    {
        std::vector<double> values(m_input.table->rowCount(), noValue);
        for (size_t at = 0; at < m_input.size(); ++at) {
            const Row row = m_input[at];
            if (m_index.periods.period(row).isValid())
                values[row] = valueFor(column, m_index.series.groupOf[at], row);
        }
        return values;
    }

private:
    Period earlier(const Period& period, int count) const
    {
        if (period.frequency != Frequency::Moment)
            return period.shifted(-count);
        const qint64 second = period.second - count * m_interval;
        const qint64 days = (secondsInDay - 1 - second) / secondsInDay;
        Period result = period.shifted(-int(days));
        result.second = int32_t(second + days * secondsInDay);
        return result;
    }

    double valueAt(const Column& column, uint32_t series, const Period& period) const
    {
        const Row row = m_index.find(series, period);
        return row == noRow ? noValue : column.number(row);
    }

    /// With the schools that have merged into this one since, so that a merger is not growth.
    double earlierValue(const Column& column, uint32_t series, const Period& then, const Period& now) const
    {
        double value = valueAt(column, series, then);
        for (const Row other : m_predecessors[series]) {
            const double theirs = valueAt(column, other, then);
            if (column.info.addsUp() && !std::isnan(theirs) && m_index.find(other, now) == noRow)
                value = (std::isnan(value) ? 0 : value) + theirs;
        }
        return value;
    }

    /// A base year among months is their mean, if all twelve are there.
    double baseValue(const Column& column, uint32_t series, const Period& now) const
    {
        if (now.frequency <= m_base.frequency || now.frequency > Frequency::Month ||
            now.frequency == Frequency::PartYear)
            return now.frequency == m_base.frequency ? earlierValue(column, series, m_base, now) : noValue;
        const int count = m_base.months / now.months;
        const Period first = Period::ofMonths(m_base.year, m_base.month, now.months);
        return meanUpTo(column, series, first.shifted(count - 1), count);
    }

    double meanUpTo(const Column& column, uint32_t series, const Period& last, int count) const
    {
        double sum = 0;
        for (int back = 0; back < count && !std::isnan(sum); ++back)
            sum += valueAt(column, series, earlier(last, back));
        return sum / count;
    }

    double valueFor(const Column& column, uint32_t series, Row row) const
    {
        const Period& now = m_index.periods.period(row);
        const double value = column.number(row);
        if (m_step.operation == Operation::MovingAverage)
            return meanUpTo(column, series, now, m_step.window);
        if (m_step.operation == Operation::Index)
            return 100 * value / baseValue(column, series, now);
        const double before = earlierValue(
            column, series, m_step.operation == Operation::OnPrevious ? earlier(now, 1) : yearEarlier(now), now);
        const double change = column.info.cleaned(value - before);
        return column.info.kind == Kind::Rate ? change : 100 * change / std::abs(before);
    }

    const TimeStep& m_step;
    const Slice& m_input;
    SeriesIndex m_index;
    std::vector<Rows> m_predecessors;
    qint64 m_interval;
    Period m_base;
};

ColumnInfo resultInfo(const TimeStep& step, ColumnInfo info, const Period& base)
{
    const bool isChange = step.operation == Operation::OnPrevious || step.operation == Operation::OnYearEarlier;
    const bool inPoints = isChange && info.kind == Kind::Rate;
    if (step.operation == Operation::Index)
        info.unit = Unit::named(inBothLanguages([&] { return Tr::tr("%1 = 100").arg(base.text()); }));
    else if (isChange)
        info.unit = inPoints ? Unit::percentagePoints() : Unit::percent();
    info.kind =
        isChange || (info.kind == Kind::Rate && step.operation != Operation::Index) ? Kind::Rate : Kind::Average;
    if (!inPoints) {
        info.places = step.operation == Operation::MovingAverage ? std::max(2, info.places) : 2;
        info.isRounded = true;
    }
    const Unit unit = info.unit;
    info.name = inBothLanguages([&] {
        const QString name =
            Tr::tr("%1, %2", "a column, and what was done to it").arg(info.name.text(), describe(step));
        return isChange ? Tr::tr("%1 (%2)").arg(name, unit.text()) : name;
    });
    if (!step.columns.isEmpty()) {
        constexpr std::array suffixes{"_change", "_yearly_change", "_average", "_index"};
        info.id += suffixes[size_t(step.operation)];
        info.headings.clear();
    }
    return info;
}

} // namespace

Stage run(const TimeStep& step, const Slice& input, StepContext& context)
{
    const Calculator calculator(step, input);
    const auto resultFor = [&](const Column& column) {
        context.progress.check();
        Column result =
            Column::ofNumbers(resultInfo(step, column.info, calculator.base()), calculator.valuesFor(column));
        if (step.columns.isEmpty())
            result.info.shortName = column.info.label();
        return result;
    };
    Table table = *input.table;
    if (step.columns.isEmpty()) {
        if (const Column* sorted = table.find(context.lastSort.value_or(SortStep()).column);
            sorted != nullptr && sorted->isFigure())
            context.lastSort.reset();
        for (Column& column : table.columns) {
            if (column.isFigure())
                column = resultFor(column);
        }
        return Stage::reshape(input, std::move(table));
    }
    context.made.clear();
    for (const QString& name : step.columns) {
        const Column& column = numberColumn(*input.table, name);
        context.made << table.addAfter(column.info.id, resultFor(column));
    }
    return Stage::reshape(input, std::move(table));
}

} // namespace twstats
