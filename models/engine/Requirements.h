#pragma once

#include "models/table/Table.h"

/// What steps ask of their input. Each fails with a message that says what is needed.
namespace twstats {

const Column& numberColumn(const Table& table, const QString& name);
const Column& periodColumn(const Table& table);
std::vector<const Column*> columnsNamed(const Table& table, const QStringList& names);
/// In either calendar: 103 and 2014 name the same year.
Period periodNamed(const QString& typed);

/// Before a step takes the memory for a table of this size.
void requireRoom(size_t rows, size_t columns);

} // namespace twstats
