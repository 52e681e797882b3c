#include "models/engine/Describe.h"
#include "models/steps/Group.h"
#include "models/steps/Pivot.h"
#include "models/steps/Unpivot.h"
#include "views/editors/Editors.h"
#include "views/widgets/Widgets.h"

namespace twstats {
namespace {

using Function = Aggregate::Function;

/// The sum of the main figure, its overall value if it is a rate, or a count if there is none.
Aggregate likelyAggregate(const Table& table)
{
    const Column* measure = table.mainFigure();
    if (measure == nullptr)
        return {Function::Count};
    return {measure->info.addsUp() ? Function::Sum : Function::Overall, measure->info.id};
}

void addAggregateRow(const QString& label, Aggregate& aggregate, size_t number, QWidget* removeButton, Form& form)
{
    QStringList names;
    for (int function = 0; function <= int(Function::Overall); ++function)
        names << functionName(Function(function));
    const QString suffix = QString::number(number);
    const Function function = aggregate.function;
    const bool takesOther = function == Function::WeightedMean || function == Function::Ratio;
    if (function == Function::Count)
        aggregate.column.clear();
    if (!takesOther)
        aggregate.other.clear();
    form.addRow(label, {form.choice("function" + suffix, aggregate.function, names),
                        function == Function::Count
                            ? nullptr
                            : form.column("column" + suffix, aggregate.column,
                                          function == Function::Distinct ? Form::Accepts() : &Column::isFigure),
                        takesOther ? form.column("other" + suffix, aggregate.other, &Column::isFigure) : nullptr,
                        removeButton});
    if (function == Function::Overall)
        form.addHint(
            Tr::tr("The published total, else the ratio of the sums that it is worked out from, else the mean."));
    if (takesOther)
        form.addHint(function == Function::Ratio ? Tr::tr("The first column's sum as a percentage of the second's.")
                                                 : Tr::tr("The second column gives the weights."));
}

/// Offered for things that have a history, and wherever a ready-made view has made the choice.
void addApartRow(GroupStep& step, Form& form)
{
    const Column* names = form.table().lineageColumn();
    const auto isOffered = [&](const Column& column) {
        return &column == names || step.apart.contains(column.info.id);
    };
    if (const std::vector<Form::Option> options = Form::columnsOf(form.table(), isOffered); !options.empty())
        form.addRow(Tr::tr("Keep ticked ones apart"), {form.tick("apart", step.apart, options)});
}

} // namespace

template <>
Editor<GroupStep> prepareEditor(const GroupStep& /*step*/, const EditorInput& /*input*/)
{
    return [](GroupStep& step, Form& form) {
        if (step.aggregates.empty())
            step.aggregates.push_back(likelyAggregate(form.table()));
        form.addRow(Tr::tr("Group by"), {form.columns("keys", step.keys)});
        for (size_t index = 0; index < step.aggregates.size(); ++index) {
            QPushButton* remove = step.aggregates.size() == 1
                                      ? nullptr
                                      : makeButton(
                                            QString("remove%1").arg(index), [] { return "✕"; },
                                            [&step, &form, index] {
                                                step.aggregates.erase(step.aggregates.begin() + qsizetype(index));
                                                emit form.needsRebuilding();
                                            });
            if (remove != nullptr)
                remove->setAccessibleName(Tr::tr("Remove"));
            addAggregateRow(index == 0 ? Tr::tr("Figures") : QString(), step.aggregates[index], index, remove, form);
        }
        form.addRow({}, {makeButton(
                            "addFigure", [] { return Tr::tr("Add a figure"); },
                            [&step, &form] {
                                step.aggregates.push_back(likelyAggregate(form.table()));
                                emit form.needsRebuilding();
                            })});
        addApartRow(step, form);
    };
}

template <>
Editor<PivotStep> prepareEditor(const PivotStep& /*step*/, const EditorInput& /*input*/)
{
    return [](PivotStep& step, Form& form) {
        if (step.across.isEmpty()) {
            step.value = likelyAggregate(form.table());
            if (const Column* periods = form.table().periodColumn())
                step.across = periods->info.id;
        }
        form.addRow(Tr::tr("Down the side"), {form.columns("keys", step.keys)});
        form.addRow(Tr::tr("Across the top"), {form.column("across", step.across)});
        addAggregateRow(Tr::tr("In each cell"), step.value, 0, nullptr, form);
        form.addRow({}, {form.check("margins", step.margins, Tr::tr("Show totals at the edges"))});
    };
}

template <>
Editor<UnpivotStep> prepareEditor(const UnpivotStep& /*step*/, const EditorInput& /*input*/)
{
    return [](UnpivotStep& step, Form& form) {
        form.addRow(Tr::tr("Columns to stack"), {form.columns("columns", step.columns, &Column::isFigure)});
        form.addHint(Tr::tr("With none ticked, every column headed by a period is stacked."));
    };
}

} // namespace twstats
