#include "models/engine/Describe.h"

#include <QFileInfo>

namespace twstats {
namespace {

class Describer {
public:
    explicit Describer(const Table& table) : m_table(table) {}

    QString name(const QString& column) const
    {
        const Column* found = m_table.find(column);
        return found != nullptr ? found->info.name.text() : column;
    }

    QString operator()(const FilterStep& step) const
    {
        using Test = FilterStep::Test;
        constexpr qsizetype mostListed = 3;
        QStringList values;
        for (const QString& value : step.values.mid(0, mostListed))
            values << (step.test == Test::Contains ? value : shown(step.column, value));
        if (step.test == Test::Between && !step.values.value(0).isEmpty() && !step.values.value(1).isEmpty())
            return Tr::tr("%1: %2 to %3").arg(name(step.column), values[0], values[1]);
        if (step.test == Test::Between)
            return step.values.value(0).isEmpty() ? name(step.column) + " ≤ " + values.value(1)
                                                  : name(step.column) + " ≥ " + values[0];
        QString list = listed(values);
        if (step.values.size() > mostListed)
            list = Tr::tr("%1 and %Ln more", nullptr, int(step.values.size() - mostListed)).arg(list);
        if (step.test == Test::Is)
            return Tr::tr("%1: %2").arg(name(step.column), list);
        if (step.test == Test::Contains)
            return Tr::tr("%1 contains \"%2\"").arg(name(step.column), list);
        constexpr std::array signs{"=", "≠", "<", "≤", ">", "≥"};
        return QString("%1 %2 %3").arg(name(step.column), QString(signs[size_t(step.test)]), list);
    }
    QString operator()(const GroupStep& step) const
    {
        QStringList figures;
        for (const Aggregate& aggregate : step.aggregates)
            figures << (step.aggregates.size() > 1 ? functionName(aggregate.function).toLower()
                                                   : describe(aggregate, m_table));
        figures.removeDuplicates();
        const QString figure = figures.isEmpty() ? functionName(Aggregate::Function::Count) : listed(figures);
        return step.keys.isEmpty() ? figure : Tr::tr("Group by %1: %2").arg(names(step.keys), figure);
    }
    QString operator()(const SortStep& step) const { return name(step.column) + (step.descending ? " ↓" : " ↑"); }
    QString operator()(const TopStep& step) const { return Tr::tr("Top %L1").arg(step.count); }
    QString operator()(const PivotStep& step) const
    {
        return Tr::tr("Pivot %1 by %2: %3").arg(names(step.keys), name(step.across), describe(step.value, m_table));
    }
    QString operator()(const UnpivotStep& /*step*/) const { return Tr::tr("Wide to long"); }
    QString operator()(const TimeStep& step) const
    {
        return step.columns.isEmpty() ? describe(step) : Tr::tr("%1: %2").arg(names(step.columns), describe(step));
    }
    QString operator()(const YearsStep& /*step*/) const { return Tr::tr("Months to years"); }
    QString operator()(const CompareStep& step) const
    {
        return Tr::tr("Compare %1: %2 with %3")
            .arg(name(step.column), step.from.isEmpty() ? Tr::tr("the first period") : step.from,
                 step.to.isEmpty() ? Tr::tr("the latest period") : step.to);
    }
    QString operator()(const CalculateStep& step) const
    {
        const QString right = step.right.isEmpty() ? toQString(plainNumber(step.number)) : name(step.right);
        if (step.operation == CalculateStep::Operation::PercentOf)
            return Tr::tr("%1 as % of %2").arg(name(step.left), right);
        constexpr std::array signs{"+", "−", "×", "÷"};
        return QString("%1 %2 %3").arg(name(step.left), QString(signs[size_t(step.operation)]), right);
    }
    QString operator()(const SplitStep& step) const
    {
        return Tr::tr("Split %1 at \"%2\"").arg(name(step.column), step.separator);
    }
    QString operator()(const AppendStep& step) const
    {
        return Tr::tr("Append %1").arg(QFileInfo(step.source.location).fileName());
    }
    QString operator()(const JoinStep& step) const
    {
        return Tr::tr("Join %1 by %2").arg(QFileInfo(step.source.location).fileName(), names(step.keys));
    }
    QString operator()(const OpenStep& step) const
    {
        QStringList labels;
        for (const QString& label : step.labels)
            labels << shown({}, label);
        if (!step.column.isEmpty())
            labels << name(step.column);
        return labels.isEmpty() ? Tr::tr("Source rows") : Tr::tr("Rows of %1").arg(listed(labels));
    }

private:
    QString names(const QStringList& columns) const
    {
        QStringList list;
        for (const QString& column : columns)
            list << name(column);
        return listed(list);
    }

