#include "models/table/CommonType.h"

#include "models/values/PeriodParser.h"

#include <algorithm>

namespace twstats {
namespace {

Column asText(const Column& column)
{
    if (!column.isNumber())
        return column;
    auto dictionary = std::make_shared<Dictionary>();
    TextIndex index;
    index.intern(dictionary->texts, {});
    std::vector<Cell> cells;
    cells.reserve(column.size());
    for (Row row = 0; row < column.size(); ++row)
        cells.push_back(index.intern(dictionary->texts, column.plain(row, Language::Chinese)));
    return {column.info, ColumnType::Text, std::move(cells), std::move(dictionary)};
}

/// Which entries some cell refers to, the empty one aside.
std::vector<uint32_t> usesOfEntries(const Column& column)
{
    std::vector<uint32_t> uses = countEntries(column.cells(), column.dictionary().texts.size());
    uses[emptyCell] = 0;
    return uses;
}

/// A column of nothing but blanks and no-value marks says nothing about its type.
bool hasAnyValue(const Column& column)
{
    for (Row row = 0; row < column.size(); ++row) {
        if (column.cells()[row] == emptyCell)
            continue;
        const Reading reading = column.isNumber() ? column.reading(row)
                                                  : parseNumber(column.dictionary().texts[column.cells()[row]]).reading;
        if (reading != Reading::Mark && reading != Reading::Dash)
            return true;
    }
    return false;
}

/// One file may be too short, or have too odd a heading, for its periods to be recognised by themselves.
std::optional<Column> asPeriods(const Column& column, const Column& model)
{
    if (column.type() == ColumnType::Period)
        return column;
    const Column texts = asText(column);
    const bool isAcademic = std::ranges::any_of(model.dictionary().periods, &Period::academic);
    auto dictionary = std::make_shared<Dictionary>(texts.dictionary());
    dictionary->textsArePeriods = true;
    dictionary->periods.clear();
    size_t read = 0;
    size_t unread = 0;
    const std::vector<uint32_t> uses = usesOfEntries(texts);
    for (uint32_t entry = 0; entry < uses.size(); ++entry) {
        auto [period, form] = parsePeriod(dictionary->texts[entry]);
        if (form == ParsedPeriod::Form::MonthOnly || form == ParsedPeriod::Form::YearLast)
            period = {};
        period.academic = period.academic || (isAcademic && period.frequency == Frequency::Year);
        (period.isValid() ? read : unread) += uses[entry];
        dictionary->periods.push_back(period);
    }
    if (read < unread && hasAnyValue(column))
        return {};
    return texts.withDictionary(ColumnType::Period, std::move(dictionary));
}

/// For a column with no values.
Column asNumbers(const Column& column)
{
    if (column.isNumber())
        return column;
    auto dictionary = std::make_shared<Dictionary>();
    dictionary->texts = column.dictionary().texts;
    dictionary->numbers.resize(dictionary->texts.size(), noValue);
    for (uint32_t entry = 0; entry < dictionary->texts.size(); ++entry) {
        const bool isDash = parseNumber(dictionary->texts[entry]).reading == Reading::Dash;
        dictionary->readings.push_back(isDash ? Reading::Dash : Reading::Mark);
    }
    return column.withDictionary(ColumnType::Number, std::move(dictionary));
}

} // namespace

std::vector<Column> ofOneType(const std::vector<Column>& columns)
{
    const auto hasType = [&](const Column& column) { return column.type() == columns.front().type(); };
    if (std::ranges::all_of(columns, hasType))
        return columns;
    std::vector<Column> parts;
    if (const auto model = std::ranges::find(columns, ColumnType::Period, &Column::type); model != columns.end()) {
        for (const Column& column : columns) {
            if (std::optional<Column> periods = asPeriods(column, *model))
                parts.push_back(std::move(*periods));
        }
        if (parts.size() == columns.size())
            return parts;
        parts.clear();
    }
    const bool areNumbers =
        std::ranges::all_of(columns, [](const Column& column) { return column.isNumber() || !hasAnyValue(column); });
    std::ranges::transform(columns, std::back_inserter(parts), areNumbers ? asNumbers : asText);
    return parts;
}

} // namespace twstats
