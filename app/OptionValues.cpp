#include "app/OptionValues.h"

#include "models/base/Error.h"

namespace twstats {

void wrongCall(Message what)
{
    fail({std::move(what), [] { return Tr::tr("See twstats --help."); }});
}

void wrongValue(const QCommandLineParser& parser, const QString& option)
{
    wrongCall([option, value = parser.value(option)] { return Tr::tr("--%1 cannot be \"%2\".").arg(option, value); });
}

int count(const QCommandLineParser& parser, const QString& option)
{
    if (parser.isSet(option) && parser.value(option).toInt() < 1)
        wrongValue(parser, option);
    return parser.value(option).toInt();
}

} // namespace twstats
