#include "models/sources/adapters/StudentNames.h"

#include "models/base/Files.h"
#include "models/geo/Regions.h"
#include "models/table/Grouping.h"

#include <algorithm>

namespace twstats {
namespace {

/// From the cells of each line but the last, joined by tabs, to the last.
std::map<std::string, std::string, std::less<>> readPairs(const QString& resource)
{
    std::map<std::string, std::string, std::less<>> pairs;
    for (const QStringList& cells : readResourceTable(resource))
        pairs.emplace(cells.first(cells.size() - 1).join('\t').toStdString(), cells.back().toStdString());
    return pairs;
}

std::vector<Lineage::Record> readSchoolHistory()
{
    const QStringList changes{"renamed", "merged", "closed"};
    std::vector<Lineage::Record> records;
    for (const QStringList& cells : readResourceTable(":/names/school-history.tsv"))
        records.push_back({Lineage::Change(changes.indexOf(cells[1])),
                           Period::ofYear(cells[0].toInt() + rocOffset, true), cells[2].toStdString(),
                           cells.value(3).toStdString()});
    return records;
}

/// "30 臺北市" is 臺北市. The code is dropped because it is no key: one city has two, and one code two degrees.
Column withPlainCategories(const Column& column)
{
    static const auto english = readPairs(":/names/categories.tsv");
    const TextPool& texts = column.dictionary().texts;
    auto dictionary = std::make_shared<Dictionary>();
    for (uint32_t entry = 0; entry < texts.size(); ++entry) {
        const std::string plain = folded(texts[entry], Case::Keep);
        std::string_view name = texts[entry];
        if (const size_t space = plain.find(' '); space <= 2)
            name = trimmed(name.substr(space));
        if (name == "桃園縣")
            name = "桃園市";
        dictionary->texts.add(name);
        if (const Region* county = column.info.id == "county" ? findCounty(name) : nullptr)
            dictionary->english.add(county->name.english.toStdString());
        else if (const auto found = english.find(name); found != english.end())
            dictionary->english.add(found->second);
        else
            dictionary->english.add({});
    }
    return column.withDictionary(ColumnType::Text, std::move(dictionary));
}

/// An entry for each code, name and year, because a school has its English name only while it has today's Chinese one.
Column namedSchools(const Column& names, const Table& table)
{
    static const auto english = readPairs(":/names/schools.tsv");
    static const auto history = readSchoolHistory();
    const Column& codes = table.get("code");
    const Column* years = table.periodColumn();
    std::vector<const Column*> keys{&codes, &names};
    if (years != nullptr)
        keys.push_back(years);
    Grouping groups = groupRows(keys, firstRows(names.size()));

    auto dictionary = std::make_shared<Dictionary>();
    dictionary->texts.add({});
    dictionary->english.add({});
    std::vector<Lineage::Sighting> sightings;
    std::vector<Cell> entries;
    for (const Row row : firstOfGroups(groups)) {
        const std::string code = codes.plain(row, Language::Chinese);
        const std::string name = names.plain(row, Language::Chinese);
        entries.push_back(name.empty() ? emptyCell : dictionary->texts.add(name));
        if (name.empty())
            continue;
        const auto found = english.find((code + '\t').append(folded(name, Case::Keep)));
        const std::string translated = found != english.end() ? found->second : "";
        dictionary->english.add(translated);
        sightings.push_back(
            {code, {toQString(name), toQString(translated)}, years != nullptr ? years->period(row) : Period()});
    }
    dictionary->lineage = std::make_shared<const Lineage>(codes.info.id, std::move(sightings), history);
    for (uint32_t& group : groups.groupOf)
        group = entries[group];
    return {names.info, ColumnType::Text, std::move(groups.groupOf), std::move(dictionary)};
}

} // namespace

void nameStudents(Table& table)
{
    for (Column& column : table.columns) {
        if (column.type() != ColumnType::Text)
            continue;
        if (QStringList{"division", "level", "county", "system"}.contains(column.info.id))
            column = withPlainCategories(column);
        else if (column.info.id == "school")
            column = namedSchools(column, table);
    }
}

} // namespace twstats
