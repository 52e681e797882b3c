#pragma once

#include "models/read/TextStream.h"
#include "models/read/formats/Formats.h"

/// One function a format, each in the file named after it. They only yield cells.
namespace twstats {

class Archive;

Grid readDelimited(TextStream& text, ReadContext& context);
Grid readXml(TextStream& text, ReadContext& context);
Grid readJson(TextStream& text, ReadContext& context);

std::vector<Sheet> xlsxSheets(const std::shared_ptr<Archive>& archive);
std::vector<Sheet> odsSheets(const std::shared_ptr<Archive>& archive);
std::vector<Sheet> xlsSheets(const QByteArray& bytes);

} // namespace twstats
