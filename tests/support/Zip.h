#pragma once

#include <QByteArrayList>

#include <vector>

namespace twstats::test {

/// A ZIP file of these names and contents. Names are stored byte for byte.
QByteArray zipOf(const std::vector<std::pair<QByteArray, QByteArray>>& files);

/// What stands inside the root element of each part.
struct XlsxParts {
    QByteArrayList sheets;
    QByteArray sharedStrings = {};
    QByteArray styles = {};
    /// Before and after the list of sheets.
    QByteArray properties = {};
    QByteArray extensions = {};
    /// The number of a hidden sheet, from 1.
    size_t hiddenSheet = 0;
};
QByteArray xlsxFrom(const XlsxParts& parts);

/// A workbook with one sheet for each of these <sheetData> contents. Style 1 is a date, 2 a percentage, 3 is 0000.
QByteArray xlsxOf(const QByteArrayList& sheets, const QByteArray& sharedStrings = {});
/// A spreadsheet with these rows in one table.
QByteArray odsOf(const QByteArray& rows);

} // namespace twstats::test
