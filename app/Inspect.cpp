#include "app/Inspect.h"

#include "models/base/Parallel.h"
#include "models/engine/Aggregate.h"
#include "models/view/ViewFields.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace twstats {
namespace {

QJsonObject describeColumn(const Column& column, const Slice& all)
{
    QJsonObject json{{"name", column.info.name.text()},
                     {"id", column.info.id},
                     {"type", stored::names(column.type())[size_t(column.type())]},
                     {"missing", qint64(column.missingCount())}};
    if (column.isNumber()) {
        const double sum = tallyOf(column, all).sum;
        json["sum"] = std::isfinite(sum) ? QJsonValue(sum) : QJsonValue();
    }
    return json;
}

} // namespace

QByteArray inspect(const Source& source, Library& library, Progress& progress)
{
    auto [table, report] = library.readAsItIs(source, progress);
    const Slice all = Slice::whole(std::move(table));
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