    /// A stored value as the table shows it: in English, or as a period. With no column, any may hold it.
    QString shown(const QString& columnName, const QString& value) const
    {
        if (value.isEmpty())
            return Tr::tr("(blank)");
        if (const Column* periods = m_table.periodColumn();
            value == latestPeriod && periods != nullptr && periods == m_table.find(columnName))
            return Tr::tr("the latest period");
        const std::string text = value.toStdString();
        const Column* wanted = columnName.isEmpty() ? nullptr : m_table.find(columnName);
        for (const Column& column : m_table.columns) {
            const Dictionary& dictionary = column.dictionary();
            const bool isPeriod = column.type() == ColumnType::Period;
            if ((wanted != nullptr && wanted != &column) || (!isPeriod && dictionary.english.size() == 0))
                continue;
            for (uint32_t entry = 0; entry < dictionary.texts.size(); ++entry) {
                if (dictionary.texts[entry] == text)
                    return isPeriod && dictionary.periods[entry].isValid()
                               ? dictionary.periods[entry].text()
                               : toQString(dictionary.text(entry, currentLanguage()));
            }
        }
        return value;
    }

    const Table& m_table;
};

} // namespace

QString describe(const Step& step, const Table& table)
{
    return std::visit(Describer(table), step);
}

QString describe(const Aggregate& aggregate, const Table& table)
{
    const Describer describer(table);
    const QString column = describer.name(aggregate.column);
    if (aggregate.column.isEmpty())
        return functionName(aggregate.function);
    if (aggregate.function == Aggregate::Function::Ratio)
        return Tr::tr("%1 as % of %2").arg(column, describer.name(aggregate.other));
    if (aggregate.function == Aggregate::Function::WeightedMean)
        return Tr::tr("%1 (mean weighted by %2)").arg(column, describer.name(aggregate.other));
    return Tr::tr("%1 (%2)").arg(column, functionName(aggregate.function).toLower());
}

QString describe(const TimeStep& step)
{
    switch (step.operation) {
    case TimeStep::Operation::OnPrevious:
        return Tr::tr("change on the previous period");
    case TimeStep::Operation::OnYearEarlier:
        return Tr::tr("change on a year earlier");
    case TimeStep::Operation::MovingAverage:
        return Tr::tr("%1-period moving average").arg(step.window);
    case TimeStep::Operation::Index:
        break;
    }
    return step.base.isEmpty() ? Tr::tr("index") : Tr::tr("index, %1 = 100").arg(step.base);
}

QString functionName(Aggregate::Function function)
{
    return QStringList{Tr::tr("Sum"),
                       Tr::tr("Mean"),
                       Tr::tr("Median"),
                       Tr::tr("Minimum"),
                       Tr::tr("Maximum"),
                       Tr::tr("Count"),
                       Tr::tr("Distinct count"),
                       Tr::tr("Weighted mean"),
                       Tr::tr("Share of the total"),
                       Tr::tr("Ratio of sums")}
        .value(int(function));
}

QString kindName(Kind kind)
{
    return QStringList{Tr::tr("Not known"), Tr::tr("A flow: adds up over time (births)"),
                       Tr::tr("A stock: adds up within one period (students)"), Tr::tr("A rate: does not add up"),
                       Tr::tr("An average or index: does not add up")}
        .value(int(kind));
}

QString chartKindName(ChartKind kind)
{
    return QStringList{Tr::tr("Line"), Tr::tr("Bar"),     Tr::tr("Stacked"),
                       Tr::tr("100%"), Tr::tr("Scatter"), Tr::tr("Map")}
        .value(int(kind));
}

} // namespace twstats
