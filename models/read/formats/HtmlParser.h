#pragma once

#include "models/base/Progress.h"
#include "models/read/formats/XmlParser.h"

namespace twstats {

/// Parses UTF-8 with libxml2, which closes the tags that a page leaves open. Names come in lower case, and with their
/// prefix. Nothing that the page refers to is fetched.
void parseHtml(std::string_view page, XmlHandler& handler, const Progress& progress);

} // namespace twstats
