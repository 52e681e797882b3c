#include "models/steps/Years.h"

#include "models/base/Error.h"
#include "models/engine/Kinds.h"
#include "models/engine/Question.h"
#include "models/engine/Rules.h"
#include "models/engine/Series.h"

#include <algorithm>

namespace twstats {
namespace {

using Method = YearsStep::Method;

Method methodFor(const YearsStep& step, const ColumnInfo& info)
{
    if (!info.addsUp())
        return step.method == Method::Last ? Method::Last : Method::Mean;
    if (info.kind == Kind::Stock)
        return step.method == Method::Mean ? Method::Mean : Method::Last;
    return step.method == Method::ByKind ? Method::Sum : step.method;
}

Column yearValues(const Column& column, Method method, const SeriesIndex& index, const Slice& input, const Rows& firsts)
{
    std::vector<double> values;
    for (const Row position : firsts) {
        checkCancelledAt(values.size());
        const Period& example = index.periods.period(input[position]);
        const int count = 12 / example.months;
        double sum = 0;
        double last = noValue;
        for (int part = 0; part < count; ++part) {
            const Row row = index.find(index.series.groupOf[position],
                                       Period::ofMonths(example.year, 1 + part * example.months, example.months));
            last = row == noRow ? noValue : column.number(row);
            sum += last;
        }
        if (method == Method::Last)
            values.push_back(std::isnan(sum) ? noValue : last);
        else
            values.push_back(column.info.cleaned(sum) / (method == Method::Sum ? 1 : count));
    }
    ColumnInfo info = column.info;
    info.shortName = info.label();
    info.name = inBothLanguages([&] {
        const QString how = QStringList{
            {}, Tr::tr("sum of the year"), Tr::tr("mean of the year"), Tr::tr("end of the year")}[int(method)];
        return Tr::tr("%1 (%2)").arg(column.info.name.text(), how);
    });
    if (method == Method::Mean) {
        info.places = std::max(2, info.places);
        info.isRounded = true;
    }
    return Column::ofNumbers(std::move(info), values);
}

/// True of the series' keys, and of labels that go with them, such as the one county that a filter has left.
bool isSameThroughSeries(const Column& column, const SeriesIndex& index)
{
    if (column.isFigure() || column.role() == Role::Rank || &column == &index.periods)
        return false;
    return crossed(index.series, groupRows({&column}, *index.rows.rows)).count == index.series.count;
}

/// Published years may stand among the months; it is the finest parts that are wanted.
Stage keepFinestParts(const Stage& input)
{
    const FrequencyCounts counts = countFrequencies(input.slice);
    for (const Frequency frequency : {Frequency::Month, Frequency::Quarter, Frequency::Half}) {
        if (counts[size_t(frequency)] > 0)
            return input.filtered(passing(frequencyMask(input.slice, frequency)));
    }
    return input;
}

} // namespace

QString YearsStep::describe(const Table& /*input*/) const
{
    return title();
}

Stage YearsStep::run(const Stage& input, const StepContext& /*context*/) const
{
    const Stage parts = dropRepeatedTotals(keepFinestParts(input), {});
    const SeriesIndex index(parts.slice);
    std::vector<Period> years;
    std::map<int, Cell> cellOfYear;
    std::vector<Cell> yearCells;
    Rows firsts;
    Rows groupOf;
    QHash<std::pair<uint32_t, int>, Row> groups;
    for (Row at = 0; at < parts.size(); ++at) {
        checkCancelledAt(at);
        const Period& period = index.periods.period(parts.slice[at]);
        if (period.isValid() && (period.frequency < Frequency::Half || period.frequency > Frequency::Month))
            fail({[] { return Tr::tr("Only months, quarters and half-years can be turned into years."); }});
        const std::pair key(index.series.groupOf[at], int(period.year));
        if (period.isValid() && !groups.contains(key)) {
            groups.insert(key, Row(firsts.size()));
            firsts.push_back(at);
            if (cellOfYear.try_emplace(period.year, Cell(years.size() + 1)).second)
                years.push_back(Period::ofYear(period.year));
            yearCells.push_back(cellOfYear[period.year]);
        }
        groupOf.push_back(period.isValid() ? groups[key] : noRow);
    }

    Table table;
    table.add(Column::ofPeriods(index.periods.info, years, std::move(yearCells)));
    Rows rows;
    for (const Row position : firsts)
        rows.push_back(parts.slice[position]);
    for (const Column& column : parts.table().columns) {
        if (isSameThroughSeries(column, index))
            table.add(column.gathered(rows));
    }
    QStringList keys;
    for (const Column& column : table.columns)
        keys << column.info.id;
    bool hasGaps = false;
    for (const Column& column : parts.table().columns) {
        if (!column.isFigure())
            continue;
        requireSettled(column);
        if (method == Method::ByKind && column.info.kind == Kind::Unknown)
            fail(errorAsking(questionAboutKind(column)));
        table.add(yearValues(column, methodFor(*this, column.info), index, parts.slice, firsts));
        hasGaps = hasGaps || table.columns.back().missingCount() > 0;
    }
    Stage stage = parts.grouped(std::move(table), std::move(groupOf), keys);
    stage.facts.made = input.facts.made;
    // The filters spoke of months, and a year that they let through in part has its row.
    stage.facts.allowsPeriod = Facts().allowsPeriod;
    if (hasGaps)
        stage.note([] { return Tr::tr("A year that lacks any of its parts is left empty."); });
    return stage;
}

} // namespace twstats
