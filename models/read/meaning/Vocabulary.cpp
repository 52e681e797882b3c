#include "models/read/meaning/Vocabulary.h"

#include "models/base/Files.h"
#include "models/base/Text.h"

#include <QDir>

#include <algorithm>
#include <unordered_map>

namespace twstats {
namespace {

struct NameHash {
    using is_transparent = void;
    size_t operator()(std::string_view name) const { return std::hash<std::string_view>()(name); }
};
using Lists = std::unordered_map<std::string, WordList, NameHash, std::equal_to<>>;

Lists readLists()
{
    Lists lists;
    for (const QFileInfo& table : QDir(":/words").entryInfoList()) {
        for (const QByteArray& line : readResource(table.filePath()).split('\n')) {
            const qsizetype tab = line.indexOf('\t');
            if (tab < 0 || line.startsWith('#'))
                continue;
            WordList& list = lists[line.left(tab).toStdString()];
            for (const QByteArray& pattern : line.mid(tab + 1).trimmed().split(' ')) {
                list.add(viewOf(pattern));
                // Big5 has two further colons, which folding leaves as they are.
                for (const char* colon : {"︰", "﹕"}) {
                    if (pattern.contains(':'))
                        list.add(viewOf(QByteArray(pattern).replace(':', colon)));
                }
            }
        }
    }
    return lists;
}

} // namespace

const WordList& WordList::named(std::string_view name)
{
    static const Lists lists = readLists();
    const auto found = lists.find(name);
    if (found == lists.end())
        qFatal("resources/words has no list \"%s\"", std::string(name).c_str());
    return found->second;
}

void WordList::add(std::string_view pattern)
{
    Patterns& patterns = pattern.starts_with('!') ? m_exceptions : m_patterns;
    pattern.remove_prefix(pattern.starts_with('!'));
    const bool isOpenLeft = pattern.starts_with('*');
    pattern.remove_prefix(isOpenLeft);
    const bool isOpenRight = pattern.ends_with('*');
    pattern.remove_suffix(isOpenRight);
    if (isOpenLeft && isOpenRight)
        patterns.parts.emplace_back(pattern);
    else if (isOpenLeft)
        patterns.ends.emplace_back(pattern);
    else if (isOpenRight)
        patterns.starts.emplace_back(pattern);
    else
        patterns.whole.emplace(pattern);
}

bool WordList::Patterns::match(std::string_view text) const
{
    return whole.contains(text) ||
           std::ranges::any_of(starts, [&](const std::string& word) { return text.starts_with(word); }) ||
           std::ranges::any_of(ends, [&](const std::string& word) { return text.ends_with(word); }) ||
           std::ranges::any_of(parts, [&](const std::string& word) { return text.contains(word); });
}

} // namespace twstats
