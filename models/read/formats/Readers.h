#pragma once

#include "models/read/Grid.h"
#include "models/read/ReadContext.h"
#include "models/read/TextStream.h"

#include <functional>

/// One function a format, each in the file named after it. They only yield cells.
namespace twstats {

class Archive;

Grid readDelimited(TextStream& text, ReadContext& context);
Grid readXml(TextStream& text, ReadContext& context);
Grid readJson(TextStream& text, ReadContext& context);

/// A sheet of a workbook or a file in an archive, read when it is asked for.
struct Sheet {
    QString name;
    std::function<Grid(ReadContext&)> read;
};

std::vector<Sheet> xlsxSheets(const std::shared_ptr<Archive>& archive);
std::vector<Sheet> odsSheets(const std::shared_ptr<Archive>& archive);
std::vector<Sheet> xlsSheets(const QByteArray& bytes);

} // namespace twstats
