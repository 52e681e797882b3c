#include "models/engine/Matching.h"

#include "models/base/Error.h"
#include "models/engine/Requirements.h"
#include "models/engine/Search.h"
#include "models/table/Collator.h"

#include <algorithm>
#include <set>

namespace twstats {
namespace {

using Test = Condition::Test;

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
    if (dictionary.lineage) {
        const Numbering& classes = dictionary.classes();
        Mask ofClass(classes.count);
        for (uint32_t entry = 0; entry < matches.size(); ++entry)
            ofClass[classes.ofEntry[entry]] |= matches[entry];
        for (uint32_t entry = 0; entry < matches.size(); ++entry)
            matches[entry] = ofClass[classes.ofEntry[entry]];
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

bool testsEquality(const Condition& condition)
{
    return condition.test == Test::Is || condition.test == Test::IsNot;
}

/// For Is and IsNot alike, whether a period lies in one of the values; for an order test, whether it passes.
std::function<bool(const Period&)> periodTest(const Condition& condition, const Column& column)
{
    if (testsEquality(condition)) {
        std::vector<Period> wanted;
        for (const QString& value : condition.values) {
            // A value that is no period must at least be a cell of the column, such as 總計.
            if (const auto period = attempt([&] { return periodNamed(value); }))
                wanted.push_back(*period);
            else if (!value.isEmpty() && !passesAny(entriesEqualTo(column, {value})))
                fail(period.error());
        }
        return [wanted](const Period& period) {
            return std::ranges::any_of(wanted, [&](const Period& value) { return value.contains(period); });
        };
    }
    return [test = condition.test, values = bounds(condition.values, periodNamed)](const Period& period) {
        // A year that only overlaps a month is neither before, within nor after it.
        constexpr int straddles = 2;
        return passesOrder(test, values, [&](const Period& bound) {
            if (period.end() <= bound.begin())
                return -1;
            if (period.begin() >= bound.end())
                return 1;
            const bool isLower = values.front() && &bound == &*values.front() && test != Test::AtMost;
            return (isLower ? period.begin() >= bound.begin() : period.end() <= bound.end()) ? 0 : straddles;
        });
    };
}

Mask periodEntries(const Condition& condition, const Column& column)
{
    const std::vector<Period>& periods = column.dictionary().periods;
    Mask matches = testsEquality(condition) ? entriesEqualTo(column, condition.values) : Mask(periods.size());
    const auto passes = periodTest(condition, column);
    for (size_t entry = 0; entry < periods.size(); ++entry)
        matches[entry] |= uint8_t(periods[entry].isValid() && passes(periods[entry]));
    return matches;
}

Mask textEntries(const Condition& condition, const Column& column)
{
    if (testsEquality(condition))
        return entriesEqualTo(column, condition.values);
    Collator collator(currentLanguage());
    const auto values = bounds(
        condition.values, [&](const QString& value) { return std::string(collator.keyOf(folded(value, Case::Keep))); });
    const TextPool& texts = column.dictionary().texts;
    Mask matches(texts.size());
    for (uint32_t entry = 1; entry < texts.size(); ++entry) {
        const std::string_view text = collator.keyOf(texts[entry]);
        matches[entry] = !texts[entry].empty() && passesOrder(condition.test, values, [&](const std::string& bound) {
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

Mask numberMask(const Condition& condition, const Column& column, const Slice& input)
{
    // What is shown as 0.3 is 0.3, whatever the noise in its last bits.
    const auto compareTo = [](double value) {
        return [value](double bound) {
            return std::abs(value - bound) <= 4e-15 * std::abs(bound) ? 0 : value < bound ? -1 : 1;
        };
    };
    Mask mask(input.size());
    if (!testsEquality(condition)) {
        const auto values = bounds(condition.values, numberNamed);
        std::ranges::transform(*input.rows, mask.begin(), [&](Row row) {
            const double value = column.number(row);
            return !std::isnan(value) && passesOrder(condition.test, values, compareTo(value));
        });
        return mask;
    }
    std::vector<double> wanted;
    for (const QString& value : condition.values) {
        if (parseNumber(value.toStdString()).reading == Reading::Misfit && !passesAny(entriesEqualTo(column, {value})))
            numberNamed(value);
        wanted.push_back(parseNumber(value.toStdString()).value);
    }
    const Mask texts = entriesEqualTo(column, condition.values);
    const bool wantsMissing = condition.values.contains(QString());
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

Mask rowsMeeting(const Condition& condition, const Column& column, const Slice& input)
{
    if (condition.test == Test::Contains)
        return containsMask(column, input, folded(condition.values.value(0), Case::Ignore));
    Mask mask;
    if (column.isNumber())
        mask = numberMask(condition, column, input);
    else if (column.type() == ColumnType::Period)
        mask = ofEntries(column, input, periodEntries(condition, column));
    else
        mask = ofEntries(column, input, textEntries(condition, column));
    if (condition.test == Test::IsNot)
        std::ranges::transform(mask, mask.begin(), std::logical_not());
    return mask;
}

std::function<bool(const Period&)> periodsMeeting(const Condition& condition, const Column& column)
{
    // A condition on the cells' text can only speak of the periods that are there.
    const bool readsPeriods = column.type() == ColumnType::Period && condition.test != Test::Contains &&
                              std::ranges::all_of(condition.values, [](const QString& value) {
                                  return value.isEmpty() || attempt([&] { return periodNamed(value); });
                              });
    if (readsPeriods) {
        return [passes = periodTest(condition, column), isNegated = condition.test == Test::IsNot](
                   const Period& period) { return passes(period) != isNegated; };
    }
    const Column entries = column.withCells(firstRows(column.dictionary().texts.size()));
    auto keys = std::make_shared<std::set<int64_t>>();
    // Made outside the loop's head, where GCC 16 leaks a braced list if a cancel throws.
    const Slice all = Slice::whole({{entries}});
    for (const Row entry : passing(rowsMeeting(condition, entries, all)))
        keys->insert(entries.period(entry).key());
    return [keys](const Period& period) { return keys->contains(period.key()); };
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
