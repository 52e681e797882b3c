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

inline Type typeOf(Value& value)
{
    const char first = *value.raw_json_token().data();
    if (first == '{')
        return Type::Object;
    return first == '[' ? Type::List : Type::Scalar;
}

/// Empty for null. The text lasts as long as the parser.
inline std::string_view scalarOf(Value& value)
{
    std::string_view token = value.raw_json_token();
    if (token.starts_with('"'))
        return value.get_string();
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
    for (auto member : object) {
        const std::string_view key = member.unescaped_key();
        Value value = member.value();
        visit(key, value);
    }
}

template <class Visit>
void forEachItem(List list, const Visit& visit)
{
    for (auto item : list) {
        Value value = item.value();
        visit(value);
    }
}

} // namespace twstats::json
