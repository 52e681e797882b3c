#pragma once

#include <QString>

#include <map>
#include <string>
#include <vector>

namespace twstats {

/// By row and column.
using XlsCells = std::map<std::pair<unsigned, unsigned>, std::string>;

/// For each sheet of an XLS file, the cells that FreeXL leaves empty or can misread: the saved results of formulas,
/// errors, booleans, and numbers, whose format may make them percentages, codes or ROC dates.
std::vector<XlsCells> cellsBeyondFreeXl(const QString& path);
/// The same, from the Workbook stream inside the file.
std::vector<XlsCells> scanXlsRecords(QByteArrayView stream);

} // namespace twstats
