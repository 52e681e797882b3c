#include "models/read/Preview.h"

#include "models/read/structure/FindBody.h"

#include <QBuffer>
#include <QFile>

namespace twstats {

std::optional<Table> previewLargeFile(const QString& path, const ReadOptions& options, Progress& progress)
{
    constexpr qint64 large = 8'000'000;
    constexpr qint64 startBytes = 65536;
    QFile file(path);
    if (file.size() < large || !file.open(QIODevice::ReadOnly))
        return {};
    QByteArray start = file.read(startBytes);
    // Up to a line break outside quotation marks, and to the end of that character in UTF-16LE.
    qsizetype end = 0;
    bool quoted = false;
    for (qsizetype at = 0; at + 1 < start.size(); ++at) {
        quoted = quoted != (start[at] == '"');
        if (!quoted && (start[at] == '\n' || start[at] == '\r'))
            end = at + (start[at + 1] == '\0' && at % 2 == 0 ? 2 : 1);
    }
    start.truncate(end);
    QBuffer buffer(&start);
    buffer.open(QIODevice::ReadOnly);

    ReadReport report;
    ReadContext context{options, report, progress};
    Body body = findBody(Document(buffer, context), context);
    Table table;
    for (BodyColumn& column : body.columns) {
        RawColumn& raw = column.raw;
        raw.spellOut();
        auto dictionary = std::make_shared<Dictionary>();
        dictionary->texts = std::move(raw.texts);
        table.columns.emplace_back(column.info, ColumnType::Text, std::move(raw.cells), std::move(dictionary));
    }
    return table;
}

} // namespace twstats
