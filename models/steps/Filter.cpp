#include "models/steps/Filter.h"

#include "models/engine/Describe.h"
#include "models/engine/Rules.h"
#include "models/engine/Succession.h"
#include "models/engine/ViewFilters.h"

#include <algorithm>

namespace twstats {
namespace {

using Test = FilterStep::Test;

Period latestWithValue(const Column& periods, const Slice& input)
{
    const auto& columns = input.table->columns;
    const bool hasNumbers = std::ranges::any_of(columns, &Column::isNumber);
    Period latest;
    for (const Row row : *input.rows) {
        const auto hasValue = [&](const Column& other) { return other.isNumber() && other.hasValue(row); };
        if (periods.period(row).key() > latest.key() && (!hasNumbers || std::ranges::any_of(columns, hasValue)))
            latest = periods.period(row);
    }
    return latest;
}

/// The column of names, if the filter picks things of its lineage by their name or their code. Else null.
const Column* namesPickedBy(const FilterStep& step, const Column& column, const Table& table)
{
    const Column* names = table.lineageColumn();
    if (names == nullptr || (step.test != Test::Is && step.test != Test::Contains))
        return nullptr;
    return &column == names || column.info.id == names->lineage()->codeColumn() ? names : nullptr;
}

} // namespace

FilterStep FilterStep::on(const Column& column)
{
    if (column.isNumber())
        return {column.info.id, Test::AtLeast};
    return {column.info.id, column.type() == ColumnType::Period ? Test::Between : Test::Is};
}

bool FilterStep::isBlank() const
{
    // An empty value in a list ticks the blank cells.
    return test == Test::Is || test == Test::IsNot ? values.isEmpty() : values.join("").isEmpty();
}

QString FilterStep::describe(const Table& input) const
{
    constexpr qsizetype mostListed = 3;
    const QString name = columnName(input, column);
    const bool isOnPeriod = input.periodColumn() != nullptr && input.periodColumn() == input.find(column);
    QStringList shown;
    for (const QString& value : values.mid(0, mostListed)) {
        if (isOnPeriod && value == latestPeriod)
            shown << Tr::tr("the latest period");
        else
            shown << (test == Test::Contains ? value : shownValue(input, column, value));
    }
    if (test == Test::Between && values.value(0).isEmpty())
        return name + " ≤ " + shown.value(1);
    if (test == Test::Between)
        return values.value(1).isEmpty() ? name + " ≥ " + shown[0]
                                         : Tr::tr("%1: %2 to %3").arg(name, shown[0], shown[1]);
    QString list = listed(shown);
    if (values.size() > mostListed)
        list = Tr::tr("%1 and %Ln more", nullptr, int(values.size() - mostListed)).arg(list);
    if (test == Test::Is)
        return Tr::tr("%1: %2").arg(name, list);
    if (test == Test::Contains)
        return Tr::tr("%1 contains \"%2\"").arg(name, list);
    constexpr std::array signs{"=", "≠", "<", "≤", ">", "≥"};
    return QString("%1 %2 %3").arg(name, QString(signs[size_t(test)]), list);
}

Stage FilterStep::run(const Stage& input, const StepContext& context) const
{
    const Column& filtered = input.table().get(column);
    const bool holdsPeriods = filtered.type() == ColumnType::Period;
    const bool isOnPeriod = &filtered == input.table().periodColumn();
    if (isOnPeriod && holdsPeriods && context.reach.pastPeriodFilters)
        return input;

    Condition condition{test, values};
    if (holdsPeriods && values.contains(latestPeriod))
        condition.values[values.indexOf(latestPeriod)] = latestWithValue(filtered, input.slice).code();
    Mask mask = rowsMeeting(condition, filtered, input.slice);
    const Column* names = namesPickedBy(*this, filtered, input.table());
    if (names != nullptr)
        addPredecessors(mask, input.slice, *names, context.reach.mergersUpTo);

    Stage stage = input.filtered(passing(mask));
    if (isOnPeriod)
        notePeriodFilter(stage, periodsMeeting(condition, filtered));
    else if (test == Test::Is && values.size() > 1)
        stage.facts.ticked << filtered.info.id;
    if (names != nullptr)
        noteNameFilter(stage, context.reach);
    if (coversEveryFile)
        coverEveryFile(stage, *this);
    return stage;
}

} // namespace twstats
