#include "models/base/Files.h"
#include "models/geo/Counties.h"
#include "models/sources/adapters/Adapter.h"
#include "models/table/Grouping.h"

#include <algorithm>

namespace twstats {
namespace {

/// The lines of a resource, less comments, as the part before the last tab and the part after it.
std::map<std::string, std::string, std::less<>> readPairs(const QString& resource)
{
    std::map<std::string, std::string, std::less<>> pairs;
    for (const QByteArray& line : readResource(resource).split('\n')) {
        if (const qsizetype tab = line.lastIndexOf('\t'); tab > 0 && !line.startsWith('#'))
            pairs.emplace(line.left(tab).toStdString(), line.mid(tab + 1).toStdString());
    }
    return pairs;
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
        const auto found = english.find(name);
        const County* county = column.info.id == "county" ? findCounty(name) : nullptr;
        dictionary->english.add(county != nullptr        ? county->english
                                : found != english.end() ? std::string_view(found->second)
                                                         : "");
    }
    return column.withDictionary(ColumnType::Text, std::move(dictionary));
}

/// An entry for each pair of code and name. Pairs that share either are one school.
Column withSchoolIdentities(const Column& names, const Column& codes)
{
    static const auto english = readPairs(":/names/schools.tsv");
    static const auto successors = readPairs(":/names/successors.tsv");
    Grouping pairs = groupRows({&codes, &names}, firstRows(names.size()));
    auto dictionary = std::make_shared<Dictionary>();
    dictionary->texts.add({});
    dictionary->english.add({});
    dictionary->identities = {0};

    std::map<std::string, uint32_t> ofCode;
    std::map<std::string, uint32_t> ofName;
    std::vector<Cell> entries;
    for (const Row row : firstOfGroups(pairs)) {
        const std::string code = codes.plain(row, Language::Chinese);
        const std::string name = names.plain(row, Language::Chinese);
        entries.push_back(name.empty() ? emptyCell : dictionary->texts.add(name));
        if (name.empty())
            continue;
        const std::string key = folded(name, Case::Keep);
        const uint32_t identity = ofCode.contains(code) && !code.empty() ? ofCode[code]
                                  : ofName.contains(key)                 ? ofName[key]
                                                                         : entries.back();
        dictionary->identities.push_back(ofCode[code] = ofName[key] = identity);
        const auto found = english.find((code + '\t').append(key));
        dictionary->english.add(found != english.end() ? found->second : "");
    }
    for (const auto& [from, to] : successors) {
        if (ofCode.contains(from) && ofCode.contains(to) && ofCode[from] != ofCode[to])
            dictionary->successors[ofCode[from]] = ofCode[to];
    }
    for (uint32_t& group : pairs.groupOf)
        group = entries[group];
    return {names.info, ColumnType::Text, std::move(pairs.groupOf), std::move(dictionary)};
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
            column = withSchoolIdentities(column, table.get("code"));
    }
}

} // namespace twstats
