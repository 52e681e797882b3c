#include "models/read/typing/JoinedPeriods.h"

#include "models/geo/Regions.h"
#include "models/read/meaning/Words.h"
#include "models/values/PeriodParser.h"

#include <QDate>

#include <algorithm>
#include <unordered_map>

namespace twstats {
namespace {

constexpr auto joinedId = "joined_period";
constexpr auto splitId = "after_period";

bool holdsYears(const Column& column)
{
    const auto isOther = [](const Period& period) {
        return period.isValid() && (period.frequency != Frequency::Year || period.academic);
    };
    return column.type() == ColumnType::Period && std::ranges::none_of(column.dictionary().periods, isOther);
}

HeadingHint hintOf(const Column& column)
{
    return column.info.headings.isEmpty() ? HeadingHint::None : headingHint(column.info.headings.back());
}

/// The part of the year that a cell names, in year 0; all of it for a blank or a total; invalid for anything else.
Period partOfYear(const std::string& text, HeadingHint hint)
{
    if (const ParsedPeriod parsed = parsePeriod(text); parsed.form == ParsedPeriod::Form::MonthOnly)
        return parsed.period;
    const int number = toQString(text).toInt();
    if (number > 0 && number <= 12 && (hint == HeadingHint::Month || hint == HeadingHint::Quarter))
        return hint == HeadingHint::Month ? Period::ofMonths(0, number, 1) : Period::ofMonths(0, 3 * number - 2, 3);
    return text.empty() || totalWord(text) != TotalWord::None ? Period::ofMonths(0, 1, 12) : Period();
}

std::optional<Column> joined(const Column& years, const Column& parts, const Column* days)
{
    const HeadingHint hint = hintOf(parts);
    std::unordered_map<Cell, Period> partOfCell;
    std::unordered_map<int64_t, Cell> entries;
    std::vector<Period> periods;
    std::vector<Cell> cells(years.size());
    for (Row row = 0; row < cells.size(); ++row) {
        const auto [part, isNewPart] = partOfCell.try_emplace(parts.cells()[row]);
        if (isNewPart)
            part->second = partOfYear(parts.plain(row, Language::Chinese), hint);
        if (!part->second.isValid())
            return {};
        if (!years.hasValue(row))
            continue;
        Period period = part->second;
        period.year = years.period(row).year;
        if (const double day = days != nullptr ? days->number(row) : noValue;
            day >= 1 && day <= 31 && period.months == 1 && QDate::isValid(period.year, period.month, int(day)))
            period = {.frequency = Frequency::Day,
                      .year = period.year,
                      .month = period.month,
                      .months = 0,
                      .day = uint8_t(day)};
        const auto [entry, isNew] = entries.try_emplace(period.key(), Cell(periods.size() + 1));
        if (isNew)
            periods.push_back(period);
        cells[row] = entry->second;
    }
    if (std::ranges::all_of(periods, [](const Period& period) { return period.frequency == Frequency::Year; }))
        return {};
    return Column::ofPeriods({.id = joinedId, .name = inBothLanguages([] { return Tr::tr("Period"); })}, periods,
                             std::move(cells));
}

void joinYearAndMonth(Table& table)
{
    std::vector<Column>& columns = table.columns;
    const auto years = std::ranges::find(columns, ColumnType::Period, &Column::type);
    if (years == columns.end() || !holdsYears(*years) || table.find(joinedId) != nullptr)
        return;
    for (auto parts = columns.begin(); parts != columns.end(); ++parts) {
        const HeadingHint hint = hintOf(*parts);
        if (parts->type() == ColumnType::Period ||
            (hint != HeadingHint::Month && hint != HeadingHint::Quarter && parts - years > 2) ||
            (parts < years && hint != HeadingHint::Month))
            continue;
        const auto next = parts + 1;
        const bool hasDays =
            next != columns.end() && next->isNumber() && isWord("day", keyword(next->info.id.toStdString()));
        std::optional<Column> column = joined(*years, *parts, hasDays ? &*next : nullptr);
        if (!column)
            continue;
        years->info.role = Role::Remark;
        parts->info.role = Role::Month;
        if (hasDays)
            next->info.role = Role::Remark;
        columns.insert(std::min(years, parts), std::move(*column));
        return;
    }
}

void splitPeriodAndPlace(Table& table)
{
    const auto both = std::ranges::find_if(table.columns, &Column::hasPeriods);
    if (both == table.columns.end() || both->type() != ColumnType::Text)
        return;
    const Dictionary& texts = both->dictionary();
    std::unordered_map<std::string_view, Cell> entries{{{}, emptyCell}};
    std::vector<Name> names;
    std::vector<Cell> ofEntry;
    bool hasCounties = false;
    for (uint32_t entry = 0; entry < texts.texts.size(); ++entry) {
        const std::string_view text = texts.texts[entry];
        const size_t slash = texts.periods[entry].isValid() ? text.find('/') : std::string_view::npos;
        const std::string_view rest =
            slash == std::string_view::npos ? std::string_view() : trimmed(text.substr(slash + 1));
        const auto [found, isNew] = entries.try_emplace(rest, Cell(names.size() + 1));
        if (isNew) {
            names.push_back(Name::same(toQString(rest)));
            hasCounties = hasCounties || findCounty(rest) != nullptr;
        }
        ofEntry.push_back(found->second);
    }
    if (names.empty())
        return;
    std::vector<Cell> cells(both->size());
    std::ranges::transform(both->cells(), cells.begin(), [&](Cell cell) { return ofEntry[cell]; });
    const Name name = inBothLanguages([&] { return hasCounties ? Tr::tr("Place") : Tr::tr("Item"); });
    Column places = Column::ofNames({.id = splitId, .name = name}, names, std::move(cells));
    auto periods = std::make_shared<Dictionary>(texts);
    periods->textsArePeriods = true;
    *both = both->withDictionary(ColumnType::Period, std::move(periods));
    table.addAfter(QString(both->info.id), std::move(places));
}

void markRepeatedPeriods(Table& table)
{
    for (size_t at = 1; at < table.columns.size(); ++at) {
        const Column& before = table.columns[at - 1];
        Column& column = table.columns[at];
        bool repeats = before.type() == ColumnType::Period && column.type() == ColumnType::Period;
        for (Row row = 0; repeats && row < column.size(); ++row)
            repeats = !column.hasValue(row) || column.period(row).key() == before.period(row).key();
        if (repeats)
            column.info.role = Role::Remark;
    }
}

} // namespace

void arrangePeriods(Table& table)
{
    splitPeriodAndPlace(table);
    markRepeatedPeriods(table);
    joinYearAndMonth(table);
}

bool isDerivedFromPeriods(const ColumnInfo& info)
{
    return info.id == joinedId || info.id == splitId;
}

} // namespace twstats
