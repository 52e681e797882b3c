#pragma once

#include <string>
#include <string_view>

/// From the characters of a page to the text that it shows.
namespace twstats {

enum class Script { Normal, Raised };

/// As a browser shows it: a run of white space is one space, and none at the start of a line.
void appendShown(std::string& out, std::string_view text, Script script = Script::Normal);
/// Office writes <![if …]> and <![endif]> around text that browsers show. libxml2 takes these marks for text too.
std::string withoutConditions(std::string_view text);
std::string withPlainSpaces(const std::string& text);
/// A spreadsheet's pages show a figure rounded, and keep all of it in an attribute.
std::string unrounded(const std::string& shown, double stored);

} // namespace twstats
