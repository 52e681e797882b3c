#pragma once

#include "models/base/Progress.h"
#include "models/read/ReadOptions.h"
#include "models/read/ReadReport.h"
#include "models/table/Table.h"

class QIODevice;

namespace twstats {

struct ReadTable {
    Table table;
    ReadReport report;
};

/// Bytes to cells, to a layout, to a typed table. The device must be seekable.
ReadTable readTable(QIODevice& device, const ReadOptions& options, Progress& progress);
ReadTable readTable(QByteArray bytes, const ReadOptions& options, Progress& progress);
/// The pages of one reply from a server.
ReadTable readPages(const QByteArrayList& pages, const ReadOptions& options, Progress& progress);
/// Failures name the file.
ReadTable readFile(const QString& path, const ReadOptions& options, Progress& progress);

} // namespace twstats
