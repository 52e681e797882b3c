#pragma once

#include "models/read/ReadTable.h"
#include "models/sources/Catalog.h"

/// An adapter turns a publisher's files, in any of their vintages, into the dataset's one table.
namespace twstats {

/// Whether the file is of this dataset, going by its headings and the name of its records.
bool isOf(const Dataset& dataset, const ReadTable& file, const QString& fileName);
/// The dataset that the file is of, or null.
const Dataset* recognise(const ReadTable& file, const QString& fileName);

/// Adapts one file. `location` may tell its year. Fails if the file is not of the dataset.
Table adaptFile(const Dataset& dataset, ReadTable& file, const QString& location);
/// Puts adapted files together. A year comes from the first file that has it.
Table combineFiles(const Dataset& dataset, std::vector<Table> files);

/// The ROC years in an adapted file.
std::vector<int> academicYears(const Table& table);

// The parts that differ from one publisher to the next. They get columns that already have their ids.
Table adaptAreas(const Dataset& dataset, const Table& wide);
Table adaptStudents(const Dataset& dataset, Table table, const QString& location, ReadReport& report);
void nameStudents(Table& table);

} // namespace twstats
