#pragma once

#include "models/read/Encoding.h"
#include "models/read/formats/SheetGrid.h"
#include "models/read/formats/XlsRecords.h"

#include <map>

namespace twstats::xls {

/// What the sheets of a workbook share, from the start of its stream.
class Book {
public:
    /// `encoding` is the user's choice for the texts of a workbook older than BIFF8, which are not in Unicode.
    Book(QByteArray stream, const QString& encoding);

    struct SheetEntry {
        QString name;
        bool isHidden = false;
        std::string_view records;
    };
    /// Without the sheets that are charts or macros.
    std::vector<SheetEntry> sheets;
    /// The BIFF version: 2, 3, 4, 5 or 8.
    int version = 0;
    bool countsFrom1904 = false;
    TextPool sharedTexts;

    /// Empty for BIFF8.
    QString encoding() const { return m_decoder ? m_decoder->name() : QString(); }
    /// A plain one for an unknown style.
    const CellFormat& format(size_t style) const;
    NumberFormat numberFormat(int id) const;
    /// A text whose length has been read.
    std::string text(Records& records, size_t length);

private:
    void readRecord(Records& records);
    void readNumberFormat(Records& records);
    void readStyle(Records& records);
    void readSheetEntry(Records& records);

    QByteArray m_stream;
    std::optional<Decoder> m_decoder;
    std::vector<bool> m_boldFonts;
    std::map<int, NumberFormat> m_numberFormats;
    std::vector<CellFormat> m_formats;
};

} // namespace twstats::xls
