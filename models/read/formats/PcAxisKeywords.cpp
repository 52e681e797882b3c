#include "models/read/formats/PcAxisKeywords.h"

#include "models/base/Error.h"
#include "models/base/Text.h"

namespace twstats {
namespace {

/// Removes the text up to the first `mark` outside quotation marks, and that mark, and returns the former.
std::string_view takeUpTo(std::string_view& text, char mark)
{
    bool isQuoted = false;
    for (size_t at = 0; at < text.size(); ++at) {
        isQuoted = isQuoted != (text[at] == '"');
        if (!isQuoted && text[at] == mark)
            return std::exchange(text, text.substr(at + 1)).substr(0, at);
    }
    return std::exchange(text, {});
}

/// The items between commas. A long text is written as several quoted pieces with no comma between them.
PcAxisKeywords::Texts itemsOf(std::string_view list)
{
    PcAxisKeywords::Texts items;
    while (!trimmed(list).empty()) {
        std::string& item = items.emplace_back();
        bool isQuoted = false;
        for (const char c : takeUpTo(list, ',')) {
            if (c == '"')
                isQuoted = !isQuoted;
            else if (uchar(c) > ' ' || (isQuoted && c == ' '))
                item += c;
        }
    }
    return items;
}

} // namespace

PcAxisKeywords::PcAxisKeywords(std::string_view text)
{
    while (!text.empty()) {
        std::string_view head = takeUpTo(text, '=');
        const std::string keyword(trimmed(takeUpTo(head, '(')));
        if (keyword == "DATA") {
            m_data = text;
            return;
        }
        const Texts subjects = itemsOf(takeUpTo(head, ')'));
        // Another language's keyword has its code in square brackets, and so is never asked for.
        m_statements.try_emplace({keyword, subjects.empty() ? std::string() : std::string(trimmed(subjects.front()))},
                                 itemsOf(takeUpTo(text, ';')));
    }
    fail({[] { return Tr::tr("The PC-Axis file stops before its data."); },
          [] { return Tr::tr("The file may be cut off: download or save it again."); }});
}

const PcAxisKeywords::Texts& PcAxisKeywords::list(const std::string& keyword, const std::string& subject) const
{
    static const Texts none;
    const auto found = m_statements.find({keyword, std::string(trimmed(subject))});
    return found != m_statements.end() ? found->second : none;
}

std::string PcAxisKeywords::text(const std::string& keyword, const std::string& subject) const
{
    const Texts& items = list(keyword, subject);
    return items.empty() ? std::string() : std::string(trimmed(items.front()));
}

} // namespace twstats
