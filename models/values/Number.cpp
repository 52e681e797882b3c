#include "models/values/Number.h"

#include "models/base/Match.h"
#include "models/base/Text.h"

#include <QLocale>

#include <algorithm>
#include <array>
#include <charconv>

namespace twstats {
namespace {

/// Both also take the padding beside the word.
bool takeLeading(std::string_view& text, Words words)
{
    const bool found = takePrefix(text, words);
    text = trimmed(text);
    return found;
}

bool takeTrailing(std::string_view& text, Words words)
{
    const auto* found = std::ranges::find_if(words, [&](std::string_view word) { return text.ends_with(word); });
    if (found != words.end())
        text = trimmed(text.substr(0, text.size() - found->size()));
    return found != words.end();
}

/// Unsigned digits with an optional fraction and exponent. Separators must stand between groups of three.
ParsedNumber parseDigits(std::string_view text, DecimalMark mark)
{
    constexpr size_t longest = 64;
    if (text.empty() || text.size() > longest)
        return {};
    const char point = mark == DecimalMark::Point ? '.' : ',';
    const char separator = mark == DecimalMark::Point ? ',' : '.';
    uint64_t digits = 0;
    size_t digitCount = 0;
    size_t at = 0;
    const auto takeDigits = [&] {
        const size_t start = at;
        for (; at < text.size() && isDigit(text[at]); ++at)
            digits = digits * 10 + uint64_t(text[at] - '0');
        digitCount += at - start;
        return at - start;
    };
    for (size_t group = takeDigits(); at < text.size() && (text[at] == separator || text[at] == ' ');) {
        ++at;
        if (group == 0 || group > 3 || text[0] == '0' || takeDigits() != 3)
            return {};
    }
    int places = 0;
    if (at < text.size() && text[at] == point) {
        ++at;
        places = int(takeDigits());
    }
    if (digitCount == 0 || (at < text.size() && text[at] != 'e' && text[at] != 'E'))
        return {};
    // Both are exact, so their quotient is correctly rounded.
    static constexpr std::array<double, 16> powers{1,   1e1, 1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                                   1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15};
    if (at == text.size() && digitCount < powers.size())
        return {double(int64_t(digits)) / powers[size_t(places)], Reading::Value, places};

    std::array<char, longest> plain{};
    size_t length = 0;
    for (size_t index = 0; index < text.size(); ++index) {
        if (index >= at || (text[index] != separator && text[index] != ' '))
            plain[length++] = text[index] == point ? '.' : text[index];
    }
    if (at < text.size()) {
        int exponent = 0;
        std::from_chars(text.data() + at + 1 + text.substr(at + 1).starts_with('+'), text.data() + text.size(),
                        exponent);
        places = std::max(0, places - std::clamp(exponent, -400, 400));
    }
    double value = 0;
    const auto [end, error] = std::from_chars(plain.data(), plain.data() + length, value);
    if (error != std::errc() || end != plain.data() + length)
        return {};
    return {value, Reading::Value, places};
}

/// More letters or ideographs than any mark has. Asking this first spares a column of names the full reading.
bool isWords(std::string_view text)
{
    uint8_t letters = 0;
    uint8_t ideographs = 0;
    for (const char c : text) {
        letters += uint8_t((c | 0x20) - 'a') < 26;
        ideographs += beginsIdeograph(c);
    }
    return letters > 8 || (ideographs > 0 && !text.contains("未檢出"));
}

ParsedNumber parseSigned(std::string_view text, DecimalMark mark)
{
    bool negative = takeLeading(text, {"-", "−", "–"});
    if (!negative)
        takeLeading(text, {"+"});
    const bool money = takeLeading(text, {"nt$", "$"});
    const bool isInBrackets = text.starts_with('(') && text.ends_with(')') && !negative;
    if (isInBrackets) {
        text = text.substr(1, text.size() - 2);
        negative = true;
    }
    const bool percent = takeTrailing(text, {"%"});
    ParsedNumber number = parseDigits(text, mark);
    number.percent = percent;
    number.isInBareBrackets = isInBrackets && !money && number.reading == Reading::Value &&
                              text.find_first_of(",.") == std::string_view::npos;
    if (negative && number.value != 0)
        number.value = -number.value;
    return number;
}

} // namespace

ParsedNumber parseNumber(std::string_view published, DecimalMark mark)
{
    constexpr size_t longest = 96;
    if (published.size() > longest ||
        (!published.empty() && beginsIdeograph(published[0]) && !published.starts_with("未")))
        return {};
    if (const ParsedNumber number = parseDigits(published, mark); number.reading == Reading::Value)
        return number;

    if (published.starts_with('-')) {
        if (ParsedNumber number = parseDigits(published.substr(1), mark); number.value > 0) {
            number.value = -number.value;
            return number;
        }
    }
    if (isWords(published))
        return {};

    std::string plain = folded(published, Case::Ignore);
    constexpr std::string_view narrowSpace = "\u202F";
    for (size_t at = plain.find(narrowSpace); at != std::string::npos; at = plain.find(narrowSpace))
        plain.replace(at, narrowSpace.size(), 1, ' ');
    std::string_view text = trimmed(plain);

    if (isAnyOf(text, {"-", "–", "—", "─", "−", "﹣"}))
        return {.reading = Reading::Dash};
    if (text.find_first_not_of("-.*") == std::string_view::npos ||
        isAnyOf(text, {"…", "……", "⋯", "——", "x", "na", "n/a", "n.a.", "nan", "null", "none", "#n/a"}))
        return {.reading = Reading::Mark};

    const bool notDetected = takeLeading(text, {"nd", "n.d.", "未檢出"});
    if (takeLeading(text, {"<=", ">=", "<", ">", "≤", "≥", "≦", "≧"}) || notDetected) {
        const bool isBound = (notDetected && text.empty()) || isAnyOf(text, {"mdl", "loq", "lod"}) ||
                             parseSigned(text, mark).reading == Reading::Value;
        return {.reading = isBound ? Reading::Bound : Reading::Misfit};
    }

    const bool provisional = takeLeading(text, {"p ", "r ", "f ", "(p)", "(r)", "(f)", "ⓟ", "ⓡ", "ⓕ"}) ||
                             takeTrailing(text, {"(p)", "(r)", "(f)", "ⓟ", "ⓡ", "ⓕ", " p", " r", " f"}) ||
                             // p37.75 is marked; P001 and F16 are codes.
                             (published.starts_with(text.front()) && takeLeading(text, {"p", "r", "f"}));
    ParsedNumber number = parseSigned(text, mark);
    if (provisional && number.reading == Reading::Value)
        number.reading = Reading::Provisional;
    return number;
}

std::string plainNumber(double value)
{
    constexpr double largestExactInteger = 9007199254740992.0;
    if (std::abs(value) <= largestExactInteger && value == std::trunc(value))
        return std::to_string(int64_t(value));
    std::array<char, 400> text{};
    char* const limit = text.data() + text.size();
    char* end = std::to_chars(text.data(), limit, value, std::chars_format::general, 15).ptr;
    if (std::find(text.data(), end, 'e') != end) {
        std::from_chars(text.data(), end, value);
        end = std::to_chars(text.data(), limit, value, std::chars_format::fixed).ptr;
    }
    return {text.data(), end};
}

std::string exactNumber(double value)
{
    std::array<char, 400> text{};
    return {text.data(),
            std::to_chars(text.data(), text.data() + text.size(), value + 0.0, std::chars_format::fixed).ptr};
}

QString shownNumber(double value, int places)
{
    static const QLocale locale(QLocale::English, QLocale::UnitedStates);
    return locale.toString(value, 'f', places);
}

double rounded(double value, int places)
{
    const double scale = std::pow(10.0, places);
    return places <= 12 && std::abs(value * scale) < 1e15 ? std::round(value * scale) / scale + 0.0 : value;
}

} // namespace twstats
