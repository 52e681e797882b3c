#pragma once

#include "models/base/Match.h"
#include "models/base/Text.h"

#include <simdjson.h>

/// Access to simdjson's On Demand parser, which unlike its DOM gives a number as it was written (112.10, or an id of 20
/// digits). Text that is not JSON throws simdjson::simdjson_error.
namespace twstats::json {

using Value = simdjson::ondemand::value;
using Object = simdjson::ondemand::object;
using List = simdjson::ondemand::array;

enum class Type { Scalar, Object, List };

inline void requireNoError(simdjson::error_code error)
{
    if (error != simdjson::SUCCESS)
        throw simdjson::simdjson_error(error);
}

inline Type typeOf(Value& value)
{
    const char first = *value.raw_json_token().data();
    if (first == '{')
        return Type::Object;
    return first == '[' ? Type::List : Type::Scalar;
}

/// The text of a string, from just after its opening quotation mark. Nothing if it has an escape, which few do: the
/// rest need no copy. The parser has checked that every string is closed.
inline std::optional<std::string_view> unescapedAlready(const char* start)
{
    const char* end = start;
    while (*end != '"' && *end != '\\')
        ++end;
    return *end == '"' ? std::optional(std::string_view(start, end)) : std::nullopt;
}

/// Empty for null. The text lasts as long as the parser.
inline std::string_view scalarOf(Value& value)
{
    std::string_view token = value.raw_json_token();
    if (token.starts_with('"')) {
        const std::optional<std::string_view> text = unescapedAlready(token.data() + 1);
        if (!text)
            return value.get_string();
        // Marks the value as read.
        requireNoError(value.get_raw_json_string().error());
        return *text;
    }
    while (!token.empty() && uchar(token.back()) <= ' ')
        token.remove_suffix(1);
    const auto isNumeral = [](char c) {
        return isDigit(c) || c == '.' || c == '-' || c == '+' || c == 'e' || c == 'E';
    };
    if (!token.empty() && isDigit(token.back()) && std::ranges::all_of(token, isNumeral))
        return token;
    // Python writes the last three, though JSON has no such words.
    if (!isAnyOf(token, {"null", "true", "false", "NaN", "Infinity", "-Infinity"}))
        throw simdjson::simdjson_error(simdjson::TAPE_ERROR);
    return token == "null" ? std::string_view() : token;
}

/// Calls `visit(key, value)` for each member. A value that it leaves alone is skipped.
template <class Visit>
void forEachMember(Object object, const Visit& visit)
{
    for (auto&& found : object) {
        requireNoError(found.error());
        simdjson::ondemand::field& member = found.value_unsafe();
        const std::optional<std::string_view> plainKey = unescapedAlready(member.key().raw());
        visit(plainKey ? *plainKey : member.unescaped_key().value(), member.value());
    }
}

template <class Visit>
void forEachItem(List list, const Visit& visit)
{
    for (auto&& found : list) {
        requireNoError(found.error());
        visit(found.value_unsafe());
    }
}

} // namespace twstats::json
