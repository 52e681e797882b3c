#pragma once

#include "models/read/Grid.h"
#include "models/read/ReadReport.h"
#include "models/read/formats/JsonValues.h"

#include <functional>

namespace twstats::json {

struct FoundTable {
    QString name;
    Grid grid;
    ReadReport report = {};
};

/// Is given each object that is no part of the tables, and the type of the member that it is or stands in.
using Leftover = std::function<void(std::string_view key, Value& object, Type memberType)>;

/// The tables of an object of Shape::NamedRows, which may have several: fields1 and data1, fields2 and data2.
std::vector<FoundTable> namedRowsIn(Object object, const Leftover& leftover);
/// The table of an object whose members of `columnType` are columns. Its other members become notes.
FoundTable columnsIn(Object object, Type columnType, std::string_view name);

} // namespace twstats::json
