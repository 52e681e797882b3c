#pragma once

#include "models/write/ZipWriter.h"

#include <QStringList>
#include <map>
#include <vector>

namespace twstats {

/// Writes an XLSX workbook row by row, with no temporary file, so that it can stop at once and only its own disk can
/// fill up. libxlsxwriter can do neither: it packs in one call, and does not notice a temporary file that was cut
/// short.
class WorkbookWriter {
public:
    enum class Weight { Normal, Bold };
    static constexpr size_t mostRows = 1'048'576;

    explicit WorkbookWriter(QIODevice& out) : m_zip(out) {}

    /// The number by which cells name this look. `numberFormat` is in a spreadsheet's own notation.
    int style(const std::string& numberFormat, Weight weight);

    /// Widths are in digits. The first `frozenRows` stay in view.
    void startSheet(const QString& name, const std::vector<double>& widths, int frozenRows);
    void startRow();
    /// Cells come from left to right. Fails if the text is longer than a cell can hold.
    void addText(size_t column, std::string_view text, int style);
    void addNumber(size_t column, double value, int style);
    void finish();

private:
    void startCell(size_t column, int style);
    void endSheet();
    void addPart(const char* name, const QString& xml);
    QString stylesXml() const;

    ZipWriter m_zip;
    QStringList m_sheets;
    std::map<std::pair<std::string, Weight>, int> m_styles;
    /// The part of the sheet that has not been packed yet.
    std::string m_xml;
    std::vector<std::string> m_columnLetters;
    size_t m_rowCount = 0;
    std::string m_rowNumber;
};

} // namespace twstats
