#include "app/Inspect.h"

#include "models/base/Parallel.h"
#include "models/engine/Aggregate.h"
#include "models/engine/Kinds.h"
#include "models/view/ViewFields.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace twstats {
namespace {

QJsonObject describeColumn(const Column& column, const Slice& all)
{
    QJsonObject json{{"name", column.info.name.text()},
                     {"id", column.info.id},
                     {"type", stored::nameOf(column.type())},
                     {"missing", qint64(column.missingCount())}};
    json["role"] = stored::nameOf(column.role());
    if (column.isFigure()) {
        json["kind"] = stored::nameOf(column.info.kind);
        json["reason"] = stored::nameOf(column.info.kindReason);
        json["unit"] = column.info.unit.isKnown() ? QJsonValue(column.info.unit.text()) : QJsonValue();
    }
    if (column.isNumber()) {
        const double sum = tallyOf(column, all).sum;
        json["sum"] = std::isfinite(sum) ? QJsonValue(sum) : QJsonValue();
    }
    return json;
}

ReadTable readWhole(const Source& source, Library& library, Progress& progress)
{
    const QString location = source.soleLocation();
    if (!location.isEmpty() && findDataset(location) == nullptr && !QFileInfo(location).isDir())
        return library.readAsItIs(source.files.front(), progress);
    const LoadedPtr loaded = library.open(source, progress);
    ReadTable whole{*loaded->slice.table, {}};
    for (const LoadedFile& file : loaded->files) {
        const auto named = [name = file.source.name()](const Message& message) -> Message {
            return [name, message] { return Tr::tr("%1: %2").arg(name, message()); };
        };
        for (const Doubt& doubt : file.report.doubts)
            whole.report.doubts.push_back({named(doubt.question)});
        std::ranges::transform(file.report.warnings, std::back_inserter(whole.report.warnings), named);
    }
    for (const Notice& notice : loaded->notices)
        whole.report.warnings.push_back(notice.text);
    return whole;
}

} // namespace

QByteArray inspect(const Source& source, Library& library, Progress& progress)
{
    auto [table, report] = readWhole(source, library, progress);
    const Slice all = withMeanings({Slice::whole(std::move(table))}, {}, {}).slice;
    std::vector<QJsonObject> described(all.table->columns.size());
    parallelFor(described.size(),
                [&](size_t index) { described[index] = describeColumn(all.table->columns[index], all); });
    QJsonArray columns;
    for (const QJsonObject& column : described)
        columns << column;
    QJsonArray warnings;
    for (const Message& message : report.problems())
        warnings << message();
    const auto orNull = [](const QString& text) { return text.isEmpty() ? QJsonValue() : text; };
    return QJsonDocument(QJsonObject{{"encoding", orNull(report.encoding)},
                                     {"separator", orNull(report.separator)},
                                     {"sheets", QJsonArray::fromStringList(report.sheets)},
                                     {"summary", report.summary(all.table->totals.size())},
                                     {"rows", qint64(all.size())},
                                     {"total_rows", qint64(all.table->totals.size())},
                                     {"needs_review", report.needsReview()},
                                     {"notes", QJsonArray::fromStringList(report.notes)},
                                     {"warnings", warnings},
                                     {"columns", columns}})
        .toJson();
}

} // namespace twstats
