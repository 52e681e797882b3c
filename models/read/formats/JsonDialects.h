#pragma once

#include <string>

namespace twstats::json {

/// Rewrites as plain JSON, line for line, what people's files have beyond it: comments, a comma after the last item,
/// a tab or line break in a text, one value after another (JSON Lines), and the closing fence of text copied from a
/// page. Fails if the text stops inside a value, or nests too deep.
std::string asPlainJson(std::string_view text);

} // namespace twstats::json
