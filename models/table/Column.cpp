#include "models/table/Column.h"

#include <algorithm>
#include <charconv>

namespace twstats {
namespace {

/// Enough decimals for a long fraction, and more only where a small value would otherwise read as zero.
int placesToShow(double value, int places)
{
    constexpr int usual = 4;
    const int needed = value != 0 ? 2 - int(std::floor(std::log10(std::abs(value)))) : 0;
    return std::min(places, std::max(usual, needed));
}

/// A published number as it was written, less its commas and padding zeros, since it may have more digits than a
/// double holds.
std::string publishedNumber(std::string_view text, double value)
{
    constexpr size_t safeDigits = 15;
    if (text.size() <= safeDigits)
        return exactNumber(value);
    std::string digits(text);
    std::erase(digits, ',');
    double read = 0;
    const auto [end, error] =
        std::from_chars(digits.data(), digits.data() + digits.size(), read, std::chars_format::fixed);
    if (error != std::errc() || end != digits.data() + digits.size() || read != value)
        return exactNumber(value);
    if (digits.contains('.'))
        digits.erase(digits.find_last_not_of('0') + 1);
    return digits.ends_with('.') ? digits.substr(0, digits.size() - 1) : digits;
}

} // namespace

Column::Column(ColumnInfo about, ColumnType type, std::vector<Cell> cells, std::shared_ptr<const Dictionary> dictionary)
    : info(std::move(about)), m_type(type), m_storage(std::make_shared<const std::vector<Cell>>(std::move(cells))),
      m_dictionary(std::move(dictionary)), m_cells(*m_storage), m_numbers(m_dictionary->numbers),
      m_periods(m_dictionary->periods)
{
}

Column Column::ofNumbers(ColumnInfo about, const std::vector<double>& values)
{
    auto dictionary = std::make_shared<Dictionary>();
    const auto addEntry = [&](double value, Reading reading) {
        dictionary->numbers.push_back(value);
        dictionary->readings.push_back(reading);
        return dictionary->texts.add({});
    };
    addEntry(noValue, Reading::Mark);
    std::vector<Cell> cells;
    cells.reserve(values.size());
    for (const double value : values) {
        if (!std::isfinite(value))
            cells.push_back(emptyCell);
        else if (value >= 0 && value <= decimal::digitsMask && value == std::trunc(value))
            cells.push_back(decimal::flag | Cell(value));
        else
            cells.push_back(addEntry(value, Reading::Value));
    }
    return {std::move(about), ColumnType::Number, std::move(cells), std::move(dictionary)};
}

Column Column::ofNames(ColumnInfo about, const std::vector<Name>& names, std::vector<Cell> cells)
{
    auto dictionary = std::make_shared<Dictionary>();
    dictionary->texts.add({});
    dictionary->english.add({});
    for (const Name& name : names) {
        dictionary->texts.add(name.in(Language::Chinese).toStdString());
        dictionary->english.add(name.english.toStdString());
    }
    return {std::move(about), ColumnType::Text, std::move(cells), std::move(dictionary)};
}

Column Column::ofPeriods(ColumnInfo about, const std::vector<Period>& periods, std::vector<Cell> cells)
{
    auto dictionary = std::make_shared<Dictionary>();
    dictionary->textsArePeriods = true;
    dictionary->periods.emplace_back();
    dictionary->periods.insert(dictionary->periods.end(), periods.begin(), periods.end());
    for (const Period& period : dictionary->periods)
        dictionary->texts.add(period.code().toStdString());
    return {std::move(about), ColumnType::Period, std::move(cells), std::move(dictionary)};
}

Role Column::role() const
{
    if (info.role)
        return *info.role;
    if (m_type == ColumnType::Period)
        return Role::Period;
    return isNumber() ? Role::Figure : Role::Label;
}

bool Column::namesRows() const
{
    const Role own = role();
    return std::ranges::contains(
        std::array{Role::Period, Role::Label, Role::Section, Role::Month, Role::File, Role::Item}, own);
}

Reading Column::reading(Row row) const
{
    return decimal::is(m_cells[row]) ? Reading::Value : m_dictionary->readings[m_cells[row]];
}

size_t Column::missingCount() const
{
    const std::vector<uint32_t> uses =
        countEntries(m_cells, m_type == ColumnType::Text ? 1 : m_dictionary->texts.size());
    size_t count = uses[emptyCell];
    for (size_t entry = 1; entry < uses.size(); ++entry)
        count += (isNumber() ? std::isnan(m_numbers[entry]) : !m_periods[entry].isValid()) ? uses[entry] : 0;
    return count;
}

std::optional<double> Column::sumOfCounts() const
{
    if (!std::ranges::all_of(m_numbers, [](double value) { return std::isnan(value); }))
        return {};
    uint64_t sum = 0;
    Cell bits = 0;
    for (const Cell cell : m_cells) {
        sum += cell & decimal::bitsIf(cell) & decimal::digitsMask;
        bits |= cell & decimal::bitsIf(cell);
    }
    return decimal::isCount(bits) ? std::optional(double(sum)) : std::nullopt;
}

std::string Column::plain(Row row, Language language) const
{
    if (isNumber()) {
        if (const double value = number(row); !std::isnan(value)) {
            if (const std::string_view text = m_dictionary->texts[decimal::entryOr0(m_cells[row])]; !text.empty())
                return publishedNumber(text, value);
            // A result that is whole in its column's decimals has no noise to hide.
            return !info.isRounded && rounded(value, info.places) == value ? exactNumber(value) : plainNumber(value);
        }
        if (reading(row) == Reading::Mark || reading(row) == Reading::Dash)
            return {};
    }
    return std::string(m_dictionary->text(m_cells[row], language));
}

std::string Column::exported(Row row, std::optional<Calendar> calendar) const
{
    return calendar && hasSettledPeriod(row) ? period(row).code(*calendar).toStdString()
                                             : plain(row, currentLanguage());
}

QString Column::shown(Row row, Calendar calendar) const
{
    if (isNumber() && hasValue(row) && reading(row) != Reading::Provisional) {
        QString text = shownNumber(number(row), placesToShow(number(row), info.places));
        // A code or a week's number is not an amount.
        return role() == Role::Code || role() == Role::Label ? text.remove(',') : text;
    }
    if (hasSettledPeriod(row))
        return period(row).text(calendar);
    return toQString(m_dictionary->text(m_cells[row], currentLanguage()));
}

QString Column::shownValue(double value) const
{
    return shownNumber(value, placesToShow(value, info.places)) + info.unit.suffix();
}

Column Column::gathered(std::span<const Row> rows) const
{
    std::vector<Cell> cells(rows.size());
    std::ranges::transform(rows, cells.begin(), [this](Row row) { return row == noRow ? emptyCell : m_cells[row]; });
    return withCells(std::move(cells));
}

Column Column::withLastCell(const Name& text) const
{
    auto dictionary = std::make_shared<Dictionary>(*m_dictionary);
    if (dictionary->english.size() == 0)
        dictionary->english = dictionary->texts;
    dictionary->english.add(text.english.toStdString());
    if (isNumber()) {
        dictionary->numbers.push_back(noValue);
        dictionary->readings.push_back(Reading::Misfit);
    }
    if (hasPeriods())
        dictionary->periods.emplace_back();
    const Cell entry = dictionary->texts.add(text.chinese.toStdString());
    std::vector<Cell> cells = *m_storage;
    cells.push_back(text.isEmpty() ? emptyCell : entry);
    return {info, m_type, std::move(cells), std::move(dictionary)};
}

Column Column::withCells(std::vector<Cell> cells) const
{
    return {info, m_type, std::move(cells), m_dictionary};
}

Column Column::withLineage(std::shared_ptr<const Lineage> lineage) const
{
    auto dictionary = std::make_shared<Dictionary>(*m_dictionary);
    dictionary->lineage = std::move(lineage);
    return withDictionary(m_type, std::move(dictionary));
}

Column Column::withDictionary(ColumnType type, std::shared_ptr<const Dictionary> dictionary) const
{
    Column column = *this;
    column.m_type = type;
    column.m_dictionary = std::move(dictionary);
    column.m_numbers = column.m_dictionary->numbers;
    column.m_periods = column.m_dictionary->periods;
    return column;
}

} // namespace twstats
