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
        values.push_back(std::isnan(sum)          ? noValue
                         : method == Method::Last ? last
                         : method == Method::Sum  ? column.info.cleaned(sum)
                                                  : sum / count);
    }
    ColumnInfo info = column.info;
    info.shortName = info.label();
    info.name = inBothLanguages([&] {
        const QString how = method == Method::Sum    ? Tr::tr("sum of the year")
                            : method == Method::Mean ? Tr::tr("mean of the year")
                                                     : Tr::tr("end of the year");
        return Tr::tr("%1 (%2)").arg(column.info.name.text(), how);
    });
    if (method == Method::Mean) {
        info.places = std::max(2, info.places);
        info.isRounded = true;
    }
    return Column::ofNumbers(std::move(info), values);
}

} // namespace

Stage run(const YearsStep& step, const Slice& input, StepContext& context)
{
    const SeriesIndex index(input);
    std::vector<Period> years;
    std::vector<Cell> yearCells;
    Rows firsts;
    Rows groupOf;
    QHash<std::pair<uint32_t, int>, Row> groups;
    for (Row at = 0; at < input.size(); ++at) {
        const Period& period = index.periods.period(input[at]);
        if (period.isValid() && (period.frequency < Frequency::Half || period.frequency > Frequency::Month))
            fail({[] { return Tr::tr("Only months, quarters and half-years can be turned into years."); }});
        const std::pair key(index.series.groupOf[at], int(period.year));
        if (period.isValid() && !groups.contains(key)) {
            groups.insert(key, Row(firsts.size()));
            firsts.push_back(at);
            years.push_back(Period::ofYear(period.year));
            yearCells.push_back(Cell(years.size()));
        }
        groupOf.push_back(period.isValid() ? groups[key] : noRow);
    }

    Table table;
    table.add(Column::ofPeriods(index.periods.info, years, std::move(yearCells)));
    Rows rows;
    for (const Row position : firsts)
        rows.push_back(input[position]);
    for (const Column* key : index.keys.columns)
        table.add(key->gathered(rows));
    QStringList keys;
    for (const Column& column : table.columns)
        keys << column.info.id;
    bool hasGaps = false;
    bool guessesSum = false;
    for (const Column& column : input.table->columns) {
        if (!column.isFigure())
            continue;
        table.add(yearValues(column, methodFor(step, column.info), index, input, firsts));
        hasGaps = hasGaps || table.columns.back().missingCount() > 0;
        guessesSum = guessesSum || (step.method == Method::ByKind && column.info.kind == Kind::Unknown);
    }
    if (guessesSum)
        noteAddedPeriods(context);
    if (hasGaps)
        context.note([] { return Tr::tr("A year that lacks any of its parts is left empty."); });
    return {.slice = Slice::whole(std::move(table)),
            .groupOf = std::make_shared<const Rows>(std::move(groupOf)),
            .keys = keys};
}

} // namespace twstats
