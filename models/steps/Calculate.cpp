#include "models/engine/Describe.h"
#include "models/steps/Steps.h"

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
        if (step.operation == Operation::PercentOf)
            info.unit = Unit::percent();
        info.kind = step.operation == Operation::PercentOf ? Kind::Rate : right != nullptr ? Kind::Average : left.kind;
    }
    return info;
}

} // namespace

Stage run(const CalculateStep& step, const Slice& input, StepContext& context)
{
    const Column& left = numberColumn(*input.table, step.left);
    const Column* right = step.right.isEmpty() ? nullptr : &numberColumn(*input.table, step.right);
    ColumnInfo info = resultInfo(step, left.info, right != nullptr ? &right->info : nullptr);
    info.family = left.info.family;
    info.id = step.name.isEmpty() ? "calculated" : step.name;
    info.name =
        step.name.isEmpty() ? inBothLanguages([&] { return describe(step, *input.table); }) : Name::same(step.name);

    std::vector<double> values(input.table->rowCount(), noValue);
    int undefined = 0;
    for (const Row row : *input.rows) {
        const double operand = right != nullptr ? right->number(row) : step.number;
        const double value = apply(step.operation, left.number(row), operand);
        undefined += !std::isfinite(value) && left.hasValue(row) && operand == 0;
        values[row] = info.isRounded ? value : rounded(value, info.places);
    }
    if (undefined > 0)
        context.note(
            [undefined] { return Tr::tr("%Ln row(s) would divide by zero, and are left empty.", nullptr, undefined); });

    Table table = *input.table;
    context.made = QStringList{table.addAfter(left.info.id, Column::ofNumbers(std::move(info), values))};
    return Stage::reshape(input, std::move(table));
}

} // namespace twstats
