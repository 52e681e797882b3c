#pragma once

#include <functional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace twstats {

/// A named list of patterns from the tables in resources/words, whose first lines explain the notation.
class WordList {
public:
    /// Safe to call from any thread. The list must exist.
    static const WordList& named(std::string_view name);

    /// `text` is as squeezed() gives it.
    bool has(std::string_view text) const { return m_patterns.match(text) && !m_exceptions.match(text); }
    void add(std::string_view pattern);

private:
    struct Patterns {
        std::set<std::string, std::less<>> whole;
        std::vector<std::string> starts;
        std::vector<std::string> ends;
        std::vector<std::string> parts;

        bool match(std::string_view text) const;
    };
    Patterns m_patterns;
    Patterns m_exceptions;
};

/// Whether the list of this name has the squeezed text.
inline bool isWord(std::string_view list, std::string_view text)
{
    return WordList::named(list).has(text);
}

} // namespace twstats
