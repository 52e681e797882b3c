#include "models/steps/Calculate.h"
#include "models/steps/Split.h"
#include "views/editors/Editors.h"

#include <QDoubleSpinBox>

namespace twstats {

template <>
Editor<CalculateStep> prepareEditor(const CalculateStep& /*step*/, const EditorInput& /*input*/)
{
    return [](CalculateStep& step, Form& form) {
        std::vector<Form::Option> operands = Form::columnsOf(form.table(), &Column::isFigure);
        if (step.left.isEmpty() && operands.size() > 1)
            step.right = operands[1].value;
        operands.push_back({{}, Tr::tr("a number")});
        QStringList texts;
        for (const Form::Option& operand : operands)
            texts << operand.text;
        const auto current =
            std::min(size_t(std::ranges::find(operands, step.right, &Form::Option::value) - operands.begin()),
                     operands.size() - 1);
        step.right = operands[current].value;
        form.addRow(Tr::tr("Work out"),
                    {form.column("left", step.left, &Column::isFigure),
                     form.choice("operation", step.operation, {"+", "−", "×", "÷", Tr::tr("as % of")}),
                     form.choose("right", texts, int(current),
                                 [&step, operands](int index) { step.right = operands[size_t(index)].value; })});
        if (step.right.isEmpty()) {
            auto* number = new QDoubleSpinBox;
            number->setObjectName("number");
            number->setRange(-1e15, 1e15);
            number->setDecimals(6);
            number->setValue(step.number);
            QObject::connect(number, &QDoubleSpinBox::valueChanged, &form,
                             [&step](double value) { step.number = value; });
            form.addRow(Tr::tr("Number"), {number});
        }
        form.addRow(Tr::tr("Name"), {form.text("name", step.name, Tr::tr("Optional"))});
    };
}

template <>
Editor<SplitStep> prepareEditor(const SplitStep& /*step*/, const EditorInput& /*input*/)
{
    return [](SplitStep& step, Form& form) {
        form.addRow(Tr::tr("Column"), {form.column("column", step.column, [](const Column& column) {
                        return column.type() == ColumnType::Text;
                    })});
        form.addRow(Tr::tr("Separator"), {form.text("separator", step.separator)});
    };
}

} // namespace twstats
