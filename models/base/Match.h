#pragma once

#include <algorithm>
#include <string_view>

namespace twstats {

using Words = std::initializer_list<std::string_view>;

inline bool isAnyOf(std::string_view text, Words words)
{
    return std::ranges::find(words, text) != words.end();
}

inline bool startsWithAny(std::string_view text, Words words)
{
    return std::ranges::any_of(words, [&](std::string_view word) { return text.starts_with(word); });
}

inline bool endsWithAny(std::string_view text, Words words)
{
    return std::ranges::any_of(words, [&](std::string_view word) { return text.ends_with(word); });
}

inline bool containsAny(std::string_view text, Words words)
{
    return std::ranges::any_of(words, [&](std::string_view word) { return text.contains(word); });
}

/// Removes the first of the words that the text starts with, if there is one.
inline bool takePrefix(std::string_view& text, Words words)
{
    const auto* found = std::ranges::find_if(words, [&](std::string_view word) { return text.starts_with(word); });
    if (found != words.end())
        text.remove_prefix(found->size());
    return found != words.end();
}

} // namespace twstats
