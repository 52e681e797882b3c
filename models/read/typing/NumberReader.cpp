#include "models/read/typing/NumberReader.h"

#include <QRegularExpression>

#include <algorithm>

namespace twstats {
namespace {

/// 36:15, 36:15:00, 2小時30分. NaN for any other text.
double hoursIn(std::string_view text)
{
    static const QRegularExpression clock(R"(^(-?)(\d{1,6}):([0-5]\d)(?::([0-5]\d))?$)");
    static const QRegularExpression words(R"(^(-?)(?=\d)(?:(\d{1,6})小?時)?(?:(\d{1,4})分鐘?)?(?:(\d{1,4})秒)?$)");
    const QString plain = toQString(squeezed(text));
    const QRegularExpressionMatch match = (plain.contains(':') ? clock : words).match(plain);
    if (!match.hasMatch())
        return noValue;
    const double hours =
        match.captured(2).toDouble() + match.captured(3).toDouble() / 60 + match.captured(4).toDouble() / 3600;
    return match.captured(1).isEmpty() ? hours : -hours;
}

std::string_view suffixOf(std::string_view text)
{
    const size_t last = text.find_last_of("0123456789");
    return last == std::string_view::npos ? std::string_view() : trimmed(text.substr(last + 1));
}

} // namespace

NumberReader::NumberReader(const RawColumn& raw, HeadingHint hint, DecimalMark mark, bool forced)
    : isForced(forced), m_mark(mark)
{
    constexpr size_t sample = 50;
    constexpr size_t longest = 32;
    size_t texts = 0;
    size_t durations = 0;
    size_t withUnit = 0;
    bool isLength = hint == HeadingHint::Duration;
    for (size_t row = 0; row < raw.cells.size(); row += (raw.cells.size() / sample) | 1) {
        const std::string_view text = raw.texts[decimal::entryOr0(raw.cells[row])];
        if (text.empty() || parseNumber(text, mark).reading != Reading::Misfit)
            continue;
        ++texts;
        if (text.size() > longest || !(isDigit(text.front()) || text.front() == '-'))
            continue;
        // Without some sign of a length, 08:30 is a time of day.
        const double hours = hoursIn(text);
        const bool hasTwoParts = text.contains(':') || text.find("小時") < text.rfind("分");
        durations += !std::isnan(hours);
        isLength = isLength || (hasTwoParts && hours > 24) || raw.style(Row(row)).number == NumberKind::Duration ||
                   (text.contains("小時") && text.contains("分"));
        if (const std::string_view suffix = suffixOf(text);
            m_suffix.empty() && !unitNamedBy(toQString(suffix)).isEmpty())
            m_suffix = suffix;
        withUnit += !m_suffix.empty() && read(text).reading == Reading::Value;
    }
    m_holdsDurations = isLength && durations * 2 > texts;
    // Classes such as 1人, 2人, 3人以上 name the rows, and amounts in several units cannot be added.
    const bool namesRows = raw.place == 0 && !forced;
    if (m_holdsDurations || withUnit < texts || namesRows)
        m_suffix.clear();
    unit = m_holdsDurations ? inBothLanguages([] { return Tr::tr("hours"); })
                            : Name::same(unitNamedBy(toQString(m_suffix)));
}

ParsedNumber NumberReader::read(std::string_view text) const
{
    const bool hasSuffix = !m_suffix.empty() && text.size() > m_suffix.size() && text.ends_with(m_suffix);
    const ParsedNumber number =
        parseNumber(hasSuffix ? trimmed(text.substr(0, text.size() - m_suffix.size())) : text, m_mark);
    if (!m_holdsDurations || number.reading != Reading::Misfit)
        return number;
    constexpr int placesOfHours = 6;
    const double hours = rounded(hoursIn(text), placesOfHours);
    const bool isShort = rounded(hours, 2) == hours;
    return std::isnan(hours) ? number : ParsedNumber{hours, Reading::Value, isShort ? 2 : placesOfHours};
}

} // namespace twstats
