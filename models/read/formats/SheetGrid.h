#pragma once

#include "models/read/formats/Formats.h"
#include "models/read/formats/NumberFormat.h"

namespace twstats {

/// How a workbook formats a cell.
struct CellFormat {
    NumberFormat number;
    CellStyle style;
    /// The text is centred over the blank cells to its right that have such a format too, and so looks merged.
    bool centresAcross = false;

    /// By the name that XLSX, SpreadsheetML, ODS or CSS gives a horizontal alignment.
    void align(std::string_view name);
};

/// Collects a sheet, by its own row and column numbers from 0. Cells must come row by row; merges and what is hidden
/// may come at any time. Empty rows cost nothing, however many there are.
class SheetGrid {
public:
    /// An empty text only extends what is centred across it.
    void put(qint64 row, qint64 column, std::string_view text, const CellFormat& format = {});
    void putNumber(qint64 row, qint64 column, double number, const CellFormat& format);
    /// For a date or time in ISO 8601, whose zone is ignored.
    void putDate(qint64 row, qint64 column, std::string_view date, const CellFormat& format);
    /// For a formula whose result was not saved with the file.
    void putUncomputed(qint64 row, qint64 column);
    void merge(qint64 row, qint64 column, qint64 rowCount, qint64 columnCount);
    void hideRows(qint64 first, qint64 count);
    void hideColumns(qint64 first, qint64 count);

    /// The grid, not yet finished. What the user should know about it goes to the report.
    Grid take(ReadReport& report) &&;

    bool countsFrom1904 = false;
    QStringList footnotes;

private:
    struct Span {
        qint64 first;
        qint64 last;
    };
    struct Merge {
        Span rows;
        Span columns;
    };
    /// From this row on, the sheet's rows and the grid's advance together.
    struct Stretch {
        qint64 sheetRow;
        Row gridRow;
    };

    void store(qint64 row, qint64 column, std::string_view text, CellStyle style, bool centresAcross);
    /// The last row of the grid that is not below this row of the sheet; -1 if there is none.
    qint64 gridRowAt(qint64 row) const;
    void placeMerges();
    void markHidden(ReadReport& report);

    Grid m_grid;
    qint64 m_lastRow = -1;
    std::vector<Stretch> m_stretches{{0, 0}};
    std::vector<Merge> m_merges;
    /// The place in m_merges of the text that is being centred across.
    std::optional<size_t> m_centred;
    std::vector<Span> m_hiddenRows;
    std::vector<Span> m_hiddenColumns;
    /// The columns in which a number has a format that is neither General nor a percentage.
    std::vector<bool> m_hasFormattedNumber;
    int m_uncomputed = 0;
};

/// A sheet of a format whose sheets are all parsed at once.
Sheet sheetOf(const QString& name, SheetGrid grid, bool isHidden = false);

/// A, B, … AA, for a column counted from 0.
QString columnLetters(size_t column);

} // namespace twstats
