#include "models/engine/Describe.h"

namespace twstats {

QString columnName(const Table& table, const QString& column)
{
    const Column* found = table.find(column);
    return found != nullptr ? found->info.name.text() : column;
}

QString columnNames(const Table& table, const QStringList& columns)
{
    QStringList names;
    for (const QString& column : columns)
        names << columnName(table, column);
    return listed(names);
}

QString shownValue(const Table& table, const QString& column, const QString& value)
{
    if (value.isEmpty())
        return Tr::tr("(blank)");
    const std::string text = value.toStdString();
    const Column* wanted = table.find(column);
    for (const Column& candidate : table.columns) {
        const Dictionary& dictionary = candidate.dictionary();
        const bool isPeriod = candidate.type() == ColumnType::Period;
        if ((wanted != nullptr && wanted != &candidate) || (!isPeriod && dictionary.english.size() == 0))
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

QString describe(const Aggregate& aggregate, const Table& table)
{
    const QString column = columnName(table, aggregate.column);
    if (aggregate.column.isEmpty())
        return functionName(aggregate.function);
    if (aggregate.function == Aggregate::Function::Ratio)
        return Tr::tr("%1 as % of %2").arg(column, columnName(table, aggregate.other));
    if (aggregate.function == Aggregate::Function::WeightedMean)
        return Tr::tr("%1 (mean weighted by %2)").arg(column, columnName(table, aggregate.other));
    return Tr::tr("%1 (%2)").arg(column, functionName(aggregate.function).toLower());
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
                       Tr::tr("Ratio of sums"),
                       Tr::tr("Overall value")}
        .value(int(function));
}

QString kindName(Kind kind)
{
    return QStringList{Tr::tr("Not known"), Tr::tr("A flow: adds up over time (births)"),
                       Tr::tr("A stock: adds up within one period (students)"), Tr::tr("A rate: does not add up"),
                       Tr::tr("An average or index: does not add up")}
        .value(int(kind));
}

QString shortKindName(Kind kind)
{
    return QStringList{Tr::tr("kind?"), Tr::tr("flow"), Tr::tr("stock"), Tr::tr("rate"), Tr::tr("average")}.value(
        int(kind));
}

QString reasonText(KindReason reason)
{
    return QStringList{{},
                       Tr::tr("You said so."),
                       Tr::tr("The catalogue says so."),
                       Tr::tr("The file declares it."),
                       Tr::tr("The total rows show it."),
                       Tr::tr("The rows for years show it."),
                       Tr::tr("One column is the running sum of another."),
                       Tr::tr("It is one column over another."),
                       Tr::tr("Its heading says so."),
                       Tr::tr("Its unit says so."),
                       Tr::tr("The rows' items say so."),
                       Tr::tr("The periods are ends of years or months."),
                       Tr::tr("The table's title or the file's name says so."),
                       Tr::tr("The columns beside it are of that kind."),
                       Tr::tr("It moves from period to period as that kind does.")}
        .value(int(reason));
}

} // namespace twstats
