#include "models/steps/Time.h"

#include "models/engine/Describe.h"
#include "models/engine/Requirements.h"
#include "models/engine/Rules.h"
#include "models/engine/RunningSums.h"
#include "models/engine/Series.h"
#include "models/engine/Succession.h"

#include <algorithm>

namespace twstats {
namespace {

using TimeOperation = TimeStep::Operation;

QString operationText(const TimeStep& step)
{
    switch (step.operation) {
    case TimeOperation::OnPrevious:
        return Tr::tr("change on the previous period");
    case TimeOperation::OnYearEarlier:
        return Tr::tr("change on a year earlier");
    case TimeOperation::MovingAverage:
        return Tr::tr("%1-period moving average").arg(step.window);
    case TimeOperation::Index:
        break;
    }
    return step.base.isEmpty() ? Tr::tr("index") : Tr::tr("index, %1 = 100").arg(step.base);
}

/// The shortest time between two of the column's times, in seconds, which is taken as the length of its period.
int64_t intervalOf(const Column& column)
{
    std::vector<int64_t> times;
    for (const Period& period : column.dictionary().periods) {
        if (period.frequency == Frequency::Moment)
            times.push_back(period.clockSeconds());
    }
    std::ranges::sort(times);
    times.erase(std::ranges::unique(times).begin(), times.end());
    int64_t interval = 366 * secondsInDay;
    for (size_t at = 1; at < times.size(); ++at)
        interval = std::min(interval, times[at] - times[at - 1]);
    return interval;
}

struct Predecessor {
    uint32_t series;
    /// The first period in which it is part of its heir.
    Period merger;
};

/// For each series, those of the things that merged into its thing, and agree with it in the other keys.
std::multimap<uint32_t, Predecessor> findPredecessors(const SeriesIndex& index)
{
    const Column* names = index.rows.table->lineageColumn();
    std::vector<const Column*> others = index.keys.columns;
    if (std::erase(others, names) == 0)
        return {};
    const Slice examples = index.rows.selected(firstOfGroups(index.series));
    const Grouping rest = groupRows(others, *examples.rows);
    std::map<std::pair<Lineage::Thing, uint32_t>, uint32_t> seriesOf;
    for (uint32_t series = 0; series < examples.size(); ++series)
        seriesOf[{names->thing(examples[series]), rest.groupOf[series]}] = series;

    std::multimap<uint32_t, Predecessor> predecessors;
    for (const Lineage::Event& event : names->lineage()->events()) {
        if (event.change != Lineage::Change::Merged)
            continue;
        const auto end = seriesOf.lower_bound({event.thing + 1, 0});
        for (auto own = seriesOf.lower_bound({event.thing, 0}); own != end; ++own) {
            if (const auto heir = seriesOf.find({event.heir, own->first.second}); heir != seriesOf.end())
                predecessors.insert({heir->second, {own->second, event.period}});
        }
    }
    return predecessors;
}

class Calculator {
public:
    /// `known` are the rows in which other periods are looked up. They include those of `input`.
    Calculator(const TimeStep& step, const Period& base, const Slice& input, const Slice& known)
        : m_step(step), m_base(base), m_input(input), m_index(known), m_seriesOf(m_index.seriesOf(input)),
          m_predecessors(findPredecessors(m_index)), m_interval(intervalOf(m_index.periods))
    {
    }

    std::vector<double> valuesFor(const Column& own) const
    {
        const Column& periods = *m_input.table->periodColumn();
        const Column& known = m_index.rows.table->get(own.info.id);
        std::optional<RunningSums> sums;
        if (m_step.operation == TimeOperation::MovingAverage && m_index.keys.areUnique)
            sums.emplace(m_index, known, [this](const Period& period, int count) { return earlier(period, count); });
        std::vector<double> values(m_input.table->rowCount(), noValue);
        for (size_t at = 0; at < m_input.size(); ++at) {
            checkCancelledAt(at);
            const Period& now = periods.period(m_input[at]);
            const uint32_t series = m_seriesOf[at];
            if (!now.isValid())
                continue;
            // What a merged series had in a period depends on when it is asked, so its sums cannot be kept.
            values[m_input[at]] = sums && !m_predecessors.contains(series)
                                      ? known.info.cleaned(sums->upTo(series, now, m_step.window)) / m_step.window
                                      : valueFor(known, series, now);
        }
        return values;
    }

private:
    Period earlier(const Period& period, int count) const
    {
        return period.frequency == Frequency::Moment ? period.secondsLater(-count * m_interval)
                                                     : period.shifted(-count);
    }

    /// With whatever merges into the series after `period` and by `horizon`, so that a merger is not growth.
    double valueAt(const Column& column, uint32_t series, const Period& period, const Period& horizon) const
    {
        const Row row = m_index.find(series, period);
        double value = row == noRow ? noValue : column.number(row);
        for (auto [at, end] = m_predecessors.equal_range(series); at != end; ++at) {
            const auto& [predecessor, merger] = at->second;
            if (merger.key() <= period.key() || merger.key() > horizon.key())
                continue;
            if (const double theirs = valueAt(column, predecessor, period, merger.shifted(-1)); !std::isnan(theirs))
                value = column.info.addsUp() ? orZero(value) + theirs : noValue;
        }
        return value;
    }

