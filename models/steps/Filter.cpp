#include "models/steps/Filter.h"

#include "models/engine/Search.h"
#include "models/table/Collator.h"

#include <algorithm>
#include <set>

namespace twstats {
namespace {

using Test = FilterStep::Test;

/// For each entry of the dictionary, whether its text is one of `values`, or names the same thing as one.
Mask entriesEqualTo(const Column& column, const QStringList& values)
{
    const Dictionary& dictionary = column.dictionary();
    std::set<std::string, std::less<>> wanted;
    for (const QString& value : values)
        wanted.insert(folded(value, Case::Keep));
    Mask matches(dictionary.texts.size());
    for (uint32_t entry = 0; entry < matches.size(); ++entry) {
        const auto isWanted = [&](std::string_view text) { return wanted.contains(folded(text, Case::Keep)); };
        matches[entry] = isWanted(dictionary.texts[entry]) ||
                         (dictionary.english.size() > 0 && isWanted(dictionary.text(entry, Language::English)));
        for (const QString& item : column.info.isList ? listItems(dictionary.texts[entry]) : QStringList())
            matches[entry] |= uint8_t(isWanted(item.toStdString()));
    }
    if (!dictionary.identities.empty()) {
        Mask ofIdentity(dictionary.classes().count);
        for (uint32_t entry = 0; entry < matches.size(); ++entry)
            ofIdentity[dictionary.identities[entry]] |= matches[entry];
        for (uint32_t entry = 0; entry < matches.size(); ++entry)
            matches[entry] = ofIdentity[dictionary.identities[entry]];
    }
    return matches;
}

/// Applies an order test. `compare(value)` tells whether the cell lies below (-1), within (0) or above (1) it.
template <class Value, class Compare>
bool passesOrder(Test test, const std::vector<std::optional<Value>>& values, const Compare& compare)
{
    const auto side = [&](size_t index, int ifAbsent) {
        return index < values.size() && values[index] ? compare(*values[index]) : ifAbsent;
    };
    switch (test) {
    case Test::Less:
        return side(0, -1) == -1;
    case Test::AtMost:
        return side(0, 0) <= 0;
    case Test::Greater:
        return side(0, 1) == 1;
    case Test::AtLeast:
        return side(0, 0) == 0 || side(0, 0) == 1;
    default:
        return (side(0, 0) == 0 || side(0, 0) == 1) && side(1, 0) <= 0;
    }
}

template <class Parse>
auto bounds(const QStringList& values, const Parse& parse)
{
    std::vector<std::optional<decltype(parse(QString()))>> parsed;
    for (const QString& value : values)
        parsed.push_back(value.isEmpty() ? std::nullopt : std::optional(parse(value)));
    return parsed;
}

Mask periodEntries(const FilterStep& step, const Column& column)
{
    const std::vector<Period>& periods = column.dictionary().periods;
    if (step.test == Test::Is || step.test == Test::IsNot) {
        Mask matches = entriesEqualTo(column, step.values);
        for (const QString& value : step.values) {
            // A value that is no period must at least be a cell of the column, such as 總計.
            const bool isCell = value.isEmpty() || std::ranges::count(entriesEqualTo(column, {value}), 1) > 0;
            const auto wanted = attempt([&] { return periodNamed(value); });
            if (!wanted && !isCell)
                fail(wanted.error());
            for (size_t entry = 0; wanted && entry < periods.size(); ++entry)
                matches[entry] |= uint8_t(periods[entry].isValid() && wanted->contains(periods[entry]));
        }
        return matches;
    }
    const auto values = bounds(step.values, periodNamed);
    Mask matches;
    for (const Period& period : periods) {
        // A year that only overlaps a month is neither before, within nor after it.
        constexpr int straddles = 2;
        const auto compare = [&](const Period& bound) {
            if (period.end() <= bound.begin())
                return -1;
            if (period.begin() >= bound.end())
                return 1;
            const bool isLower = values.front() && &bound == &*values.front() && step.test != Test::AtMost;
            return (isLower ? period.begin() >= bound.begin() : period.end() <= bound.end()) ? 0 : straddles;
        };
        matches.push_back(period.isValid() && passesOrder(step.test, values, compare));
    }
    return matches;
}

Mask textEntries(const FilterStep& step, const Column& column)
{
    if (step.test == Test::Is || step.test == Test::IsNot)
        return entriesEqualTo(column, step.values);
    Collator collator(currentLanguage());
    const auto values = bounds(
        step.values, [&](const QString& value) { return std::string(collator.keyOf(folded(value, Case::Keep))); });
    const TextPool& texts = column.dictionary().texts;
    Mask matches(texts.size());
    for (uint32_t entry = 1; entry < texts.size(); ++entry) {
        const std::string_view text = collator.keyOf(texts[entry]);
        matches[entry] = !texts[entry].empty() && passesOrder(step.test, values, [&](const std::string& bound) {
            return int(text > bound) - int(text < bound);
        });
    }
    return matches;
}

double numberNamed(const QString& typed)
{
    const double value = parseNumber(typed.toStdString()).value;
    if (std::isnan(value))
        fail({[typed] { return Tr::tr("\"%1\" is not a number.").arg(typed); }});
    return value;
}

Mask numberMask(const FilterStep& step, const Column& column, const Slice& input)
{
    // What is shown as 0.3 is 0.3, whatever the noise in its last bits.
    const auto compareTo = [](double value) {
        return [value](double bound) {
            return std::abs(value - bound) <= 4e-15 * std::abs(bound) ? 0 : value < bound ? -1 : 1;
        };
    };
    Mask mask(input.size());
    if (step.test != Test::Is && step.test != Test::IsNot) {
        const auto values = bounds(step.values, numberNamed);
        std::ranges::transform(*input.rows, mask.begin(), [&](Row row) {
            const double value = column.number(row);
            return !std::isnan(value) && passesOrder(step.test, values, compareTo(value));
        });
        return mask;
    }
    std::vector<double> wanted;
    for (const QString& value : step.values) {
        if (parseNumber(value.toStdString()).reading == Reading::Misfit &&
            std::ranges::count(entriesEqualTo(column, {value}), 1) == 0)
            numberNamed(value);
        wanted.push_back(parseNumber(value.toStdString()).value);
    }
    const Mask texts = entriesEqualTo(column, step.values);
    const bool wantsMissing = step.values.contains(QString());
    std::ranges::transform(*input.rows, mask.begin(), [&](Row row) {
        const double value = column.number(row);
        if (std::isnan(value))
            return texts[column.cells()[row]] != 0 || (wantsMissing && column.plain(row, Language::Chinese).empty());
        return std::ranges::any_of(wanted,
                                   [&](double bound) { return !std::isnan(bound) && compareTo(value)(bound) == 0; });
    });
    return mask;
}

} // namespace

FilterStep withLatestNamed(FilterStep step, const Slice& input)
{
    const Column& column = input.table->get(step.column);
    if (column.type() != ColumnType::Period || !step.values.contains(latestPeriod))
        return step;
    const auto& columns = input.table->columns;
    Period latest;
    for (const Row row : *input.rows) {
        const auto hasValue = [&](const Column& other) { return other.isNumber() && other.hasValue(row); };
        if (column.period(row).key() > latest.key() &&
            (std::ranges::any_of(columns, hasValue) || std::ranges::none_of(columns, &Column::isNumber)))
            latest = column.period(row);
    }
    step.values.replace(step.values.indexOf(latestPeriod), latest.code());
    return step;
}

Mask filterMask(const FilterStep& asked, const Slice& input)
{
    const FilterStep step = withLatestNamed(asked, input);
    const Column& column = input.table->get(step.column);
    if (step.test == Test::Contains)
        return containsMask(column, input, folded(step.values.value(0), Case::Ignore));
    Mask mask = column.isNumber() ? numberMask(step, column, input)
                                  : ofEntries(column, input,
                                              column.type() == ColumnType::Period ? periodEntries(step, column)
                                                                                  : textEntries(step, column));
    if (step.test == Test::IsNot)
        std::ranges::transform(mask, mask.begin(), std::logical_not());
    return mask;
}

Mask ofEntries(const Column& column, const Slice& input, const Mask& entries)
{
    Mask mask(input.size());
    const auto cells = column.cells();
    std::ranges::transform(*input.rows, mask.begin(),
                           [&, matches = entries.data()](Row row) { return matches[cells[row]]; });
    return mask;
}

Rows passing(const Mask& mask)
{
    // Every position is written and only those that pass are kept, which needs no branch.
    Rows positions(size_t(std::ranges::count(mask, 1)) + 1);
    Row* out = positions.data();
    for (Row at = 0; at < mask.size(); ++at) {
        *out = at;
        out += mask[at];
    }
    positions.pop_back();
    return positions;
}

void intersect(Mask& mask, const Mask& other)
{
    std::ranges::transform(mask, other, mask.begin(), std::bit_and());
}

QStringList listItems(std::string_view cell)
{
    QStringList items = toQString(cell).split(';', Qt::SkipEmptyParts);
    for (QString& item : items)
        item = item.trimmed();
    items.removeDuplicates();
    return items;
}

} // namespace twstats
