#include "models/engine/Describe.h"
#include "views/editors/Editors.h"
#include "views/widgets/Widgets.h"

namespace twstats {
namespace {

using Function = Aggregate::Function;

/// The sum of the first measure, its mean if it is a rate, or a count if there is none.
Aggregate likelyAggregate(const Table& table)
{
    const auto measure = std::ranges::find_if(table.columns, &Column::isFigure);
    if (measure == table.columns.end())
        return {Function::Count};
    return {measure->info.addsUp() ? Function::Sum : Function::Mean, measure->info.id};
}

void addAggregateRow(const QString& label, Aggregate& aggregate, size_t number, QWidget* removeButton, Form& form)
{
    QStringList names;
    for (int function = 0; function <= int(Function::Ratio); ++function)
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
    if (takesOther)
        form.addHint(function == Function::Ratio ? Tr::tr("The first column's sum as a percentage of the second's.")
                                                 : Tr::tr("The second column gives the weights."));
}

} // namespace

void addFields(GroupStep& step, Form& form, const EditorData& /*data*/)
{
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
}

void addFields(PivotStep& step, Form& form, const EditorData& /*data*/)
{
    if (step.across.isEmpty()) {
        step.value = likelyAggregate(form.table());
        if (const Column* periods = form.table().periodColumn())
            step.across = periods->info.id;
    }
    form.addRow(Tr::tr("Down the side"), {form.columns("keys", step.keys)});
    form.addRow(Tr::tr("Across the top"), {form.column("across", step.across)});
    addAggregateRow(Tr::tr("In each cell"), step.value, 0, nullptr, form);
    form.addRow({}, {form.check("margins", step.margins, Tr::tr("Show totals at the edges"))});
}

void addFields(UnpivotStep& step, Form& form, const EditorData& /*data*/)
{
    form.addRow(Tr::tr("Columns to stack"), {form.columns("columns", step.columns, &Column::isFigure)});
    form.addHint(Tr::tr("With none ticked, every column headed by a period is stacked."));
}

void addFields(SortStep& step, Form& form, const EditorData& /*data*/)
{
    form.addRow(Tr::tr("Column"), {form.column("column", step.column)});
    form.addRow(Tr::tr("Order"), {form.choice("order", step.descending, {Tr::tr("Ascending"), Tr::tr("Descending")})});
}

void addFields(TopStep& step, Form& form, const EditorData& /*data*/)
{
    form.addRow(Tr::tr("Rows to keep"), {form.count("count", step.count, 1, 1'000'000)});
    form.addHint(Tr::tr("Rows are ranked by the sort before this step. Ties at the cut are kept."));
}

void addFields(OpenStep& /*step*/, Form& form, const EditorData& /*data*/)
{
    form.addHint(Tr::tr("Remove this step to go back."));
}

} // namespace twstats
