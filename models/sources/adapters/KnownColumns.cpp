#include "models/sources/adapters/KnownColumns.h"

#include <algorithm>

namespace twstats {
namespace {

/// Only letters and digits count, which also levels the three slashes of 日間∕進修別.
QString keyOf(const QString& text)
{
    return squeezed(text).removeIf([](QChar c) { return !c.isLetterOrNumber(); });
}

/// Finds a column of the catalogue by any of its names.
class Matcher {
public:
    explicit Matcher(const Dataset& dataset)
    {
        for (const CatalogColumn& column : dataset.columns) {
            for (const QString& name :
                 column.matches + QStringList{column.info.id, column.info.name.chinese, column.info.name.english}) {
                if (name.endsWith('*'))
                    m_prefixes.emplace_back(keyOf(name), &column);
                else
                    m_keys.try_emplace(keyOf(name), &column);
            }
        }
    }

    /// The lowest heading row first: those above it only name groups.
    const CatalogColumn* find(const ColumnInfo& info) const
    {
        for (auto heading = info.headings.rbegin(); heading != info.headings.rend(); ++heading) {
            const Name parts = namesInTag(*heading);
            for (const QString& key :
                 {keyOf(*heading), keyOf(hasChinese(parts.chinese) ? parts.chinese : parts.english)}) {
                if (const auto found = m_keys.find(key); found != m_keys.end())
                    return found->second;
                for (const auto& [prefix, column] : m_prefixes) {
                    if (key.startsWith(prefix))
                        return column;
                }
            }
        }
        return nullptr;
    }

private:
    std::map<QString, const CatalogColumn*> m_keys;
    std::vector<std::pair<QString, const CatalogColumn*>> m_prefixes;
};

} // namespace

Name namesInTag(const QString& heading)
{
    const auto isLatin = [](QChar c) { return c.unicode() < 0x80 && c.isLetter(); };
    const auto latin = std::ranges::find_if(heading, isLatin);
    const auto unit = std::find_if(latin, heading.end(), [](QChar c) { return c.unicode() >= 0x3400; });
    return {QStringView(heading.begin(), latin).toString().remove('_').trimmed(),
            QStringView(latin, unit).toString().replace('_', ' ').simplified()};
}

std::vector<const CatalogColumn*> knownColumnsOf(const Dataset& dataset, const Table& file)
{
    const Matcher matcher(dataset);
    std::vector<const CatalogColumn*> known;
    for (const Column& column : file.columns) {
        const CatalogColumn* found = matcher.find(column.info);
        known.push_back(found != nullptr && !std::ranges::contains(known, found) ? found : nullptr);
    }
    return known;
}

Table withKnownNames(const Dataset& dataset, Table file)
{
    const std::vector<const CatalogColumn*> known = knownColumnsOf(dataset, file);
    Table table{.columns = {}, .totals = std::move(file.totals), .usualFrequency = dataset.frequency};
    for (size_t at = 0; at < known.size(); ++at) {
        Column& column = file.columns[at];
        if (known[at] != nullptr) {
            const ColumnInfo asRead = std::exchange(column.info, known[at]->info);
            column.info.headings = asRead.headings;
            column.info.places = asRead.places;
            column.info.question = asRead.question;
            if (column.isNumber())
                column.info = dataset.asFigure(column.info);
        }
        table.add(std::move(column));
    }
    return table;
}

} // namespace twstats
