#include "views/editors/Editors.h"

namespace twstats {

void addFields(TimeStep& step, Form& form, const EditorData& data)
{
    form.addRow(Tr::tr("Work out"),
                {form.choice("operation", step.operation,
                             {Tr::tr("Change on the previous period"), Tr::tr("Change on a year earlier"),
                              Tr::tr("Moving average"), Tr::tr("Index to a base period")})});
    if (step.operation == TimeStep::Operation::MovingAverage)
        form.addRow(Tr::tr("Periods"), {form.count("window", step.window, 2, 1000)});
    if (step.operation == TimeStep::Operation::Index)
        form.addRow(Tr::tr("Base (100)"),
                    {form.pickFromList("base", step.base, data.periodOptions(Tr::tr("the first period")))});
    form.addRow(Tr::tr("Columns"), {form.columns("columns", step.columns, &Column::isFigure)});
    form.addHint(Tr::tr("Each ticked column gets a new one beside it. With none ticked, all are replaced."));
}

void addFields(YearsStep& step, Form& form, const EditorData& /*data*/)
{
    form.addRow(Tr::tr("A year's figure is"), {form.choice("method", step.method,
                                                           {Tr::tr("What suits each column"), Tr::tr("sum of the year"),
                                                            Tr::tr("mean of the year"), Tr::tr("end of the year")})});
    form.addHint(
        Tr::tr("Rates are never summed, nor are headcounts. A year that lacks any of its parts is left empty."));
}

void addFields(CompareStep& step, Form& form, const EditorData& data)
{
    if (step.column.isEmpty())
        step.keys = data.seriesKeys.mid(0, form.table().find("school") != nullptr ? 1 : -1);
    const Column* periods = form.table().periodColumn();
    form.addRow(Tr::tr("From, to"),
                {form.pickFromList("from", step.from, data.periodOptions(Tr::tr("the first period"))),
                 form.pickFromList("to", step.to, data.periodOptions(Tr::tr("the latest period")))});
    form.addRow(Tr::tr("Column"), {form.column("column", step.column, &Column::isFigure)});
    const auto isKey = [periods](const Column& column) { return !column.isFigure() && &column != periods; };
    if (std::ranges::any_of(form.table().columns, isKey))
        form.addRow(Tr::tr("For each"), {form.columns("keys", step.keys, isKey)});
}

} // namespace twstats
