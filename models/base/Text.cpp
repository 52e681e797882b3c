#include "models/base/Text.h"

#include <unicode/utf8.h>

#include <algorithm>
#include <array>

namespace twstats {
namespace {

// No-break space, ideographic space, zero-width space, byte order mark.
constexpr std::array<std::string_view, 4> widePadding{"\u00A0", "\u3000", "\u200B", "\uFEFF"};

bool isNarrowPadding(char c)
{
    return uchar(c) <= ' ';
}

char32_t foldedCharacter(char32_t c, Case letterCase)
{
    constexpr char32_t fullWidthOffset = U'！' - U'!';
    if (c >= U'！' && c <= U'～')
        c -= fullWidthOffset;
    else if (c == U'\u3000' || c == U'\u00A0')
        c = U' ';

    if (c < 0x80)
        return letterCase == Case::Ignore && c >= 'A' && c <= 'Z' ? c | 0x20 : c;
    return letterCase == Case::Ignore ? QChar::toCaseFolded(c) : c;
}

} // namespace

std::string_view trimmed(std::string_view text)
{
    for (size_t before = 0; before != text.size();) {
        before = text.size();
        while (!text.empty() && isNarrowPadding(text.front()))
            text.remove_prefix(1);
        while (!text.empty() && isNarrowPadding(text.back()))
            text.remove_suffix(1);
        for (const std::string_view padding : widePadding) {
            if (text.starts_with(padding))
                text.remove_prefix(padding.size());
            if (text.ends_with(padding))
                text.remove_suffix(padding.size());
        }
    }
    return text;
}

void appendFolded(std::string& out, std::string_view text, Case letterCase)
{
    size_t written = out.size();
    // Case folding turns a few two-byte letters into three-byte ones.
    out.resize(written + text.size() + text.size() / 2);
    char* const buffer = out.data();
    const auto* bytes = reinterpret_cast<const uint8_t*>(text.data());
    // Where the last ideograph ends, as long as only spaces have followed it.
    size_t ideographEnd = 0;
    for (size_t at = 0; at < text.size();) {
        if (beginsIdeograph(text[at]) && at + 3 <= text.size()) {
            written = ideographEnd != 0 ? ideographEnd : written;
            const std::string_view ideograph(&text[at], 3);
            (ideograph == "台" ? std::string_view("臺") : ideograph).copy(buffer + written, 3);
            ideographEnd = written += 3;
            at += 3;
            continue;
        }
        const size_t start = at;
        UChar32 c = 0;
        U8_NEXT(bytes, at, text.size(), c); // NOLINT(bugprone-inc-dec-in-conditions): in ICU's macro
        if (c < 0) {
            written += text.copy(buffer + written, at - start, start);
        } else {
            const char32_t result = foldedCharacter(char32_t(c), letterCase);
            U8_APPEND_UNSAFE(buffer, written, result);
        }
        ideographEnd = buffer[written - 1] == ' ' ? ideographEnd : 0;
    }
    out.resize(written);
}

std::string folded(std::string_view text, Case letterCase)
{
    std::string out;
    appendFolded(out, text, letterCase);
    return out;
}

std::string folded(const QString& typed, Case letterCase)
{
    return folded(trimmed(typed.normalized(QString::NormalizationForm_C).toStdString()), letterCase);
}

bool maySpreadIdeographs(std::string_view text)
{
    // An ideograph ends in a continuation byte, and a space begins with 20, C2 or E3.
    uint8_t found = 0;
    for (size_t at = 1; at < text.size(); ++at)
        found |= uint8_t(uchar(text[at - 1]) >> 7) &
                 (uint8_t(text[at] == ' ') | uint8_t(text[at] == '\xC2') | uint8_t(text[at] == '\xE3'));
    return found != 0;
}

bool hasOneSpelling(std::string_view text)
{
    return std::ranges::all_of(toQString(text), [](QChar c) { return c >= u'\u4000' && c <= u'\u9FFF' && c != u'臺'; });
}

std::string squeezed(std::string_view text)
{
    std::string out = folded(text, Case::Ignore);
    std::erase_if(out, isNarrowPadding);
    return out;
}

QString squeezed(const QString& text)
{
    return toQString(squeezed(text.toStdString()));
}

QString printable(QString text)
{
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QChar c = text.at(at);
        const bool isPair = c.isHighSurrogate() && at + 1 < text.size() && text.at(at + 1).isLowSurrogate();
        if (isPair)
            ++at;
        else if (c.isSurrogate() || c.unicode() >= 0xFFFE || (c.category() == QChar::Other_Control && c != '\n'))
            text[at] = ' ';
    }
    return text;
}

bool hasChinese(QStringView text)
{
    return std::ranges::any_of(text, [](QChar c) { return c.script() == QChar::Script_Han; });
}

} // namespace twstats