    double meanUpTo(const Column& column, uint32_t series, const Period& last, int count, const Period& horizon) const
    {
        double sum = 0;
        for (int back = 0; back < count; ++back) {
            sum += valueAt(column, series, earlier(last, back), horizon);
            if (std::isnan(sum))
                break;
        }
        return column.info.cleaned(sum) / count;
    }

    /// A base year among months is their mean, if all twelve are there.
    double baseValue(const Column& column, uint32_t series, const Period& now) const
    {
        if (now.frequency == m_base.frequency)
            return valueAt(column, series, m_base, now);
        if (now.frequency < m_base.frequency || now.frequency > Frequency::Month ||
            now.frequency == Frequency::PartYear)
            return noValue;
        const int count = m_base.months / now.months;
        const Period first = Period::ofMonths(m_base.year, m_base.month, now.months);
        return meanUpTo(column, series, first.shifted(count - 1), count, now);
    }

    double valueFor(const Column& column, uint32_t series, const Period& now) const
    {
        if (m_step.operation == TimeOperation::MovingAverage)
            return meanUpTo(column, series, now, m_step.window, now);
        if (m_step.operation == TimeOperation::Index)
            return 100 * valueAt(column, series, now, m_base) / baseValue(column, series, now);
        const Period then = m_step.operation == TimeOperation::OnPrevious ? earlier(now, 1) : now.yearEarlier();
        const double before = valueAt(column, series, then, now);
        const double change = column.info.cleaned(valueAt(column, series, now, now) - before);
        return column.info.changesInPoints() ? change : 100 * change / std::abs(before);
    }

    const TimeStep& m_step;
    Period m_base;
    const Slice& m_input;
    SeriesIndex m_index;
    std::vector<uint32_t> m_seriesOf;
    std::multimap<uint32_t, Predecessor> m_predecessors;
    int64_t m_interval;
};

ColumnInfo resultInfo(const TimeStep& step, ColumnInfo info, const Period& base)
{
    const bool isChange = step.operation == TimeOperation::OnPrevious || step.operation == TimeOperation::OnYearEarlier;
    const bool inPoints = isChange && info.changesInPoints();
    info.forgetEvidence();
    if (step.operation == TimeOperation::Index)
        info.unit = Unit::named(inBothLanguages([&] { return Tr::tr("%1 = 100").arg(base.text()); }));
    else if (isChange)
        info.unit = inPoints ? Unit::percentagePoints() : Unit::percent();
    info.kind =
        isChange || (info.kind == Kind::Rate && step.operation != TimeOperation::Index) ? Kind::Rate : Kind::Average;
    if (!inPoints) {
        info.places = step.operation == TimeOperation::MovingAverage ? std::max(2, info.places) : 2;
        info.isRounded = true;
    }
    info.shortName = info.label();
    const Unit unit = info.unit;
    info.name = inBothLanguages([&] {
        const QString name =
            Tr::tr("%1, %2", "a column, and what was done to it").arg(info.name.text(), operationText(step));
        return isChange ? Tr::tr("%1 (%2)").arg(name, unit.text()) : name;
    });
    if (!step.columns.isEmpty()) {
        constexpr std::array suffixes{"_change", "_yearly_change", "_average", "_index"};
        info.madeFrom = info.id;
        info.id += suffixes[size_t(step.operation)];
        info.headings.clear();
    }
    return info;
}

} // namespace

QString TimeStep::describe(const Table& input) const
{
    return columns.isEmpty() ? operationText(*this)
                             : Tr::tr("%1: %2").arg(columnNames(input, columns), operationText(*this));
}

Stage TimeStep::run(const Stage& input, const StepContext& context) const
{
    periodColumn(input.table());
    if (operation == TimeOperation::MovingAverage && (window < 2 || window > 1000))
        fail({[] { return Tr::tr("A moving average takes 2 to 1,000 periods."); }});
    const auto [first, last] = spanOfPeriods(input.slice);
    const Period basePeriod = base.isEmpty() ? first : periodNamed(base);
    const Period horizon = std::ranges::max(last, basePeriod, {}, &Period::key);
    const Stage known = context.lookUp({.pastPeriodFilters = true, .mergersUpTo = horizon}).value_or(input);
    const Calculator calculator(*this, basePeriod, input.slice, known.slice);
    requireRoom(input.table().rowCount(), columns.isEmpty() ? input.table().columns.size() : size_t(columns.size()));
    const auto resultFor = [&](const QString& name) {
        context.progress.check();
        const Column& column = numberColumn(input.table(), name);
        return Column::ofNumbers(resultInfo(*this, column.info, basePeriod), calculator.valuesFor(column));
    };

    Table table = input.table();
    Facts facts = input.facts;
    if (columns.isEmpty()) {
        for (Column& column : table.columns) {
            if (!column.isFigure())
                continue;
            if (facts.order && facts.order->column == column.info.id)
                facts.order.reset();
            column = resultFor(column.info.id);
        }
    } else {
        facts.made.clear();
        for (const QString& name : columns)
            facts.made << table.addAfter(input.table().get(name).info.id, resultFor(name));
    }
    Stage stage = input.withColumns(std::move(table));
    stage.facts = std::move(facts);
    if (const Column* names = known.table().lineageColumn(); names != nullptr && input.facts.events.empty())
        noteEvents(stage, known.slice, *names);
    return stage;
}

} // namespace twstats
