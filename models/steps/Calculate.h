#pragma once

#include "models/view/Step.h"

namespace twstats {

struct CalculateStep {
    static constexpr StepTraits traits{
        .name = "calculate", .effect = StepTraits::Effect::AddsColumns, .menu = StepTraits::Menu::Columns};
    static QString title() { return Tr::tr("Calculate a column"); }

    enum class Operation { Add, Subtract, Multiply, Divide, PercentOf };
    friend constexpr auto names(Operation) { return std::array{"+", "-", "*", "/", "%"}; }

    QString left;
    Operation operation = Operation::Subtract;
    /// A column; if empty, `number` is used.
    QString right = {};
    double number = 0;
    QString name = {};

    void fields(auto& field)
    {
        field("left", left);
        field("operation", operation);
        field("right", right);
        field("number", number);
        field("name", name);
    }
    QString describe(const Table& input) const;
    Stage run(const Stage& input, const StepContext& context) const;
    bool keepsPeriodsApart(const Table& /*input*/) const { return true; }
    bool makesSeries() const { return true; }
    bool operator==(const CalculateStep&) const = default;
};

} // namespace twstats
