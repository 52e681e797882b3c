#include "models/read/typing/PeriodTyping.h"

#include "models/base/Parallel.h"
#include "models/read/formats/SheetGrid.h"

#include <QHash>

#include <algorithm>
#include <map>
#include <set>

namespace twstats {
namespace {

using Form = ParsedPeriod::Form;

bool speaksOfTime(HeadingHint hint)
{
    return hint == HeadingHint::Year || hint == HeadingHint::AcademicYear || hint == HeadingHint::Month ||
           hint == HeadingHint::Quarter || hint == HeadingHint::Date || hint == HeadingHint::Period;
}

/// A quick look that spares most columns the full reading: at least some cells must be periods.
bool isWorthReading(const RawColumn& raw, const CellCounts& counts, const PeriodClues& clues)
{
    if (clues.forced || speaksOfTime(clues.hint))
        return true;
    if (clues.hint == HeadingHint::Code || clues.hint == HeadingHint::Serial ||
        (counts.decimals * 2 > counts.filled && (counts.places > 0 || counts.smallest < 1800)))
        return false;
    size_t seen = 0;
    size_t periods = 0;
    for (size_t row = 0; row < raw.cells.size(); row += 1 + raw.cells.size() / 50) {
        seen += raw.cells[row] != emptyCell;
        periods += parsePeriod(raw.text(Row(row))).period.isValid();
    }
    return periods * 4 >= seen;
}

/// What a spreadsheet made of a period, as it was: 112 for 112.0 or 1.12E+02, a date for its serial number.
/// Empty for any other text.
std::string undoSpreadsheet(std::string_view text, HeadingHint hint)
{
    const double number = parseNumber(text).value;
    if (number != std::trunc(number))
        return {};
    // 1954 to 2064. No ROC year and month has five digits this high.
    if (hint == HeadingHint::Date && number >= 20'000 && number < 60'000)
        return NumberFormat{NumberFormat::Kind::Date}.spell(number, false);
    return plainNumber(number);
}

/// Spellings that only the heading can settle: 112.10 as a month, and 2008-09 as an academic year. Else invalid.
Period byHeading(std::string_view text, HeadingHint hint, bool monthsHaveTwoDigits)
{
    const size_t mark = text.find(hint == HeadingHint::Month ? '.' : '-');
    if (mark == std::string_view::npos || (hint != HeadingHint::Month && hint != HeadingHint::AcademicYear))
        return {};
    const Period year = parsePeriod(text.substr(0, mark)).period;
    const int second = toQString(text.substr(mark + 1)).toInt();
    if (year.frequency != Frequency::Year)
        return {};
    if (hint == HeadingHint::AcademicYear)
        return mark == 4 && second % 100 == (year.year + 1) % 100 ? year : Period();
    // Beside 112.09, a spreadsheet has made 112.1 of 112.10.
    return Period::ofMonths(year.year, monthsHaveTwoDigits && text.substr(mark) == ".1" ? 10 : second, 1);
}

struct Tally {
    size_t plain = 0;
    size_t bare = 0;
    size_t misfits = 0;
    size_t bareEntries = 0;
    size_t bareYears = 0;
    size_t bareRocYears = 0;
    int firstYear = 9999;
    int lastYear = 0;
    std::set<int> yearsOfShort;
    std::set<int> monthsOfShort;

    void add(const ParsedPeriod& parsed, std::string_view text, size_t uses)
    {
        if (!parsed.period.isValid()) {
            const Reading reading = parseNumber(text).reading;
            misfits += reading != Reading::Mark && reading != Reading::Dash ? uses : 0;
        } else if (parsed.form == Form::Bare) {
            bare += uses;
            ++bareEntries;
            bareYears += parsed.period.frequency == Frequency::Year;
            bareRocYears += parsed.period.frequency == Frequency::Year && text.size() < 4;
            firstYear = std::min<int>(firstYear, parsed.period.year);
            lastYear = std::max<int>(lastYear, parsed.period.year);
        } else if (parsed.form != Form::MonthOnly) {
            if (parsed.form == Form::ShortYear) {
                yearsOfShort.insert(parsed.period.year);
                monthsOfShort.insert(parsed.period.month);
            }
            plain += uses;
        }
    }

