#include "models/read/typing/Typing.h"

#include "models/read/meaning/Words.h"
#include "models/read/typing/NumberReader.h"
#include "models/read/typing/PeriodTyping.h"

#include <algorithm>
#include <numeric>

namespace twstats {
namespace {

CellCounts countCells(const RawColumn& raw)
{
    // Signed and branch-free, so that it is vectorised: decimals are negative, and entries are not.
    int32_t fewest = 0;
    int32_t style = 0;
    for (const Cell cell : raw.cells) {
        fewest = std::min(fewest, int32_t(cell));
        style = std::max(style, int32_t(cell & decimal::bitsIf(cell) & decimal::styleMask));
    }
    CellCounts counts;
    counts.smallest = fewest < 0 ? decimal::value(Cell(fewest)) : noValue;
    counts.places = decimal::places(Cell(style));
    counts.uses = countEntries(raw.cells, raw.texts.size());
    counts.filled = raw.cells.size() - std::exchange(counts.uses[emptyCell], 0);
    counts.decimals = counts.filled - std::accumulate(counts.uses.begin(), counts.uses.end(), size_t(0));
    return counts;
}

/// 0001, and numbers too long to be quantities.
bool isCode(std::string_view text)
{
    constexpr size_t longestQuantity = 15;
    return text.size() > 1 && (text[0] == '0' || text.size() > longestQuantity) && std::ranges::all_of(text, isDigit);
}

/// Fills the dictionary's numbers, unless the column is clearly not of numbers.
bool readNumbers(const RawColumn& raw, const CellCounts& counts, const NumberReader& reader, ColumnInfo& info,
                 Dictionary& dictionary)
{
    const bool forced = reader.isForced;
    size_t bracketed = 0;
    size_t figures = counts.decimals;
    size_t misfits = 0;
    size_t percents = 0;
    size_t marked = 0;
    bool hasCrosses = false;
    int places = counts.places;
    std::vector<double> numbers;
    std::vector<Reading> readings;
    numbers.reserve(raw.texts.size());
    readings.reserve(raw.texts.size());
    for (uint32_t entry = 0; entry < raw.texts.size(); ++entry) {
        const size_t uses = counts.uses[entry];
        const ParsedNumber number = uses > 0 ? reader.read(raw.texts[entry]) : ParsedNumber{.reading = Reading::Mark};
        numbers.push_back(number.value);
        readings.push_back(number.reading);
        if (number.reading == Reading::Misfit)
            misfits += uses;
        else if (number.reading != Reading::Mark && number.reading != Reading::Dash)
            figures += uses;
        bracketed += number.isInBareBrackets ? uses : 0;
        percents += number.percent ? uses : 0;
        hasCrosses = hasCrosses || (uses > 0 && number.reading == Reading::Mark && squeezed(raw.texts[entry]) == "x");
        marked += number.reading == Reading::Provisional ? uses : 0;
        places = std::max(places, number.places);
        if (!forced && (misfits * 2 > counts.filled || (uses > 0 && isCode(raw.texts[entry]))))
            return false;
    }
    // A column of nothing but p1, r2 and f3 holds codes. An x hides a figure only among figures: alone it is a tick.
    const bool holdsCodes = misfits > 0 ? misfits >= figures : marked > 2 && marked == figures;
    if (!forced && (holdsCodes || (hasCrosses && figures == 0) || (bracketed > 0 && bracketed == figures)))
        return false;
    dictionary.numbers = std::move(numbers);
    dictionary.readings = std::move(readings);
    info.places = places;
    if (!reader.unit.isEmpty())
        info.unit = Unit::named(reader.unit);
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
HeadingHint hintFor(const ColumnInfo& info, const Declaration& declared)
{
    if (info.role == Role::Section || declared.role == Declaration::Role::Period)
        return HeadingHint::Year;
    if (declared.role == Declaration::Role::Figure)
        return headingHint(info.id) == HeadingHint::Rate ? HeadingHint::Rate : HeadingHint::None;
    // The name has the lowest tier whole, where that was wrapped over several rows.
    QStringList tiers = info.headings;
    if (tiers.size() > 1)
        tiers << info.name.chinese.section(' ', -1);
    for (auto heading = tiers.rbegin(); heading != tiers.rend(); ++heading) {
        // 年度 above 人數 does not make the figures years.
        const HeadingHint hint = headingHint(*heading);
        if (hint != HeadingHint::None)
            return hint;
        if (isWord("measure", keyword(heading->toStdString())) && headingHint(info.id) != HeadingHint::Rate)
            break;
    }
    return headingHint(info.id);
}

void describeNumbers(const RawColumn& raw, HeadingHint hint, ColumnInfo& info)
{
    const auto isMonth = [](Cell cell) {
        return !decimal::is(cell) || (cell > decimal::flag && cell <= decimal::flag + 12);
    };
    if (hint == HeadingHint::Month && std::ranges::all_of(raw.cells, isMonth))
        info.role = Role::Month;
    else if (hint == HeadingHint::Serial && info.places == 0)
        info.role = Role::Code;
    else if (hint == HeadingHint::Rank && info.places == 0)
        info.role = Role::Rank;
    if (hint == HeadingHint::Rate)
        info.kind = Kind::Rate;
    if (isWord("percent", squeezed(info.id.toStdString())))
        info.unit = Unit::percent();
    constexpr std::array kinds{Kind::Unknown, Kind::Flow, Kind::Stock, Kind::Average};
    if (info.kind == Kind::Unknown)
        info.kind = kinds[size_t(raw.declared.kind)];
    if (!raw.declared.unit.isEmpty())
        info.unit = Unit::named(Name::same(raw.declared.unit));
}

} // namespace

TypedColumn typeColumn(RawColumn raw, ColumnInfo info, DecimalMark mark, const ReadOptions& options)
{
    const bool chosen = options.types.contains(info.id);
    const auto mayBe = [&](ColumnType type) { return options.types.value(info.id, type) == type; };
    const HeadingHint hint = hintFor(info, raw.declared);
    if (mark == DecimalMark::Comma)
        raw.spellOut();
    const CellCounts counts = countCells(raw);

    auto dictionary = std::make_shared<Dictionary>();
    QString ambiguousDate;
    ColumnType type = ColumnType::Text;
    const bool isKnownAsText =
        hint == HeadingHint::Code || info.role == Role::Section || raw.declared.role == Declaration::Role::Label;
    if (mayBe(ColumnType::Period) && (chosen || raw.declared.role != Declaration::Role::Figure) &&
        readPeriods(raw, counts, {hint, chosen, options.dayOrder}, *dictionary, ambiguousDate)) {
        type = ColumnType::Period;
    } else if (mayBe(ColumnType::Number) && (chosen || !isKnownAsText) &&
               readNumbers(raw, counts, NumberReader(raw, hint, mark, chosen), info, *dictionary)) {
        type = ColumnType::Number;
        if (options.dashIsZero.contains(info.id))
            dictionary->readDashesAsZero();
        describeNumbers(raw, hint, info);
    } else {
        if (counts.decimals > 0)
            raw.spellOut();
        readLeadingPeriods(raw, counts, *dictionary);
        if (hint == HeadingHint::Remark)
            info.role = Role::Remark;
        else if ((hint == HeadingHint::Code || hint == HeadingHint::Serial) && !namesAndNumbers(info.id))
            info.role = Role::Code;
    }
    // Sections that are years date their rows.
    if (type == ColumnType::Period && info.role == Role::Section)
        info.role.reset();
    raw.compose();
    dictionary->texts = std::move(raw.texts);
    Column column(std::move(info), type, std::move(raw.cells), std::move(dictionary));
    Rows misfits = misfitRows(column);
    return {std::move(column), std::move(misfits), ambiguousDate};
}

} // namespace twstats
