#include "app/ReadArguments.h"

#include "app/OptionValues.h"

namespace twstats {

QStringList readOptionNames()
{
    return {"sheet", "encoding", "separator", "decimal", "dates"};
}

ReadOptions readOptionsOf(const QCommandLineParser& parser)
{
    const QString separator = parser.value("separator") == "tab" ? "\t" : parser.value("separator");
    if (parser.isSet("separator") && (separator.size() != 1 || separator[0].unicode() > 126))
        wrongValue(parser, "separator");
    return {.encoding = parser.value("encoding"),
            .separator = separator,
            .sheet = count(parser, "sheet"),
            .decimalMark = choice<DecimalMark>(parser, "decimal"),
            .dayOrder = choice<DayOrder>(parser, "dates").value_or(DayOrder::Unknown)};
}

QString readOptionsHelp()
{
    return Tr::tr("Reading  --sheet N  --encoding NAME  --separator CHAR|tab  --decimal point|comma\n"
                  "         --dates day-first|month-first\n");
}

} // namespace twstats
