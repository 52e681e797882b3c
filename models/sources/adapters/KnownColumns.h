#pragma once

#include "models/sources/Catalog.h"

/// Matches a file's headings with the columns that the catalogue lists for a dataset.
namespace twstats {

/// A tag such as 總計_Total_百分比 holds a Chinese name, an English name and a unit. This gives the two names.
Name namesInTag(const QString& heading);

/// For each column of the file, the catalogue's column, or null. None is given twice.
std::vector<const CatalogColumn*> knownColumnsOf(const Dataset& dataset, const Table& file);

/// The file with the catalogue's ids, names, kind and unit on the columns that it knows.
Table withKnownNames(const Dataset& dataset, Table file);

} // namespace twstats
