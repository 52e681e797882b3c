#include "app/ReadArguments.h"

#include "app/OptionValues.h"

namespace twstats {
namespace {

/// Unlike count(), this takes 0.
std::optional<int> rowCount(const QCommandLineParser& parser, const QString& option)
{
    if (!parser.isSet(option))
        return {};
    return parser.value(option) == "0" ? 0 : count(parser, option);
}

std::optional<bool> either(const QCommandLineParser& parser, const QString& option, const QString& yes,
                           const QString& no)
{
    if (!parser.isSet(option))
        return {};
    const QString value = parser.value(option).toLower();
    if (value != yes && value != no)
        wrongValue(parser, option);
    return value == yes;
}

} // namespace

QStringList readOptionNames()
{
    return {"sheet",     "sheets",       "table",     "encoding", "separator", "decimal",  "dates",
            "skip-rows", "heading-rows", "fill-down", "add-up",   "total",     "not-total"};
}

ReadOptions readOptionsOf(const QCommandLineParser& parser)
{
    const QString separator = parser.value("separator") == "tab" ? "\t" : parser.value("separator");
    if (parser.isSet("separator") && (separator.size() != 1 || separator[0].unicode() > 126))
        wrongValue(parser, "separator");
    QMap<QString, bool> totals;
    for (const QString& label : parser.values("total"))
        totals[label] = true;
    for (const QString& label : parser.values("not-total"))
        totals[label] = false;
    return {.encoding = parser.value("encoding"),
            .separator = separator,
            .sheet = count(parser, "sheet"),
            .skipRows = rowCount(parser, "skip-rows"),
            .headingRows = rowCount(parser, "heading-rows"),
            .decimalMark = choice<DecimalMark>(parser, "decimal"),
            .dayOrder = choice<DayOrder>(parser, "dates").value_or(DayOrder::Unknown),
            .totals = totals,
            .table = parser.value("table").toLower() == "whole" ? ReadOptions::wholeSheet : count(parser, "table"),
            .allSheets = either(parser, "sheets", "all", "one"),
            .fillDown = either(parser, "fill-down", "yes", "no"),
            .trustTotals = either(parser, "add-up", "totals", "rows")};
}

QString readOptionsHelp()
{
    return Tr::tr("Reading  --sheet N  --sheets all|one  --table N|whole  --skip-rows N  --heading-rows N\n"
                  "         --encoding NAME  --separator CHAR|tab  --decimal point|comma\n"
                  "         --dates day-first|month-first  --fill-down yes|no\n"
                  "         --total LABEL  --not-total LABEL  --add-up totals|rows\n");
}

} // namespace twstats
