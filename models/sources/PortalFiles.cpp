#include "models/sources/PortalFiles.h"

#include "models/engine/Question.h"
#include "models/sources/FileNames.h"
#include "models/table/Grouping.h"
#include "models/table/HeadingPeriods.h"

#include <QRegularExpression>
#include <set>

namespace twstats {
namespace {

/// Twelve years of monthly files. More are not downloaded unasked.
constexpr size_t mostOpenedTogether = 150;

/// The description without the name of the format or the encoding, so that a table has one name in all its formats.
QString tableName(const PortalFile& file)
{
    static const QRegularExpression format(
        R"([\s._\-(（\[]*(?<![a-z])(?:csv|json|xml|xlsx?|ods|txt|zip|utf-?8|big-?5|ansi)(?![a-z])(?:檔案?|格式|編碼)?[)）\]]?)",
        QRegularExpression::CaseInsensitiveOption);
    return QString(file.description).remove(format).trimmed();
}

SourceFile sourceOf(const PortalFile& file, const SourceFile& link, const PortalDataset& dataset)
{
    SourceFile source{file.address, link.options, dataset.credit};
    source.credit.part = tableName(file);
    static const QRegularExpression year(R"((?<!\d)(\d{2,4})\s*(?:學年|年))");
    if (const Period period = periodOfLabel(year.match(file.description).captured(1) + "年"); period.isValid())
        source.credit.year = QString::number(period.year);
    return source;
}

} // namespace

std::vector<SourceFile> tablesBehind(const SourceFile& link, const PortalDataset& dataset)
{
    QHash<QString, qsizetype> bestRank;
    for (const PortalFile& file : dataset.files)
        bestRank[tableName(file)] = std::min(file.formatRank(), bestRank.value(tableName(file), file.formatRank()));
    // The portal's names for formats are typed by hand, so an unknown one is tried if there is nothing else.
    const bool hasTables = std::ranges::any_of(dataset.files, &PortalFile::isTable);
    std::vector<SourceFile> tables;
    std::set<qsizetype> formats;
    QSet<QString> addresses;
    // Where descriptions differ only in a format or an encoding, the first stands for all.
    QHash<QString, QString> takenAs;
    for (const PortalFile& file : dataset.files) {
        if (file.formatRank() != bestRank[tableName(file)] || (hasTables && !file.isTable()) ||
            addresses.contains(file.address))
            continue;
        if (takenAs.value(tableName(file), file.description) != file.description)
            continue;
        takenAs[tableName(file)] = file.description;
        addresses << file.address;
        formats.insert(file.formatRank());
        tables.push_back(sourceOf(file, link, dataset));
    }
    if (tables.size() > mostOpenedTogether)
        fail(errorAskingForFile(link, dataset, [] { return Tr::tr("They are too many to download together."); }));
    if (formats.size() > 1 && periodsInNames(tables).empty())
        fail(errorAskingForFile(link, dataset,
                                [] { return Tr::tr("They are in different formats, and may repeat one another."); }));
    if (tables.size() == 1)
        tables.front().credit.part.clear();
    return tables;
}

void requireFilesApart(const Slice& together)
{
    const Table& table = *together.table;
    const auto files = std::ranges::find(table.columns, Role::File, &Column::role);
    if (files == table.columns.end())
        return;
    std::vector<const Column*> labels;
    for (const Column& column : table.columns) {
        if (!column.isFigure() && &column != &*files)
            labels.push_back(&column);
    }
    const Grouping byLabels = groupRows(labels, *together.rows);
    const Grouping byFile = groupRows({&*files}, *together.rows);
    const Rows firsts = firstOfGroups(byLabels);
    std::vector<std::array<size_t, 2>> ownAndRepeated(byFile.count);
    for (size_t at = 0; at < together.size(); ++at)
        ++ownAndRepeated[byFile.groupOf[at]]
                        [byFile.groupOf[firsts[byLabels.groupOf[at]]] != byFile.groupOf[at] ? 1 : 0];
    if (std::ranges::any_of(ownAndRepeated, [](const auto& counts) { return counts[1] >= counts[0]; }))
        fail({[] { return Tr::tr("They have rows for the same things, so adding them up may count some twice."); }});
}

Error errorAskingForFile(const SourceFile& link, const PortalDataset& dataset, const Message& reason)
{
    const auto question = std::make_shared<Question>();
    question->text = [reason, title = dataset.credit.title] {
        return Tr::tr("\"%1\" has several files. %2").arg(title, reason());
    };
    QStringList lines;
    for (const PortalFile& file : dataset.files) {
        const QString name = QString("%1 (%2)").arg(
            file.description.isEmpty() ? QUrl(file.address).fileName() : file.description, file.format);
        const auto choose = [link, chosen = sourceOf(file, link, dataset)](View& view) {
            for (Source* source : view.sources())
                std::ranges::replace(source->files, link, chosen);
        };
        question->replies.push_back({[shown = name] { return shown; }, file.address, choose});
        lines << "\n  " + file.address + "  " + name;
    }
    return {.what = question->text,
            .advice = [lines] { return Tr::tr("Name the ones that you want:") + lines.join(QString()); },
            .question = question};
}

} // namespace twstats
