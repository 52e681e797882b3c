#include "models/engine/Requirements.h"

#include "models/engine/Question.h"
#include "models/read/Limits.h"
#include "models/values/PeriodParser.h"

namespace twstats {

const Column& numberColumn(const Table& table, const QString& name)
{
    const Column& column = table.get(name);
    if (!column.isNumber())
        fail({[shown = column.info.name] { return Tr::tr("\"%1\" does not hold numbers.").arg(shown.text()); },
              [] { return Tr::tr("Choose another column, or change its type in the import settings."); }});
    requireSettled(column);
    return column;
}

const Column& periodColumn(const Table& table)
{
    const Column* column = table.periodColumn();
    if (column == nullptr || column->type() != ColumnType::Period)
        fail(
            {[] { return Tr::tr("This needs a column of periods, and there is none."); },
             [] {
                 return Tr::tr(
                     "If years run across the columns, add \"Wide to long\" first; if a column holds a period and a name, split it.");
             }});
    requireSettled(*column);
    return *column;
}

std::vector<const Column*> columnsNamed(const Table& table, const QStringList& names)
{
    std::vector<const Column*> columns;
    for (const QString& name : names)
        columns.push_back(&table.get(name));
    return columns;
}

Period periodNamed(const QString& typed)
{
    const ParsedPeriod parsed = parsePeriod(typed.toStdString());
    if (!parsed.period.isValid() || parsed.form == ParsedPeriod::Form::MonthOnly ||
        parsed.form == ParsedPeriod::Form::YearLast)
        fail({[typed] { return Tr::tr("\"%1\" is not a period.").arg(typed); },
              [] { return Tr::tr("Write it like 2009, 2009M08, 2009Q3, 2009-08-31 or 103."); }});
    return parsed.period;
}

void requireRoom(size_t rows, size_t columns)
{
    if (rows <= limits::rows && columns <= limits::columns && rows * columns <= limits::stepCells)
        return;
    fail(
        {[rows, columns] {
             return Tr::
                 tr("The result would have %L1 rows and %L2 columns. A step can make %L3 rows, %L4 columns and %L5 cells at most.")
                     .arg(rows)
                     .arg(columns)
                     .arg(limits::rows)
                     .arg(limits::columns)
                     .arg(limits::stepCells);
         },
         [] { return Tr::tr("Filter or group the rows first."); }});
}

} // namespace twstats
