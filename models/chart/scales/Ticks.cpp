#include "models/chart/scales/Ticks.h"

#include "models/base/Language.h"
#include "models/values/Number.h"

#include <QDateTime>

#include <QTimeZone>
#include <algorithm>
#include <array>

namespace twstats {
namespace {

std::pair<double, QString> largeUnit(double largest)
{
    if (currentLanguage() == Language::Chinese) {
        for (const auto& [size, name] : {std::pair(1e12, " 兆"), std::pair(1e8, " 億"), std::pair(1e4, " 萬")}) {
            if (largest >= 2 * size)
                return {size, name};
        }
        return {1, {}};
    }
    for (const auto& [size, name] : {std::pair(1e12, "T"), std::pair(1e9, "B"), std::pair(1e6, "M")}) {
        if (largest >= size)
            return {size, name};
    }
    return {1, {}};
}

std::vector<Tick> yearTicks(Range years, const Period& example, const PeriodStyle& style, double width)
{
    const bool spans = example.academic && style.spansYears;
    const bool isRoc = example.academic ? !spans : style.calendar == Calendar::Roc;
    const int offset = isRoc ? rocOffset : 0;
    const double room = spans || (isRoc && !example.academic) ? 72 : 48;
    int step = 1;
    for (const int longer : {2, 5, 10, 20, 50, 100, 200})
        step = step * width / (years.high - years.low) < room ? longer : step;
    std::vector<Tick> ticks;
    for (int year = int(std::ceil((years.low - offset) / step)) * step; year + offset <= years.high; year += step) {
        const QString text = spans ? style.text(Period::ofYear(year, true)) : QString::number(year);
        ticks.push_back(
            {double(year + offset), isRoc && !example.academic ? Tr::tr("ROC %1", "on an axis").arg(text) : text});
    }
    return ticks;
}

std::vector<Tick> monthTicks(Range years, const Period& example, Calendar calendar, int step)
{
    std::vector<Tick> ticks;
    const int months =
        example.frequency == Frequency::Quarter || example.frequency == Frequency::Half ? example.months : 1;
    for (int month = int(std::ceil(years.low * 12 / step - 1e-6)) * step; month <= years.high * 12 + 1e-6;
         month += step)
        ticks.push_back({month / 12.0, Period::ofMonths(month / 12, month % 12 + 1, months).text(calendar)});
    return ticks;
}

std::vector<Tick> clockTicks(Range years, Calendar calendar, qint64 stepSeconds)
{
    std::vector<Tick> ticks;
    // Counted from the first of the month, and from no earlier than a day before the range.
    const int year = int(years.low);
    const int month = int((years.low - year) * 12);
    const QDateTime first(QDate(year, month + 1, 1), QTime(0, 0), QTimeZone::utc());
    const auto skipped =
        qint64(((years.low - year) * 12 - month) * first.date().daysInMonth() * 86400) / stepSeconds * stepSeconds;
    for (QDateTime time = first.addSecs(skipped);; time = time.addSecs(stepSeconds)) {
        const QDate date = time.date();
        const Period period{Frequency::Day,
                            false,
                            int16_t(date.year()),
                            uint8_t(date.month()),
                            0,
                            uint8_t(date.day()),
                            time.time().msecsSinceStartOfDay() / 1000};
        if (period.position() > years.high + 1e-9)
            return ticks;
        const bool showsDate = period.second == 0 || ticks.empty();
        const QString clock = period.second == 0 ? "" : time.toString("HH:mm");
        if (period.position() >= years.low - 1e-9)
            ticks.push_back({period.position(), showsDate ? (period.text(calendar) + ' ' + clock).trimmed() : clock});
    }
}

std::vector<Tick> steppedTicks(qint64 first, qint64 last, double step, const TickStyle& style)
{
    const double largest = double(std::max(std::abs(first), std::abs(last))) * step;
    // 5,000 reads better than 0.5 萬.
    const bool isShort = style.isShort && (step >= 1e4 || largest >= 1e5);
    const auto [unit, unitName] = largeUnit(isShort ? largest : 0);
    const int places = std::clamp(-int(std::floor(std::log10(step / unit) + 1e-9)), 0, 15);
    std::vector<Tick> ticks;
    for (qint64 index = first; index <= last; ++index) {
        const double value = double(index) * step;
        const QString number =
            std::abs(value) < 1e18 ? shownNumber(value / unit, places) + unitName : QString::number(value);
        ticks.push_back({value, (index == 0 ? "0" : QString(number).replace('-', "−")) + style.suffix});
    }
    return ticks;
}

} // namespace

Range Range::of(const std::vector<double>& values)
{
    Range range{std::numeric_limits<double>::infinity(), -std::numeric_limits<double>::infinity()};
    for (const double value : values) {
        range.low = value < range.low ? value : range.low;
        range.high = value > range.high ? value : range.high;
    }
    return range;
}

QString shortNumber(double value, int places)
{
    // An axis keeps to 萬 until it has two 億; one value goes over at once.
    const auto [unit, unitName] = largeUnit(std::abs(value) * (currentLanguage() == Language::Chinese ? 2 : 1));
    if (unit == 1)
        return shownNumber(value, places);
    const double size = std::abs(value / unit);
    return shownNumber(value / unit, size < 10 ? 2 : size < 100 ? 1 : 0) + unitName;
}

std::vector<Tick> valueTicks(Range range, int most, const TickStyle& style)
{
    constexpr double largest = 1e300;
    range = range.low > range.high
                ? Range()
                : Range{std::clamp(range.low, -largest, largest), std::clamp(range.high, -largest, largest)};
    if (range.high - range.low <= 1e-12 * std::abs(range.high) + 1e-300)
        range = range.high == 0 ? Range() : range.united({0, 0});
    const double rough = (range.high - range.low) / std::max(2, most);
    const double power = std::pow(10.0, std::floor(std::log10(rough)));
    const double step = power * (rough <= power ? 1 : rough <= 2 * power ? 2 : rough <= 5 * power ? 5 : 10);
    return steppedTicks(qint64(std::floor(range.low / step + 1e-9)), qint64(std::ceil(range.high / step - 1e-9)), step,
                        style);
}

std::vector<Tick> ticksInSteps(Range range, int steps, const TickStyle& style)
{
    std::vector<Tick> ticks = valueTicks(range, steps, style);
    for (int most = steps - 1; most >= 2 && std::ssize(ticks) > steps + 1; --most)
        ticks = valueTicks(range, most, style);
    const double step = ticks[1].value - ticks[0].value;
    const qint64 first = std::llround(ticks[0].value / step);
    return std::ssize(ticks) > steps ? ticks : steppedTicks(first, first + steps, step, style);
}

std::vector<Tick> logTicks(Range range, int most, const TickStyle& style)
{
    const int first = int(std::floor(std::log10(std::max(range.low, 1e-300)) + 1e-9));
    const int last = std::max(first + 1, int(std::ceil(std::log10(std::min(range.high, 1e300)) - 1e-9)));
    const int stride = (last - first + most - 1) / most;
    const std::vector<int> multiples = (last - first) * 3 <= most + 2 ? std::vector{1, 2, 5} : std::vector{1};
    std::vector<Tick> ticks;
    for (int power = first; ticks.size() < 2 || ticks.back().value < std::min(range.high, 1e300) * (1 - 1e-9);
         power += stride) {
        for (const int multiple : multiples) {
            const Tick tick = steppedTicks(multiple, multiple, std::pow(10.0, std::min(power, 300)), style).front();
            if (tick.value <= range.low)
                ticks.clear();
            if (ticks.size() < 2 || ticks.back().value < range.high)
                ticks.push_back(tick);
        }
    }
    return ticks;
}

QString PeriodStyle::text(const Period& period) const
{
    if (!period.academic || !spansYears)
        return period.text(calendar);
    return QString("%1–%2").arg(period.year).arg((period.year + 1) % 100, 2, 10, QChar('0'));
}

std::vector<Tick> timeTicks(Range years, const Period& example, const PeriodStyle& style, double width)
{
    const Calendar calendar = style.calendar;
    const double room = (calendar == Calendar::Roc ? 150 : 115) * (years.high - years.low) / std::max(width, 1.0);
    constexpr double secondsInYear = 365.25 * 86400;
    constexpr std::array<qint64, 10> seconds{60, 300, 900, 3600, 10800, 21600, 86400, 172800, 604800, 1209600};
    for (const qint64 step : seconds) {
        const bool isFineEnough =
            example.frequency == Frequency::Moment || (example.frequency == Frequency::Day && step >= 86400);
        if (isFineEnough && double(step) / secondsInYear >= room * 1.15)
            return clockTicks(years, calendar, step);
    }
    for (const int step : {1, 2, 3, 6}) {
        const bool isFineEnough =
            example.frequency > Frequency::PartYear && (example.months == 0 || step % example.months == 0);
        if (isFineEnough && step / 12.0 >= room)
            return monthTicks(years, example, calendar, step);
    }
    return yearTicks(years, example, style, width);
}

} // namespace twstats
