#include "models/values/PeriodParser.h"

#include "models/base/Match.h"
#include "models/base/Text.h"

#include <QDate>

#include <algorithm>
#include <array>

namespace twstats {
namespace {

using Form = ParsedPeriod::Form;

/// A text with each number as #, each month's name as @, and no filler: "民國 111 年 8 月底" is "#年#月".
struct Shape {
    std::string pattern;
    std::array<int64_t, 10> numbers{};
    size_t count = 0;
    size_t firstDigits = 0;
    size_t lastDigits = 0;
    bool saysRoc = false;
    bool afternoon = false;
    bool morning = false;

    void add(char symbol, int64_t number)
    {
        pattern += symbol;
        if (count < numbers.size())
            numbers[count++] = number;
    }
    int operator[](size_t index) const { return int(std::min<int64_t>(numbers[index], 1'000'000)); }
    bool is(Words patterns) const { return isAnyOf(pattern, patterns); }
};

int monthNamed(std::string_view word)
{
    constexpr std::array<std::string_view, 12> names{"january",   "february", "march",    "april",
                                                     "may",       "june",     "july",     "august",
                                                     "september", "october",  "november", "december"};
    for (size_t index = 0; word.size() >= 3 && index < names.size(); ++index) {
        if (names[index].starts_with(word))
            return int(index) + 1;
    }
    return 0;
}

void takeDigits(std::string_view& text, Shape& shape)
{
    constexpr size_t mostDigits = 15;
    size_t digits = 0;
    int64_t number = 0;
    for (; digits < std::min(text.size(), mostDigits) && isDigit(text[digits]); ++digits)
        number = number * 10 + (text[digits] - '0');
    text.remove_prefix(digits);
    if (shape.count == 0)
        shape.firstDigits = digits;
    shape.lastDigits = digits;
    shape.add('#', number);
}

void takeWord(std::string_view& text, Shape& shape)
{
    const std::string_view word = text.substr(0, text.find_first_not_of("abcdefghijklmnopqrstuvwxyz"));
    text.remove_prefix(word.size());
    if (const int month = monthNamed(word)) {
        shape.add('@', month);
        takePrefix(text, {"."});
    } else if (word == "end" || word == "of") {
        return;
    } else if (word == "am" || word == "pm") {
        (word == "am" ? shape.morning : shape.afternoon) = true;
    } else if (word != "p" && word != "r" && word != "f" && word != "t" && word != "z") {
        shape.pattern += word;
    }
}

/// 十二, 九十八, 一百零五, and digit by digit, 一〇五.
bool takeChineseNumeral(std::string_view& text, Shape& shape)
{
    constexpr std::array<std::string_view, 9> digits{"一", "二", "三", "四", "五", "六", "七", "八", "九"};
    constexpr size_t longest = 18;
    const size_t before = text.size();
    int64_t whole = 0;
    int64_t pending = 0;
    while (before - text.size() < longest) {
        const auto* digit =
            std::ranges::find_if(digits, [&](std::string_view word) { return takePrefix(text, {word}); });
        if (digit != digits.end())
            pending = pending * 10 + (digit - digits.begin()) + 1;
        else if (text.size() < before && takePrefix(text, {"零", "〇", "○"}))
            pending *= 10;
        else if (takePrefix(text, {"十"}))
            whole += 10 * std::max<int64_t>(1, std::exchange(pending, 0));
        else if (text.size() < before && takePrefix(text, {"百"}))
            whole += 100 * std::exchange(pending, 0);
        else
            break;
    }
    if (text.size() < before)
        shape.add('#', whole + pending);
    return text.size() < before;
}

Shape shapeOf(std::string_view published)
{
    const bool isFolded = std::ranges::all_of(published, [](char c) { return uchar(c) < 'A'; });
    const std::string plain = isFolded ? std::string() : folded(published, Case::Ignore);
    std::string_view text = isFolded ? published : plain;
    Shape shape;
    bool afterChineseUnit = false;
    while (!text.empty()) {
        const char c = text.front();
        if (isDigit(c)) {
            takeDigits(text, shape);
        } else if (c >= 'a' && c <= 'z') {
            if (afterChineseUnit && c != 'q') // What follows says the same in English.
                break;
            takeWord(text, shape);
        } else if (c == '/' || c == '-' || c == ':' || c == '.') {
            shape.pattern += c;
            text.remove_prefix(1);
        } else if (c == ' ' || c == '\n') {
            text.remove_prefix(1);
        } else if (takePrefix(text, {"中華民國", "民國"})) {
            shape.saysRoc = true;
        } else if (takePrefix(text, {"截至", "至", "~", "–"})) {
            shape.pattern += '-';
        } else if (takePrefix(text, {"下午"})) {
            shape.afternoon = true;
        } else if (takePrefix(text, {"上午"})) {
            shape.morning = true;
        } else if (!takePrefix(text, {"\r", "止", ",", "(", ")", "<br>", "<br/>", "西元", "平均", "全年", "累計", "底",
                                      "末", "份", "度", "第", "ⓟ", "ⓡ", "ⓕ"}) &&
                   !takeChineseNumeral(text, shape)) {
            afterChineseUnit = afterChineseUnit || uchar(c) >= 0x80;
            shape.pattern += c;
            text.remove_prefix(1);
        }
    }
    return shape;
}

/// 0 if it is neither. A small number is an ROC year only when the text says so: "5年" is a length of time.
int gregorianYear(int64_t number, bool saysRoc = false)
{
    if (number >= 1800 && number <= 2200)
        return int(number);
    return number >= (saysRoc ? 1 : 32) && number <= 199 ? int(number) + rocOffset : 0;
}

Period months(int year, int first, int count)
{
    return year != 0 ? Period::ofMonths(year, first, count) : Period{};
}

Period date(int year, int month, int day)
{
    if (year == 0 || !QDate::isValid(year, month, day))
        return {};
    return {
        .frequency = Frequency::Day, .year = int16_t(year), .month = uint8_t(month), .months = 0, .day = uint8_t(day)};
}

Period atTime(Period day, int hour, int minute, int second)
{
    if (day.isValid() && hour == 24 && minute == 0 && second == 0) {
        const QDate next = QDate(day.year, day.month, day.day).addDays(1);
        return atTime(date(next.year(), next.month(), next.day()), 0, 0, 0);
    }
    if (!day.isValid() || hour > 23 || minute > 59 || second > 59)
        return {};
    day.frequency = Frequency::Moment;
    day.second = (hour * 60 + minute) * 60 + second;
    return day;
}

/// "53年1964" and "1964(53年)" say one year twice.
void dropYearOfOtherCalendar(Shape& shape)
{
    if (shape.count < 2)
        return;
    if (shape.is({"#年#", "#年#月#", "#年#年"}) && shape[shape.count - 1] == shape[0] + rocOffset)
        shape.pattern.resize(shape.pattern.rfind('#'));
    else if (shape.is({"##年", "#年#年", "##"}) && std::abs(shape[0] - shape[1]) == rocOffset)
        shape.pattern = "#年";
}

/// Part of a year that is named in a row above: 8月, 1-8月, 第2季, 上半年. Its year is 0.
Period withoutYear(const Shape& shape)
{
    if (shape.is({"#月", "@"}))
        return Period::ofMonths(0, shape[0], 1);
    if (shape.is({"#-#月", "#月-#月", "@-@"}))
        return Period::ofMonths(0, shape[0], shape[1] - shape[0] + 1);
    if (shape.is({"#季", "q#"}))
        return Period::ofMonths(0, shape[0] * 3 - 2, 3);
    if (shape.is({"上半年", "下半年"}))
        return Period::ofMonths(0, shape.is({"上半年"}) ? 1 : 7, 6);
    return {};
}

Period fromDigits(int64_t number, size_t digits)
{
    const auto asDate = [](int64_t n) { return date(gregorianYear(n / 10000), int(n / 100 % 100), int(n % 100)); };
    if (digits == 12 || digits == 14) {
        const int64_t n = digits == 12 ? number * 100 : number;
        return atTime(asDate(n / 1'000'000), int(n / 10000 % 100), int(n / 100 % 100), int(n % 100));
    }
    if (const int year = gregorianYear(number); year != 0 && digits <= 4)
        return Period::ofYear(year);
    if (const int year = gregorianYear(number / 100); year != 0 && digits <= 6)
        return months(year, int(number % 100), 1);
    return digits <= 8 ? asDate(number) : Period{};
}

ParsedPeriod fromDate(Shape shape, DayOrder order)
{
    const size_t clock = shape.pattern.find("#:#");
    const bool hasTime = clock != std::string::npos;
    const bool hasSeconds = hasTime && shape.pattern.compare(clock, 5, "#:#:#") == 0;
    if (hasTime)
        shape.pattern.resize(clock);

    ParsedPeriod parsed;
    const bool separated = shape.is({"#-#-#", "#/#/#", "#.#.#"});
    if (separated && shape[2] >= 1800) {
        const bool dayFirst = order == DayOrder::DayFirst || (order == DayOrder::Unknown && shape[0] > 12);
        parsed = {date(gregorianYear(shape[2]), shape[dayFirst ? 1 : 0], shape[dayFirst ? 0 : 1]), Form::YearLast};
    } else if (separated || shape.is({"#年#月#日"})) {
        parsed.period = date(gregorianYear(shape[0], shape.saysRoc), shape[1], shape[2]);
    } else if (shape.is({"#@#", "#-@-#"}) && shape[2] >= 1800) {
        parsed.period = date(gregorianYear(shape[2]), shape[1], shape[0]);
    } else if (shape.is({"@##"}) && shape[2] >= 1800) {
        parsed.period = date(gregorianYear(shape[2]), shape[0], shape[1]);
    }
    if (hasTime) {
        const int hour = shape.morning || shape.afternoon ? shape[3] % 12 + (shape.afternoon ? 12 : 0) : shape[3];
        parsed.period = atTime(parsed.period, hour, shape[4], hasSeconds ? shape[5] : 0);
    }
    return parsed;
}

/// A short cut for logs, where each of a million cells is another "2024-01-31 08:00:00". Invalid for any other text.
Period fromTimestamp(std::string_view text)
{
    if (text.size() != 19 || (text[4] != '-' && text[4] != '/') || text[7] != text[4] ||
        (text[10] != ' ' && text[10] != 'T') || text[13] != ':' || text[16] != ':')
        return {};
    bool areDigits = true;
    const auto pair = [&](size_t at) {
        areDigits = areDigits && isDigit(text[at]) && isDigit(text[at + 1]);
        return (text[at] - '0') * 10 + text[at + 1] - '0';
    };
    const std::array parts{pair(0) * 100 + pair(2), pair(5), pair(8), pair(11), pair(14), pair(17)};
    return areDigits ? atTime(date(gregorianYear(parts[0]), parts[1], parts[2]), parts[3], parts[4], parts[5])
                     : Period{};
}

} // namespace

ParsedPeriod parsePeriod(std::string_view text, DayOrder order)
{
    constexpr size_t longest = 64;
    if (text.size() > longest)
        return {};
    if (const Period time = fromTimestamp(text); time.isValid())
        return {time};
    Shape shape = shapeOf(text);
    dropYearOfOtherCalendar(shape);

    const int year = gregorianYear(shape[0], shape.saysRoc);
    if (shape.is({"#"}))
        return {fromDigits(shape.numbers[0], shape.firstDigits), Form::Bare};
    if (const Period part = withoutYear(shape); part.isValid())
        return {part, Form::MonthOnly};
    // A spreadsheet shows a month so, and saves it so as text.
    if (shape.is({"@-#"}) && shape.lastDigits == 2)
        return {months(shape[1] + (shape[1] < 50 ? 2000 : 1900), shape[0], 1), Form::ShortYear};
    if (shape.is({"#年", "#y"}))
        return {months(year, 1, 12)};
    if (shape.is({"#學年"}))
        return {year != 0 ? Period::ofYear(year, true) : Period{}};
    if (shape.is({"#m#", "#-m#", "#年#月", "#y#m", "#@", "#-@"}))
        return {months(year, shape[1], 1)};
    if (shape.is({"#-#", "#/#"}) && year != 0)
        return {months(year, shape[1], 1), shape.firstDigits == 4 ? Form::Plain : Form::Bare};
    if (shape.is({"@#", "@-#", "#/#"}) && shape[1] >= 1800)
        return {months(gregorianYear(shape[1]), shape[0], 1)};
    if (shape.is({"#q#", "#-q#", "#年q#", "#年#季", "#y#s"}))
        return {months(year, shape[1] * 3 - 2, 3)};
    if (shape.is({"q##"}))
        return {months(gregorianYear(shape[1]), shape[0] * 3 - 2, 3)};
    if (shape.is({"#h#", "#-h#"}))
        return {months(year, shape[1] * 6 - 5, 6)};
    if (shape.is({"#年上半年", "#上半年", "#年下半年", "#下半年"}))
        return {months(year, shape.pattern.ends_with("上半年") ? 1 : 7, 6)};
    if (shape.is({"#年-#月"}))
        return {months(year, 1, shape[1])};
    if (shape.is({"#@-@", "#年#月-#月", "#年#-#月", "#m#-m#"}))
        return {months(year, shape[1], shape[2] - shape[1] + 1)};
    return fromDate(shape, order);
}

} // namespace twstats
