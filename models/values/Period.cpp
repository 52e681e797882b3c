#include "models/values/Period.h"

#include "models/base/Language.h"

#include <QDate>
#include <QLocale>

namespace twstats {
namespace {

constexpr int64_t secondsInMonth = 31 * secondsInDay;

QString monthName(int month)
{
    if (currentLanguage() == Language::Chinese)
        return QString::number(month);
    return QLocale::c().monthName(month, QLocale::ShortFormat);
}

QString clockText(int second)
{
    return QTime(0, 0).addSecs(second).toString("HH:mm:ss");
}

QString twoDigits(int number)
{
    return QString::number(number).rightJustified(2, '0');
}

} // namespace

Period Period::ofYear(int year, bool academic)
{
    return {.frequency = Frequency::Year, .academic = academic, .year = int16_t(year)};
}

Period Period::ofMonths(int year, int firstMonth, int count)
{
    if (firstMonth < 1 || count < 1 || firstMonth + count > 13)
        return {};
    Frequency frequency = Frequency::PartYear;
    if (count == 1)
        frequency = Frequency::Month;
    else if (count == 3 && firstMonth % 3 == 1)
        frequency = Frequency::Quarter;
    else if (count == 6 && firstMonth % 6 == 1)
        frequency = Frequency::Half;
    else if (count == 12)
        frequency = Frequency::Year;
    return {.frequency = frequency, .year = int16_t(year), .month = uint8_t(firstMonth), .months = uint8_t(count)};
}

int64_t Period::begin() const
{
    return (year * 12 + month - 1) * secondsInMonth + (day - 1) * secondsInDay + second;
}

int64_t Period::end() const
{
    if (frequency == Frequency::Moment)
        return begin() + 1;
    return begin() + (frequency == Frequency::Day ? secondsInDay : months * secondsInMonth);
}

int64_t Period::key() const
{
    return (begin() * int64_t(frequencyCount) + int64_t(frequency)) * 16 + months;
}

double Period::position() const
{
    const double days = day - 1 + double(second) / secondsInDay;
    return year + (month - 1 + (days > 0 ? days / QDate(year, month, 1).daysInMonth() : 0)) / 12;
}

Period Period::shifted(int count) const
{
    Period result = *this;
    if (frequency >= Frequency::Day) {
        const QDate date = QDate(year, month, day).addDays(count);
        result.year = int16_t(date.year());
        result.month = uint8_t(date.month());
        result.day = uint8_t(date.day());
    } else {
        const int first = year * 12 + month - 1 + count * (frequency == Frequency::PartYear ? 12 : months);
        result.year = int16_t(first / 12);
        result.month = uint8_t(first % 12 + 1);
    }
    return result;
}

Period Period::yearEarlier() const
{
    Period result = *this;
    --result.year;
    return result;
}

int64_t Period::clockSeconds() const
{
    return QDate(year, month, day).toJulianDay() * secondsInDay + second;
}

Period Period::secondsLater(int64_t seconds) const
{
    const int64_t later = clockSeconds() + seconds;
    Period result = shifted(int(later / secondsInDay - clockSeconds() / secondsInDay));
    result.second = int32_t(later % secondsInDay);
    return result;
}

QString Period::text(Calendar calendar) const
{
    const QString rocYear = QString::number(year - rocOffset);
    // Readers of Chinese know which years an academic year spans.
    if (academic && currentLanguage() == Language::Chinese)
        return Tr::tr("%1", "academic year").arg(rocYear);
    if (academic)
        return QString("%1 (%2–%3)").arg(rocYear, QString::number(year), twoDigits((year + 1) % 100));
    const QString shown = calendar == Calendar::Roc ? Tr::tr("ROC %1").arg(rocYear) : QString::number(year);
    switch (frequency) {
    case Frequency::None:
        return {};
    case Frequency::Year:
        return Tr::tr("%1", "year").arg(shown);
    case Frequency::PartYear:
        return Tr::tr("%2–%3 %1", "year, first month, last month")
            .arg(shown, monthName(month), monthName(month + months - 1));
    case Frequency::Half:
        return (month == 1 ? Tr::tr("H1 %1") : Tr::tr("H2 %1")).arg(shown);
    case Frequency::Quarter:
        return Tr::tr("Q%2 %1").arg(shown, QString::number(month / 3 + 1));
    case Frequency::Month:
        return Tr::tr("%2 %1", "year, month").arg(shown, monthName(month));
    case Frequency::Day:
    case Frequency::Moment:
        break;
    }
    const QString date = Tr::tr("%3 %2 %1", "year, month, day").arg(shown, monthName(month), QString::number(day));
    return frequency == Frequency::Day ? date : date + ' ' + clockText(second);
}

QString Period::code(Calendar calendar) const
{
    QString shown = QString::number(academic || calendar == Calendar::Roc ? year - rocOffset : year);
    switch (frequency) {
    case Frequency::None:
        return {};
    case Frequency::Year:
        return shown;
    case Frequency::PartYear:
        return shown + 'M' + twoDigits(month) + "-M" + twoDigits(month + months - 1);
    case Frequency::Half:
        return shown + 'H' + QString::number(month / 6 + 1);
    case Frequency::Quarter:
        return shown + 'Q' + QString::number(month / 3 + 1);
    case Frequency::Month:
        return shown + 'M' + twoDigits(month);
    case Frequency::Day:
    case Frequency::Moment:
        break;
    }
    const QString date = shown + '-' + twoDigits(month) + '-' + twoDigits(day);
    return frequency == Frequency::Day ? date : date + ' ' + clockText(second);
}

QString frequencyName(Frequency frequency)
{
    switch (frequency) {
    case Frequency::None:
        break;
    case Frequency::Year:
        return Tr::tr("Years");
    case Frequency::PartYear:
        return Tr::tr("Parts of years");
    case Frequency::Half:
        return Tr::tr("Half-years");
    case Frequency::Quarter:
        return Tr::tr("Quarters");
    case Frequency::Month:
        return Tr::tr("Months");
    case Frequency::Day:
        return Tr::tr("Days");
    case Frequency::Moment:
        return Tr::tr("Times");
    }
    return {};
}

} // namespace twstats
