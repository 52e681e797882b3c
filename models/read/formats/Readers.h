#pragma once

#include "models/read/TextStream.h"
#include "models/read/formats/Formats.h"

/// One function a format, each in the file named after it. They only yield cells.
namespace twstats {

class Archive;
class StyleSheet;

Grid readDelimited(TextStream& text, ReadContext& context);
Grid readXml(TextStream& text, ReadContext& context);
Grid readPcAxis(TextStream& text, ReadContext& context);

std::vector<Sheet> jsonSheets(TextStream& stream, const Progress& progress);
/// None for a page that has no table of data. `linked` holds the styles of the files that it links to, if any.
std::vector<Sheet> htmlSheets(std::string_view page, const StyleSheet* linked, const Progress& progress);
std::vector<Sheet> webArchiveSheets(const QByteArray& bytes, ReadContext& context);
std::vector<Sheet> xlsxSheets(const std::shared_ptr<Archive>& archive);
std::vector<Sheet> odsSheets(const Archive& archive);
std::vector<Sheet> flatOdsSheets(TextStream& text);
std::vector<Sheet> spreadsheetMlSheets(TextStream& text);
/// `stream` is the workbook's records, out of their compound file if they stood in one.
std::vector<Sheet> xlsSheets(QByteArray stream, const ReadOptions& options);

} // namespace twstats
