#include "models/steps/Calculate.h"

#include "models/engine/Describe.h"
#include "models/engine/Requirements.h"

namespace twstats {
namespace {

using Operation = CalculateStep::Operation;

double apply(Operation operation, double left, double right)
{
    switch (operation) {
    case Operation::Add:
        return left + right;
    case Operation::Subtract:
        return left - right;
    case Operation::Multiply:
        return left * right;
    case Operation::Divide:
        return left / right;
    case Operation::PercentOf:
        break;
    }
    return 100 * left / right;
}

ColumnInfo resultInfo(const CalculateStep& step, const ColumnInfo& left, const ColumnInfo* right)
{
    const int rightPlaces = right != nullptr ? right->places : parseNumber(plainNumber(step.number)).places;
    ColumnInfo info{
        .id = {}, .name = {}, .kind = left.kind, .isRounded = left.isRounded || (right != nullptr && right->isRounded)};
    if (step.operation == Operation::Add || step.operation == Operation::Subtract) {
        info.places = std::max(left.places, rightPlaces);
        if (right != nullptr && right->kind != left.kind)
            info.kind = left.addsUp() && right->addsUp() ? std::max(left.kind, right->kind) : Kind::Average;
        if (right == nullptr || right->unit == left.unit)
            info.unit =
                step.operation == Operation::Subtract && left.unit.isPercent() ? Unit::percentagePoints() : left.unit;
    } else if (step.operation == Operation::Multiply) {
        info.places = left.places + rightPlaces;
        // A count times a rate is a count again.
        info.kind = right != nullptr && !left.addsUp() ? right->kind : left.kind;
    } else {
        info.places = 2;
        info.isRounded = true;
        if (step.operation == Operation::PercentOf) {
            info.unit = Unit::percent();
            info.kind = Kind::Rate;
        } else if (right != nullptr) {
            info.kind = Kind::Average;
        }
    }
    return info;
}

} // namespace

QString CalculateStep::describe(const Table& input) const
{
    const QString operand = right.isEmpty() ? toQString(plainNumber(number)) : columnName(input, right);
    if (operation == Operation::PercentOf)
        return Tr::tr("%1 as % of %2").arg(columnName(input, left), operand);
    constexpr std::array signs{"+", "−", "×", "÷"};
    return QString("%1 %2 %3").arg(columnName(input, left), QString(signs[size_t(operation)]), operand);
}

Stage CalculateStep::run(const Stage& input, const StepContext& /*context*/) const
{
    Table table = input.table();
    const Column& first = numberColumn(input.table(), left);
    const Column* second = right.isEmpty() ? nullptr : &numberColumn(input.table(), right);
    ColumnInfo info = resultInfo(*this, first.info, second != nullptr ? &second->info : nullptr);
    info.family = first.info.family;
    info.id = name.isEmpty() ? "calculated" : name;
    info.name = name.isEmpty() ? inBothLanguages([&] { return describe(table); }) : Name::same(name);

    std::vector<double> values(table.rowCount(), noValue);
    int undefined = 0;
    for (const Row row : input.rows()) {
        const double operand = second != nullptr ? second->number(row) : number;
        const double value = apply(operation, first.number(row), operand);
        undefined += !std::isfinite(value) && first.hasValue(row) && operand == 0;
        values[row] = info.isRounded ? value : rounded(value, info.places);
    }
    const QString made = table.addAfter(first.info.id, Column::ofNumbers(std::move(info), values));
    Stage stage = input.withColumns(std::move(table));
    stage.facts.made = QStringList{made};
    if (undefined > 0)
        stage.note(
            [undefined] { return Tr::tr("%Ln row(s) would divide by zero, and are left empty.", nullptr, undefined); });
    return stage;
}

} // namespace twstats
