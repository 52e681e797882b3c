#pragma once

#include "models/base/Progress.h"
#include "models/table/Slice.h"

class QIODevice;

namespace twstats {

struct CsvStyle {
    char separator = ',';
    std::string_view lineEnd = "\n";
    bool byteOrderMark = false;
    bool heading = true;
    /// If set, periods are written in this calendar instead of as published.
    std::optional<Calendar> calendar = {};
};

/// Writes in the current language. A text that a spreadsheet would run as a formula gets a leading apostrophe.
void writeCsv(const Slice& rows, const std::vector<size_t>& columns, const CsvStyle& style, QIODevice& out,
              Progress& progress);

bool wouldRunAsFormula(std::string_view text);

} // namespace twstats
