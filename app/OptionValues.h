#pragma once

#include "models/view/ViewFields.h"

#include <QCommandLineParser>

/// The values of options, checked. A wrong one calls fail() with a message that names it.
namespace twstats {

[[noreturn]] void wrongCall(Message what);
[[noreturn]] void wrongValue(const QCommandLineParser& parser, const QString& option);

/// 0 if the option is not given.
int count(const QCommandLineParser& parser, const QString& option);

template <class Enum>
std::optional<Enum> choice(const QCommandLineParser& parser, const QString& option)
{
    const auto value = stored::named<Enum>(parser.value(option).toLower());
    if (parser.isSet(option) && !value)
        wrongValue(parser, option);
    return value;
}

} // namespace twstats
