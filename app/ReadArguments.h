#pragma once

#include "models/read/ReadOptions.h"

class QCommandLineParser;

/// The options that overrule how a file is read.
namespace twstats {

/// Each takes a value.
QStringList readOptionNames();
ReadOptions readOptionsOf(const QCommandLineParser& parser);
/// Their lines in --help.
QString readOptionsHelp();

} // namespace twstats
