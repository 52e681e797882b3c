#include "models/write/TableFile.h"

#include "models/base/Files.h"
#include "models/write/Xlsx.h"

#include <QFileInfo>

namespace twstats {

void writeTableFile(const Answer& answer, const QString& path, std::optional<Calendar> calendar, Progress& progress)
{
    const auto isTarget = [&](const LoadedFile* file) { return QFileInfo(path) == QFileInfo(file->source.location); };
    if (QFileInfo::exists(path) && std::ranges::any_of(answer.files(), isTarget))
        fail({.what = [] { return Tr::tr("This is the file being read, and it would be lost."); },
              .advice = [] { return Tr::tr("Choose another name."); },
              .file = path});
    if (path.endsWith(".xlsx", Qt::CaseInsensitive))
        return writeXlsx(answer, path, calendar, progress);
    writeAtomically(path, [&](QIODevice& file) {
        writeCsv(answer.outcome.result(), answer.outcome.columns,
                 {.lineEnd = "\r\n", .byteOrderMark = true, .calendar = calendar}, file, progress);
    });
}

} // namespace twstats
