#pragma once

#include <QString>

#include <cstdint>

namespace twstats {

/// From the coarsest to the finest. PartYear is a run of months such as January to May.
enum class Frequency : uint8_t { None, Year, PartYear, Half, Quarter, Month, Day, Moment };
constexpr size_t frequencyCount = size_t(Frequency::Moment) + 1;

enum class Calendar { Gregorian, Roc };
constexpr int rocOffset = 1911;

constexpr int64_t secondsInDay = 86400;

/// A stretch of time. An academic year counts as the calendar year in which it begins.
struct Period {
    Frequency frequency = Frequency::None;
    bool academic = false;
    int16_t year = 0;
    uint8_t month = 1;
    uint8_t months = 12;
    uint8_t day = 1;
    int32_t second = 0;

    static Period ofYear(int year, bool academic = false);
    /// Its frequency follows from the span: months 4 to 6 are a quarter.
    static Period ofMonths(int year, int firstMonth, int count);

    bool isValid() const { return frequency != Frequency::None; }
    /// Seconds on a scale that only serves to compare; the end is not part of the period.
    int64_t begin() const;
    int64_t end() const;
    bool contains(const Period& other) const { return begin() <= other.begin() && other.end() <= end(); }
    /// Sorts by beginning, a year ahead of its months. Equal periods have equal keys.
    int64_t key() const;
    /// The beginning in years, for a time axis.
    double position() const;
    /// The period `count` of its own lengths later. Part of a year moves by years.
    Period shifted(int count) const;
    /// The same month, day or time in the year before, even where the calendar has none: no row then matches it.
    Period yearEarlier() const;
    /// For a time: real seconds since a fixed day, and the time so many seconds on.
    int64_t clockSeconds() const;
    Period secondsLater(int64_t seconds) const;

    /// As the window shows it: "Aug 2009", "2009 年 8 月".
    QString text(Calendar calendar = Calendar::Gregorian) const;
    /// In a form that parsePeriod() reads back: "2009M08", and "103" for an academic year.
    QString code(Calendar calendar = Calendar::Gregorian) const;
};

/// "Months", "月".
QString frequencyName(Frequency frequency);

} // namespace twstats
