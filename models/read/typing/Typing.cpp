#include "models/read/typing/Typing.h"

#include "models/read/meaning/Words.h"
#include "models/read/typing/PeriodTyping.h"

#include <algorithm>
#include <numeric>

namespace twstats {
namespace {

Census takeCensus(const RawColumn& raw)
{
    // Signed and branch-free, so that it is vectorised: decimals are negative, and entries are not.
    int32_t fewest = 0;
    int32_t style = 0;
    for (const Cell cell : raw.cells) {
        fewest = std::min(fewest, int32_t(cell));
        style = std::max(style, int32_t(cell & decimal::bitsIf(cell) & decimal::styleMask));
    }
    Census census;
    census.smallest = fewest < 0 ? decimal::value(Cell(fewest)) : noValue;
    census.places = decimal::places(Cell(style));
    census.uses = countEntries(raw.cells, raw.texts.size());
    census.filled = raw.cells.size() - std::exchange(census.uses[emptyCell], 0);
    census.decimals = census.filled - std::accumulate(census.uses.begin(), census.uses.end(), size_t(0));
    return census;
}

/// 0001, and numbers too long to be quantities.
bool isCode(std::string_view text)
{
    constexpr size_t longestQuantity = 15;
    return text.size() > 1 && (text[0] == '0' || text.size() > longestQuantity) && std::ranges::all_of(text, isDigit);
}

/// Fills the dictionary's numbers, unless the column is clearly not of numbers.
bool readNumbers(const RawColumn& raw, const Census& census, DecimalMark mark, bool forced, ColumnInfo& info,
                 Dictionary& dictionary)
{
    size_t figures = census.decimals;
    size_t misfits = 0;
    size_t percents = 0;
    size_t marked = 0;
    bool hasCrosses = false;
    int places = census.places;
    std::vector<double> numbers;
    std::vector<Reading> readings;
    numbers.reserve(raw.texts.size());
    readings.reserve(raw.texts.size());
    for (uint32_t entry = 0; entry < raw.texts.size(); ++entry) {
        const size_t uses = census.uses[entry];
        const ParsedNumber number =
            uses > 0 ? parseNumber(raw.texts[entry], mark) : ParsedNumber{.reading = Reading::Mark};
        numbers.push_back(number.value);
        readings.push_back(number.reading);
        if (number.reading == Reading::Misfit)
            misfits += uses;
        else if (number.reading != Reading::Mark && number.reading != Reading::Dash)
            figures += uses;
        percents += number.percent ? uses : 0;
        hasCrosses = hasCrosses || (uses > 0 && number.reading == Reading::Mark && squeezed(raw.texts[entry]) == "x");
        marked += number.reading == Reading::Provisional ? uses : 0;
        places = std::max(places, number.places);
        if (!forced && (misfits * 2 > census.filled || (uses > 0 && isCode(raw.texts[entry]))))
            return false;
    }
    // A column of nothing but p1, r2 and f3 holds codes. An x hides a figure only among figures: alone it is a tick.
    const bool holdsCodes = misfits > 0 ? misfits >= figures : marked > 2 && marked == figures;
    if (!forced && (holdsCodes || (hasCrosses && figures == 0)))
        return false;
    dictionary.numbers = std::move(numbers);
    dictionary.readings = std::move(readings);
    info.places = places;
    if (percents * 2 > figures) {
        info.kind = Kind::Rate;
        info.unit = Unit::percent();
    }
    return true;
}

Rows misfitRows(const Column& column)
{
    const Dictionary& dictionary = column.dictionary();
    std::vector<uint8_t> isMisfit(column.type() == ColumnType::Text ? 0 : dictionary.texts.size());
    for (uint32_t entry = 1; entry < isMisfit.size(); ++entry) {
        if (column.isNumber()) {
            isMisfit[entry] = dictionary.readings[entry] == Reading::Misfit;
        } else if (!dictionary.periods[entry].isValid()) {
            const Reading reading = parseNumber(dictionary.texts[entry]).reading;
            isMisfit[entry] = reading != Reading::Mark && reading != Reading::Dash;
        }
    }
    Rows rows;
    if (std::ranges::find(isMisfit, 1) == isMisfit.end())
        return rows;
    for (Row row = 0; row < column.size(); ++row) {
        if (const Cell cell = column.cells()[row]; !decimal::is(cell) && isMisfit[cell] != 0)
            rows.push_back(row);
    }
    return rows;
}

/// The strongest hint of any heading row, the lowest row first.
HeadingHint hintFor(const ColumnInfo& info)
{
    if (info.role == Role::Section)
        return HeadingHint::Year;
    for (auto heading = info.headings.rbegin(); heading != info.headings.rend(); ++heading) {
        if (const HeadingHint hint = headingHint(*heading); hint != HeadingHint::None)
            return hint;
    }
    return headingHint(info.id);
}

} // namespace

TypedColumn typeColumn(RawColumn raw, ColumnInfo info, DecimalMark mark, const ReadOptions& options)
{
    const bool chosen = options.types.contains(info.id);
    const auto mayBe = [&](ColumnType type) { return options.types.value(info.id, type) == type; };
    const HeadingHint hint = hintFor(info);
    if (mark == DecimalMark::Comma)
        raw.spellOut();
    const Census census = takeCensus(raw);

    auto dictionary = std::make_shared<Dictionary>();
    QString ambiguousDate;
    ColumnType type = ColumnType::Text;
    if (mayBe(ColumnType::Period) &&
        readPeriods(raw, census, {hint, chosen, options.dayOrder}, *dictionary, ambiguousDate)) {
        type = ColumnType::Period;
    } else if (mayBe(ColumnType::Number) && (chosen || hint != HeadingHint::Code) &&
               readNumbers(raw, census, mark, chosen, info, *dictionary)) {
        type = ColumnType::Number;
        if (options.dashIsZero.contains(info.id))
            dictionary->readDashesAsZero();
        const auto isMonth = [](Cell cell) {
            return !decimal::is(cell) || (cell > decimal::flag && cell <= decimal::flag + 12);
        };
        if (hint == HeadingHint::Month && std::ranges::all_of(raw.cells, isMonth))
            info.role = Role::Month;
        if (hint == HeadingHint::Rate)
            info.kind = Kind::Rate;
        if (const QString name = squeezed(info.id); name.contains('%') || name.contains("百分比"))
            info.unit = Unit::percent();
    } else {
        if (census.decimals > 0)
            raw.spellOut();
        readLeadingPeriods(raw, census, *dictionary);
        if (hint == HeadingHint::Code || hint == HeadingHint::Remark)
            info.role = hint == HeadingHint::Code ? Role::Code : Role::Remark;
    }
    raw.compose();
    dictionary->texts = std::move(raw.texts);
    Column column(std::move(info), type, std::move(raw.cells), std::move(dictionary));
    Rows misfits = misfitRows(column);
    return {std::move(column), std::move(misfits), ambiguousDate};
}

} // namespace twstats
