#include "models/read/formats/NumberFormat.h"

#include "models/base/Match.h"
#include "models/values/Number.h"
#include "models/values/Period.h"

#include <QDateTime>
#include <QRegularExpression>
#include <QTimeZone>

#include <charconv>

namespace twstats {
namespace {

using FormatKind = NumberFormat::Kind;

/// 9999-12-31, the last date that a spreadsheet shows.
constexpr double lastDay = 2958465;
/// Excel counts a 29 February 1900, which never was, so the days before it are one off.
constexpr double firstTrueDay = 61;

/// ECMA-376 part 1, 18.8.30, with the East Asian formats as Taiwan's Excel has them.
FormatKind builtInKind(int id)
{
    const auto within = [id](int first, int last) { return id >= first && id <= last; };
    if (id == 0)
        return FormatKind::General;
    if (within(9, 10))
        return FormatKind::Percent;
    if (id == 17)
        return FormatKind::Month;
    if (id == 46)
        return FormatKind::Duration;
    if (within(18, 21) || within(32, 35) || within(45, 47))
        return FormatKind::Time;
    return within(14, 22) || within(27, 36) || within(50, 58) ? FormatKind::Date : FormatKind::Plain;
}

/// The section of a format code that positive numbers use.
struct Section {
    /// In lower case, without the literal text.
    QString symbols;
    /// The literal text before the first digit placeholder, and after it.
    QString before;
    QString after;
    bool isElapsedTime = false;
    bool isGeneral = false;
};

Section firstSection(const QString& code)
{
    static const QRegularExpression tokens(
        R"re((?<general>general|g/通用格式)|"(?<text>[^"]*)"|\\(?<escaped>.)|(?<elapsed>\[(?:h+|m+|s+)\])|\[[^\]]*\]|[_*].|e[+-]|(?<symbol>.))re",
        QRegularExpression::CaseInsensitiveOption);
    Section section;
    bool isPastDigits = false;
    for (const QRegularExpressionMatch& token : tokens.globalMatch(code)) {
        const QString symbol = token.captured("symbol").toLower();
        if (symbol == ";")
            break;
        const bool isLiteral = !symbol.isEmpty() && symbol.front().unicode() >= 0x80;
        (isPastDigits ? section.after : section.before) +=
            isLiteral ? symbol : token.captured("text") + token.captured("escaped");
        section.symbols += isLiteral || symbol == " " ? QString() : symbol;
        section.isElapsedTime |= token.hasCaptured("elapsed");
        section.isGeneral |= token.hasCaptured("general");
        isPastDigits |= section.isGeneral || symbol == "0" || symbol == "#" || symbol == "?";
    }
    return section;
}

FormatKind kindOfSection(const Section& section)
{
    const auto has = [&](char symbol) { return section.symbols.contains(symbol); };
    if (section.isElapsedTime)
        return FormatKind::Duration;
    if (has('%'))
        return FormatKind::Percent;
    // Only the fraction of a second puts a digit placeholder in a time.
    if (has('#') || (has('0') && !section.symbols.contains("s.0")))
        return FormatKind::Plain;
    if (has('d'))
        return FormatKind::Date;
    if (has('h') || has('s'))
        return FormatKind::Time;
    if (has('m'))
        return FormatKind::Month;
    // "e" is the year of the ROC calendar.
    if (has('y') || has('e'))
        return FormatKind::Year;
    return section.isGeneral ? FormatKind::General : FormatKind::Plain;
}

std::string spellDuration(double days)
{
    const qint64 seconds = std::llround(std::abs(days) * double(secondsInDay));
    return QString::asprintf("%s%02lld:%02lld:%02lld", days < 0 ? "-" : "", seconds / 3600, seconds / 60 % 60,
                             seconds % 60)
        .toStdString();
}

} // namespace

bool namesPeriod(std::string_view shown)
{
    // 千元/年 and 人/月 are units.
    return containsAny(shown, {"年", "月", "季"}) && !containsAny(shown, {"/", "個"});
}

std::optional<double> storedNumber(std::string_view text)
{
    text = trimmed(text);
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

NumberFormat NumberFormat::from(int id, std::string_view code)
{
    constexpr size_t longestCode = 1024;
    if (code.empty())
        return {builtInKind(id)};
    const Section section = firstSection(toQString(code.substr(0, longestCode)));
    NumberFormat format{kindOfSection(section)};
    if (format.kind != FormatKind::Plain && format.kind != FormatKind::General)
        return format;
    if (section.symbols.count('0') == section.symbols.size())
        format.width = size_t(section.symbols.size());
    const QString words = (section.before + section.after).trimmed();
    if (namesPeriod(words.toStdString()) || words == "%") {
        format.kind = FormatKind::Plain;
        format.prefix = section.before.toStdString();
        format.suffix = section.after.toStdString();
    }
    // With a word beside it (#,##0,"千"), the format names a unit of its own, which would be lost.
    static const QRegularExpression scaling("[0#](,{1,3})(?![0#?,])");
    static const QRegularExpression letter(R"(\p{L})");
    if (!words.contains(letter))
        format.divisor = std::pow(1000.0, double(scaling.match(section.symbols).capturedLength(1)));
    return format;
}

NumberKind NumberFormat::kindOf(double number) const
{
    // No table is about 1900, so a time of day that runs over is a length of time.
    constexpr double daysOf1900 = 367;
    if (kind == FormatKind::Percent)
        return NumberKind::Percent;
    if (kind == FormatKind::General || kind == FormatKind::Plain || !(std::abs(number) <= lastDay))
        return NumberKind::Plain;
    const bool isTimeOfDay = number >= 0 && number < 1;
    if (kind == FormatKind::Duration || (kind == FormatKind::Time && !isTimeOfDay && number < daysOf1900))
        return NumberKind::Duration;
    if (isTimeOfDay && (kind == FormatKind::Time || number > 0))
        return NumberKind::Time;
    if (number < 1)
        return NumberKind::Plain;
    return kind == FormatKind::Month ? NumberKind::Month : NumberKind::Date;
}

std::string NumberFormat::spell(double number, bool countsFrom1904) const
{
    if (!std::isfinite(number * 100))
        return "#NUM!";
    switch (kindOf(number)) {
    case NumberKind::Percent:
        return plainNumber(number * 100) + '%';
    case NumberKind::Time:
    case NumberKind::Duration:
        return spellDuration(number);
    case NumberKind::Plain: {
        std::string text = plainNumber(number / divisor);
        if (text.size() < width && text.find_first_of("-.") == std::string::npos)
            text.insert(0, width - text.size(), '0');
        return prefix.empty() && suffix.empty() ? text : prefix + text + suffix;
    }
    case NumberKind::Date:
    case NumberKind::Month:
        break;
    }
    const double days = !countsFrom1904 && number < firstTrueDay - 1 ? number + 1 : number;
    const QDateTime start(countsFrom1904 ? QDate(1904, 1, 1) : QDate(1899, 12, 30), QTime(0, 0), QTimeZone::utc());
    return spell(start.addSecs(std::llround(days * double(secondsInDay))));
}

std::string NumberFormat::spell(const QDateTime& moment) const
{
    if (kind == FormatKind::Year || kind == FormatKind::Month)
        return moment.toString(kind == FormatKind::Year ? "yyyy" : "yyyy-MM").toStdString();
    return moment.toString(moment.time() == QTime(0, 0) ? "yyyy-MM-dd" : "yyyy-MM-dd HH:mm:ss").toStdString();
}

} // namespace twstats
