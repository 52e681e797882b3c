#include "models/read/Limits.h"

#include "models/base/Error.h"

namespace twstats::limits {

void refuse(Limit limit, qint64 line)
{
    const auto what = [limit] {
        switch (limit) {
        case Limit::FileBytes:
            return Tr::tr("It holds more than the limit of %1 GB.").arg(fileBytes / 1'000'000'000);
        case Limit::Rows:
            return Tr::tr("It has more than the limit of %L1 rows.").arg(rows);
        case Limit::Columns:
            return Tr::tr("It has more than the limit of %L1 columns.").arg(columns);
        case Limit::CellBytes:
            return Tr::tr("A cell is longer than the limit of %L1 bytes, or a quotation mark is never closed.")
                .arg(cellBytes);
        case Limit::Nesting:
            return Tr::tr("It is nested deeper than the limit of %1 levels.").arg(nesting);
        case Limit::ArchiveEntries:
            return Tr::tr("It holds more than the limit of %L1 files.").arg(archiveEntries);
        case Limit::EmptyCells:
            break;
        }
        return Tr::tr("It is nearly all empty cells, more than the limit of %L1.").arg(freeEmptyCells);
    };
    fail({what, [] { return Tr::tr("Check that it is the right file, or split it."); }, line});
}

} // namespace twstats::limits