    bool convinces(HeadingHint hint) const
    {
        // Jan-21, Jan-22, Jan-23 … are more likely days.
        if (plain + bare <= misfits || yearsOfShort.size() > 2 * monthsOfShort.size() + 1)
            return false;
        if (plain > misfits || hint == HeadingHint::Year || hint == HeadingHint::AcademicYear ||
            (hint == HeadingHint::Date && bareYears == 0))
            return true;
        // 訓練期間 may be 60 or 120 days, and 時間 0930; a run of years is dense.
        const bool isDense = size_t(lastYear - firstYear) < bareYears + bareYears / 2;
        const bool isRunOfYears = bareYears == bareEntries && isDense;
        if (speaksOfTime(hint))
            return misfits * 3 <= bare && (bareRocYears == 0 || (isDense && bareEntries > 2));
        constexpr size_t unlikelyByChance = 12;
        return misfits == 0 && bareRocYears == 0 &&
               (bareYears == 0 ? bareEntries >= unlikelyByChance : isRunOfYears && bareEntries > 3);
    }
};

/// Settles 01/02/2024 by the other dates in the column.
DayOrder settleDayOrder(const RawColumn& raw, const std::vector<ParsedPeriod>& parsed, QString& ambiguousDate)
{
    size_t dayFirst = 0;
    size_t monthFirst = 0;
    std::string_view example;
    for (uint32_t entry = 0; entry < parsed.size(); ++entry) {
        if (parsed[entry].form != Form::YearLast)
            continue;
        const Period byDay = parsePeriod(raw.texts[entry], DayOrder::DayFirst).period;
        const Period byMonth = parsePeriod(raw.texts[entry], DayOrder::MonthFirst).period;
        dayFirst += byDay.isValid();
        monthFirst += byMonth.isValid();
        if (example.empty() && byDay.key() != byMonth.key())
            example = raw.texts[entry];
    }
    if (dayFirst == monthFirst)
        ambiguousDate = toQString(example);
    return dayFirst > monthFirst ? DayOrder::DayFirst : DayOrder::MonthFirst;
}

/// "1月" under "112年" is January of that year. It is respelt with the year, or it would mean nothing once sorted.
void giveMonthsTheirYears(RawColumn& raw, std::vector<ParsedPeriod>& parsed)
{
    QHash<std::pair<Cell, int>, Cell> entries;
    int year = 0;
    int month = 0;
    Calendar calendar = Calendar::Gregorian;
    for (Cell& cell : raw.cells) {
        const ParsedPeriod current = parsed[cell];
        if (current.period.isValid() && current.form != Form::MonthOnly) {
            year = current.period.year;
            const bool saysGregorian = raw.texts[cell].contains(std::to_string(year));
            calendar = saysGregorian ? Calendar::Gregorian : Calendar::Roc;
            month = current.period.frequency == Frequency::Month ? current.period.month : 0;
        } else if (current.period.isValid() && year != 0) {
            year += month == 12 && current.period.month == 1 && current.period.frequency == Frequency::Month;
            month = current.period.frequency == Frequency::Month ? current.period.month : 0;
            Cell& entry = entries[{cell, year}];
            if (entry == emptyCell) {
                parsed.push_back({Period::ofMonths(year, current.period.month, current.period.months)});
                entry = raw.texts.add(parsed.back().period.code(calendar).toStdString());
            }
            cell = entry;
        }
    }
}

/// Under "112年" or "112年1月", a bare 2 is February.
void readBareMonths(const TextPool& texts, std::vector<ParsedPeriod>& parsed)
{
    const auto namesYear = [](const ParsedPeriod& one) { return one.period.isValid() && one.form == Form::Plain; };
    if (std::ranges::none_of(parsed, namesYear))
        return;
    for (uint32_t entry = 1; entry < parsed.size(); ++entry) {
        if (!parsed[entry].period.isValid() && texts[entry].size() <= 2)
            parsed[entry] = {Period::ofMonths(0, toQString(texts[entry]).toInt(), 1), Form::MonthOnly};
    }
}

/// Dates that are all the first of a month stand for the months, and if all are in January, for the years.
void widenFirstDays(std::vector<Period>& periods)
{
    std::set<int> months;
    std::set<int64_t> days;
    for (const Period& period : periods) {
        const bool isDay =
            period.frequency == Frequency::Day || (period.frequency == Frequency::Moment && period.second == 0);
        if (period.isValid() && (!isDay || period.day != 1))
            return;
        if (period.isValid()) {
            months.insert(period.month);
            days.insert(period.key());
        }
    }
    constexpr size_t unlikelyByChance = 3;
    if (days.size() < unlikelyByChance)
        return;
    for (Period& period : periods) {
        if (period.isValid())
            period =
                months == std::set{1} ? Period::ofYear(period.year) : Period::ofMonths(period.year, period.month, 1);
    }
}

} // namespace

bool readPeriods(RawColumn& raw, const CellCounts& counts, const PeriodClues& clues, Dictionary& dictionary,
                 QString& ambiguousDate)
{
    if (!isWorthReading(raw, counts, clues))
        return false;
    // Should they prove to be numbers after all, the decimals must stay as they are.
    std::optional<RawColumn> copy;
    if (counts.decimals > 0)
        copy.emplace(raw).spellOut();
    RawColumn& spelled = copy ? *copy : raw;
    const std::vector<uint32_t> uses = copy ? countEntries(spelled.cells, spelled.texts.size()) : counts.uses;

    const bool monthsHaveTwoDigits = clues.hint == HeadingHint::Month && spelled.texts.bytes().contains(".0");
    std::vector<ParsedPeriod> parsed(spelled.texts.size());
    parallelForRanges(parsed.size(), [&](size_t begin, size_t end) {
        for (auto entry = uint32_t(begin); entry < end; ++entry) {
            if (uses[entry] == 0)
                continue;
            const Period period = byHeading(spelled.texts[entry], clues.hint, monthsHaveTwoDigits);
            parsed[entry] = period.isValid() ? ParsedPeriod{period} : parsePeriod(spelled.texts[entry], clues.order);
        }
    });
    if (speaksOfTime(clues.hint))
        readBareMonths(spelled.texts, parsed);
    std::map<uint32_t, std::string> respelt;
    Tally tally;
    for (uint32_t entry = 1; entry < parsed.size(); ++entry) {
        if (uses[entry] == 0)
            continue;
        if (parsed[entry].period.isValid()) {
            tally.add(parsed[entry], spelled.texts[entry], uses[entry]);
            continue;
        }
        const std::string text = undoSpreadsheet(spelled.texts[entry], clues.hint);
        if (const ParsedPeriod original = parsePeriod(text); original.period.isValid()) {
            parsed[entry] = original;
            respelt[entry] = text;
        }
        tally.add(parsed[entry], text.empty() ? spelled.texts[entry] : text, uses[entry]);
    }
    if (!clues.forced && !tally.convinces(clues.hint))
        return false;

    if (!respelt.empty()) {
        const TextPool written = std::exchange(spelled.texts, {});
        for (uint32_t entry = 0; entry < written.size(); ++entry)
            spelled.texts.add(respelt.contains(entry) ? respelt[entry] : written[entry]);
    }
    const DayOrder order =
        clues.order == DayOrder::Unknown ? settleDayOrder(spelled, parsed, ambiguousDate) : clues.order;
    for (uint32_t entry = 1; entry < parsed.size(); ++entry) {
        if (parsed[entry].form == Form::YearLast)
            parsed[entry] = parsePeriod(spelled.texts[entry], order);
    }
    if (std::ranges::find(parsed, Form::MonthOnly, &ParsedPeriod::form) != parsed.end())
        giveMonthsTheirYears(spelled, parsed);
    dictionary.periods.reserve(parsed.size());
    for (auto [period, form] : parsed) {
        period.academic =
            period.academic || (clues.hint == HeadingHint::AcademicYear && period.frequency == Frequency::Year);
        dictionary.periods.push_back(form == Form::MonthOnly ? Period() : period);
    }
    widenFirstDays(dictionary.periods);
    dictionary.textsArePeriods = true;
    if (copy)
        raw = std::move(*copy);
    return true;
}

void readLeadingPeriods(const RawColumn& raw, const CellCounts& counts, Dictionary& dictionary)
{
    if (counts.decimals > 0 || counts.filled == 0)
        return;
    std::vector<Period> periods;
    for (uint32_t entry = 0; entry < raw.texts.size(); ++entry) {
        const std::string_view text = raw.texts[entry];
        const ParsedPeriod parsed = parsePeriod(text.substr(0, text.find('/')));
        if (counts.uses[entry] > 0 && (!parsed.period.isValid() || parsed.form != Form::Plain))
            return;
        periods.push_back(parsed.period);
    }
    dictionary.periods = std::move(periods);
}

} // namespace twstats
