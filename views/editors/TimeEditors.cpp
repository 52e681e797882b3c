#include "models/engine/Requirements.h"
#include "models/engine/Series.h"
#include "models/steps/Compare.h"
#include "models/steps/Time.h"
#include "models/steps/Years.h"
#include "views/editors/Editors.h"
#include "views/editors/ValueLists.h"

namespace twstats {

template <>
Editor<TimeStep> prepareEditor(const TimeStep& /*step*/, const EditorInput& input)
{
    return [values = withYears(valuesOf(periodColumn(*input.rows.table), input.rows))](TimeStep& step, Form& form) {
        form.addRow(Tr::tr("Work out"),
                    {form.choice("operation", step.operation,
                                 {Tr::tr("Change on the previous period"), Tr::tr("Change on a year earlier"),
                                  Tr::tr("Moving average"), Tr::tr("Index to a base period")})});
        if (step.operation == TimeStep::Operation::MovingAverage)
            form.addRow(Tr::tr("Periods"), {form.count("window", step.window, 2, 1000)});
        if (step.operation == TimeStep::Operation::Index)
            form.addRow(Tr::tr("Base (100)"),
                        {form.pickFromList("base", step.base, periodOptions(values, Tr::tr("the first period")))});
        form.addRow(Tr::tr("Columns"), {form.columns("columns", step.columns, &Column::isFigure)});
        form.addHint(Tr::tr("Each ticked column gets a new one beside it. With none ticked, all are replaced."));
    };
}

template <>
Editor<YearsStep> prepareEditor(const YearsStep& /*step*/, const EditorInput& /*input*/)
{
    return [](YearsStep& step, Form& form) {
        form.addRow(Tr::tr("A year's figure is"),
                    {form.choice("method", step.method,
                                 {Tr::tr("What suits each column"), Tr::tr("sum of the year"),
                                  Tr::tr("mean of the year"), Tr::tr("end of the year")})});
        form.addHint(
            Tr::tr("Rates are never summed, nor are headcounts. A year that lacks any of its parts is left empty."));
    };
}

template <>
Editor<CompareStep> prepareEditor(const CompareStep& /*step*/, const EditorInput& input)
{
    const std::vector<FacetValue> values = valuesOf(periodColumn(*input.rows.table), input.rows);
    // Things that have a history are compared whole, and anything else series by series.
    const Column* names = input.rows.table->lineageColumn();
    QStringList keys;
    for (const Column* key : names != nullptr ? std::vector{names} : findSeriesKeys(input.rows).columns)
        keys << key->info.id;
    return [values, keys](CompareStep& step, Form& form) {
        if (const Column* main = form.table().mainFigure(); step.column.isEmpty() && main != nullptr)
            step = {keys, main->info.id};
        const Column* periods = form.table().periodColumn();
        form.addRow(Tr::tr("From, to"),
                    {form.pickFromList("from", step.from, periodOptions(values, Tr::tr("the first period"))),
                     form.pickFromList("to", step.to, periodOptions(values, Tr::tr("the latest period")))});
        form.addRow(Tr::tr("Column"), {form.column("column", step.column, &Column::isFigure)});
        const auto isKey = [periods](const Column& column) { return !column.isFigure() && &column != periods; };
        if (std::ranges::any_of(form.table().columns, isKey))
            form.addRow(Tr::tr("For each"), {form.columns("keys", step.keys, isKey)});
    };
}

} // namespace twstats
