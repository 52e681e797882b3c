#pragma once

#include <string_view>

/// Tells a file's format from its start.
namespace twstats {

enum class Container { Zip, CompoundFile, XlsRecords, WebArchive, Text, Other };
Container containerOf(std::string_view firstBytes);

enum class TextFormat { Delimited, Xml, Json, Html, SpreadsheetMl, FlatOds, PcAxis, Other };
/// `head` is in UTF-8.
TextFormat textFormatOf(std::string_view head);

} // namespace twstats
