#pragma once

#include <QByteArray>

#include <vector>

namespace twstats::test {

/// A ZIP file of these names and contents. Names are stored byte for byte.
QByteArray zipOf(const std::vector<std::pair<QByteArray, QByteArray>>& files);

/// A workbook with one sheet for each of these <sheetData> contents. Style 1 is a date, 2 a percentage, 3 is 0000.
QByteArray xlsxOf(const QByteArrayList& sheets, const QByteArray& sharedStrings = {});
/// A spreadsheet with these rows in one table.
QByteArray odsOf(const QByteArray& rows);

} // namespace twstats::test
