#include "models/read/meaning/Words.h"

#include "models/base/Text.h"
#include "models/values/PeriodParser.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace twstats {
namespace {

/// A squeezed label's Chinese and its Latin letters, without what stands in brackets.
std::pair<std::string, std::string> splitScripts(std::string_view text)
{
    std::pair<std::string, std::string> parts;
    int depth = 0;
    for (const char c : text) {
        if (c == '(' || c == '[')
            ++depth;
        else if (c == ')' || c == ']')
            --depth;
        else if (depth <= 0 && uchar(c) >= 0x80)
            parts.first += c;
        else if (depth <= 0 && c >= 'a' && c <= 'z')
            parts.second += c;
    }
    return parts;
}

/// "MonitorDate" and "monitor_date" end in "date", but "update" does not.
QString lastLatinWord(const QString& heading)
{
    const QString text = heading.left(heading.indexOf('(')).trimmed();
    qsizetype start = text.size();
    const auto isLatin = [&](qsizetype at) { return text[at].isLetter() && text[at].unicode() < 0x80; };
    while (start > 0 && isLatin(start - 1) &&
           !(start < text.size() && text[start].isUpper() && text[start - 1].isLower()))
        --start;
    return text.mid(start).toLower();
}

} // namespace

std::string keyword(std::string_view text)
{
    auto [chinese, latin] = splitScripts(squeezed(text));
    constexpr std::string_view listMark = "、";
    constexpr size_t longestNumeral = 6;
    if (const size_t mark = chinese.find(listMark); mark <= longestNumeral && chinese.size() > mark + listMark.size())
        chinese.erase(0, mark + listMark.size());
    return chinese.empty() ? latin : chinese;
}

bool beginsNote(std::string_view text)
{
    return text.starts_with("# ") || isWord("note", squeezed(text.substr(0, 60)));
}

bool isTitle(std::string_view text)
{
    const std::string plain = squeezed(text);
    constexpr std::string_view table = "表";
    static const QRegularExpression numbered("^表[0-9a-z一二三四五六七八九十]");
    return isWord("title", plain) || (plain.starts_with(table) && toQString(plain).contains(numbered));
}

bool saysContinued(std::string_view text)
{
    static const QRegularExpression laterPage(R"(\(([2-9]|\d\d)/\d+\))");
    const std::string plain = squeezed(text);
    return isWord("continued", plain) || toQString(plain).contains(laterPage);
}

QString unitNamedBy(const QString& text)
{
    QString unit = toQString(folded(text, Case::Keep)).remove(' ').replace(u'﹪', '%');
    if (unit.size() > 2 && QStringLiteral("([").contains(unit.front()) && QStringLiteral(")]").contains(unit.back()))
        unit = unit.mid(1, unit.size() - 2);
    return isWord("unit", unit.toLower().toStdString()) ? unit : QString();
}

TotalWord totalWord(std::string_view label)
{
    if (label.size() > 1 && label.find_first_not_of('0') == std::string_view::npos)
        return TotalWord::Possible;
    static const auto lists = [] {
        const auto list = [](std::string_view name, TotalWord word) { return std::pair(&WordList::named(name), word); };
        return std::array{list("grand-total", TotalWord::Certain),    list("total", TotalWord::Certain),
                          list("subtotal", TotalWord::Certain),       list("nation", TotalWord::Area),
                          list("main-island", TotalWord::Area),       list("region", TotalWord::Area),
                          list("collective", TotalWord::Collective),  list("total-english", TotalWord::English),
                          list("possible-total", TotalWord::Possible)};
    }();
    const std::string word = keyword(label.substr(label.rfind('/') + 1));
    const auto* found = std::ranges::find_if(lists, [&](const auto& list) { return list.first->has(word); });
    return found != lists.end() ? found->second : TotalWord::None;
}

bool namesAndNumbers(const QString& heading)
{
    return isWord("name-and-code", squeezed(heading.toStdString()));
}

HeadingHint headingHint(const QString& heading)
{
    const std::string plain = squeezed(heading.toStdString());
    const std::string chinese = splitScripts(plain).first;
    const std::string word = lastLatinWord(heading).toStdString();
    if (isWord("rate-sign", plain))
        return HeadingHint::Rate;
    // 112年 and 1月 date the figures below them.
    if (const ParsedPeriod parsed = parsePeriod(plain); parsed.period.isValid())
        return HeadingHint::None;
    using Hint = HeadingHint;
    static constexpr std::array<std::pair<std::string_view, Hint>, 12> lists{{{"rate", Hint::Rate},
                                                                              {"academic-year", Hint::AcademicYear},
                                                                              {"year", Hint::Year},
                                                                              {"date", Hint::Date},
                                                                              {"month", Hint::Month},
                                                                              {"quarter", Hint::Quarter},
                                                                              {"duration", Hint::Duration},
                                                                              {"period", Hint::Period},
                                                                              {"code", Hint::Code},
                                                                              {"serial", Hint::Serial},
                                                                              {"rank", Hint::Rank},
                                                                              {"remark", Hint::Remark}}};
    for (const auto& [list, hint] : lists) {
        if (isWord(list, chinese.empty() ? word : chinese))
            return hint;
    }
    // The English half of a heading in both languages may still name a time: 年月別_Year_and_month.
    for (const auto& [list, hint] : lists) {
        if ((hint == Hint::Date || hint == Hint::Month || hint == Hint::Period) && isWord(list, word))
            return hint;
    }
    return Hint::None;
}

} // namespace twstats
