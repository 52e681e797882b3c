#include "models/read/formats/HtmlText.h"

#include "models/read/Limits.h"
#include "models/read/formats/NumberFormat.h"

namespace twstats {

void appendShown(std::string& out, std::string_view text, Script script)
{
    constexpr std::array<std::string_view, 10> raisedDigits{"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    for (const char c : text) {
        if (script == Script::Raised && isDigit(c))
            out += raisedDigits[size_t(c - '0')]; // The mark of a footnote must not become a figure's last digit.
        else if (uchar(c) > ' ')
            out += c;
        else if (!out.empty() && out.back() != ' ' && out.back() != '\n')
            out += ' ';
    }
    if (out.size() > limits::cellBytes)
        limits::refuse(limits::Limit::CellBytes);
}

std::string withoutConditions(std::string_view text)
{
    std::string plain;
    for (size_t start = 0; (start = text.find("<![")) != std::string_view::npos;) {
        const size_t end = text.find("]>", start);
        if (end == std::string_view::npos)
            break;
        plain += text.substr(0, start);
        text.remove_prefix(end + 2);
    }
    return plain.append(text);
}

std::string withPlainSpaces(const std::string& text)
{
    constexpr std::string_view noBreak = "\u00A0";
    return !text.contains(noBreak) ? text : QByteArray::fromStdString(text).replace(noBreak, " ").toStdString();
}

std::string unrounded(const std::string& shown, double stored)
{
    const std::string_view figure = trimmed(shown);
    const bool isCode = figure.size() > 1 && figure[0] == '0' && isDigit(figure[1]);
    if (isCode || figure.find_first_not_of("0123456789,.-()% ") != std::string_view::npos ||
        figure.find('-', 1) != std::string_view::npos || std::ranges::count(figure, '.') > 1)
        return shown;
    return NumberFormat{figure.ends_with('%') ? NumberFormat::Kind::Percent : NumberFormat::Kind::Plain}.spell(stored);
}

} // namespace twstats
