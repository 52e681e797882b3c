#pragma once

#include "models/read/Grid.h"
#include "models/read/ReadContext.h"

#include <functional>

class QIODevice;

namespace twstats {

/// A sheet of a workbook, a table of a web page or a file in an archive, read when it is asked for.
struct Sheet {
    QString name;
    std::function<Grid(ReadContext&)> read;
    bool isHidden = false;
};

/// A file opened once, from which any sheet can be read. The format is told from the content, never from the name.
class Document {
public:
    /// The device and the context's progress must outlive the document.
    Document(QIODevice& device, ReadContext& context);

    /// A document of one sheet that is made elsewhere.
    explicit Document(Sheet sheet) : m_sheets{std::move(sheet)} {}

    /// At least one. A format without sheets has one with no name.
    const std::vector<Sheet>& sheets() const { return m_sheets; }
    /// The finished grid of a sheet, counted from 0. Its encoding, notes and warnings go to the context's report.
    Grid read(size_t index, ReadContext& context) const;
    /// The sheet that the options name, or else the first visible one that holds a table. The report says which.
    Grid readChosen(ReadContext& context) const;

private:
    std::vector<Sheet> m_sheets;
};

/// The chosen sheet of a file.
Grid readGrid(QIODevice& device, ReadContext& context);

} // namespace twstats
