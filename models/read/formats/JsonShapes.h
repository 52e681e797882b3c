#pragma once

#include "models/read/formats/JsonValues.h"

#include <unordered_map>

namespace twstats::json {

/// The ways in which an object can be a table without holding a list of records.
enum class Shape {
    Other,
    /// {"fields": ["a", "b"], "data": [[1, 2], …]}
    NamedRows,
    /// {"a": [1, …], "b": [2, …]}
    ListColumns,
    /// {"a": {"0": 1, …}, "b": {"0": 2, …}}
    KeyedColumns,
    /// {"k1": {"a": 1}, "k2": {"a": 2}, …}, with more keys than a record has fields.
    Keyed
};

/// By the place in the text where the object starts. Those of Shape::Other are left out.
using Shapes = std::unordered_map<const char*, Shape>;

/// Looks only at the first items of a list, so it takes a fraction of the time of reading the value.
Shapes shapesIn(Value& root);

/// Whether a list under this key is one of the names of columns: fields, fields2, columns, header.
bool namesColumns(std::string_view key);

} // namespace twstats::json
