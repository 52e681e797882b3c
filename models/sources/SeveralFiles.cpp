#include "models/sources/SeveralFiles.h"

#include "models/engine/Together.h"
#include "models/sources/FileNames.h"

#include <QDir>

#include <algorithm>
#include <set>

namespace twstats {
namespace {

/// A table with the commonest headings, and among those the one with most rows.
Table typicalTable(const std::vector<Loaded>& parts)
{
    const auto idsOf = [](const Loaded& part) {
        QStringList ids;
        for (const Column& column : part.slice.table->columns)
            ids << column.info.id;
        return ids;
    };
    std::map<QStringList, size_t> files;
    for (const Loaded& part : parts)
        ++files[idsOf(part)];
    return *std::ranges::max_element(parts, {}, [&](const Loaded& part) {
                return std::pair(files[idsOf(part)], part.slice.size());
            })->slice.table;
}

/// Takes out the files that only happen to lie in the same folder, such as its read-me.
void keepOneLayout(const Source& source, std::vector<Loaded>& parts, std::vector<Notice>& notices)
{
    const Table typical = typicalTable(parts);
    const QStringList named = source.locations();
    QStringList strangers;
    std::erase_if(parts, [&](const Loaded& part) {
        const Table& table = *part.slice.table;
        const size_t shared = countSharedColumns(typical, table);
        const bool isStranger = shared == 0 && !named.contains(part.source.soleLocation());
        if (isStranger)
            strangers << part.source.name();
        else if (shared * 2 <= std::min(table.columns.size(), typical.columns.size()))
            fail({.what = [] { return Tr::tr("Its headings differ from those of the other files."); },
                  .advice = [] { return Tr::tr("Choose only files of one layout, or open it by itself."); },
                  .file = QDir::toNativeSeparators(part.source.soleLocation())});
        return isStranger;
    });
    if (!strangers.isEmpty())
        notices.push_back({[strangers] {
            return Tr::tr("Left out, because no heading matches the other files: %1.").arg(listed(strangers));
        }});
}

/// With their folders, where the names alone do not tell the files apart.
QStringList namesOf(const std::vector<SourceFile>& files)
{
    QStringList names;
    for (const SourceFile& file : files)
        names << file.name();
    if (QStringList(names).removeDuplicates() > 0) {
        for (qsizetype at = 0; at < names.size(); ++at)
            names[at] = files[size_t(at)].location.section('/', -2);
    }
    return names;
}

/// Puts the period that each file's name gives ahead of its columns, unless any file has periods of its own.
/// Returns them.
std::vector<Period> addPeriodsFromNames(std::vector<Table>& tables, const std::vector<SourceFile>& files)
{
    if (std::ranges::any_of(tables, &Table::periodColumn))
        return {};
    std::vector<Period> periods = periodsInNames(files);
    const ColumnInfo info{"period", inBothLanguages([] { return Tr::tr("Period"); })};
    for (size_t at = 0; at < periods.size(); ++at) {
        std::vector<Column>& columns = tables[at].columns;
        tables[at].add(Column::ofPeriods(info, {periods[at]}, std::vector<Cell>(tables[at].rowCount(), 1)));
        std::rotate(columns.begin(), columns.end() - 1, columns.end());
    }
    return periods;
}

Column fileColumn(const std::vector<Table>& tables, const QStringList& names, const Rows& origins)
{
    std::vector<Name> texts;
    std::vector<Cell> cells;
    for (size_t at = 0; at < tables.size(); ++at) {
        texts.push_back(Name::same(names[qsizetype(at)]));
        cells.insert(cells.end(), tables[at].rowCount(), Cell(texts.size()));
    }
    const ColumnInfo info{.id = "file", .name = inBothLanguages([] { return Tr::tr("File"); }), .role = Role::File};
    return Column::ofNames(info, texts, std::move(cells)).gathered(origins);
}

} // namespace

Loaded combineFiles(const Source& source, std::vector<Loaded> parts)
{
    Loaded loaded{source};
    keepOneLayout(source, parts, loaded.notices);
    loaded.dataset = parts.front().dataset;
    std::vector<Table> tables;
    std::vector<SourceFile> files;
    for (Loaded& part : parts) {
        tables.push_back(*part.slice.table);
        files.push_back(part.source.files.front());
        std::ranges::move(part.files, std::back_inserter(loaded.files));
        std::ranges::move(part.listings, std::back_inserter(loaded.listings));
        std::ranges::move(part.notices, std::back_inserter(loaded.notices));
        if (part.dataset != loaded.dataset)
            loaded.dataset = nullptr;
    }

    std::set<int64_t> namedPeriods;
    for (const Period& period : addPeriodsFromNames(tables, files))
        namedPeriods.insert(period.key());
    if (!namedPeriods.empty())
        loaded.addedColumns << tables.front().columns.front().info.id;
    const QStringList names = namesOf(files);
    std::vector<Message> messages;
    for (const QString& name : names)
        messages.emplace_back([name] { return name; });
    TablesTogether together = putTogether(tables, messages);
    if (tables.size() > 1 && namedPeriods.size() < tables.size()) {
        together.table.add(fileColumn(tables, names, together.origins));
        loaded.addedColumns << together.table.columns.back().info.id;
    }
    std::ranges::move(together.notices, std::back_inserter(loaded.notices));
    loaded.slice = Slice::whole(std::move(together.table));
    return loaded;
}

} // namespace twstats
