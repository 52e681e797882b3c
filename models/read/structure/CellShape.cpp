#include "models/read/structure/CellShape.h"

#include "models/base/Match.h"
#include "models/values/Number.h"
#include "models/values/PeriodParser.h"

namespace twstats {

CellShape shapeOf(const RawColumn& column, Row row)
{
    const Cell cell = column.at(row);
    if (cell == emptyCell || decimal::is(cell))
        return cell == emptyCell ? CellShape::Empty : CellShape::Figure;
    const std::string_view text = column.texts[cell];
    const ParsedNumber number = parseNumber(text);
    // In the first column, x and NA are names.
    if (number.reading == Reading::Mark || number.reading == Reading::Dash)
        return column.place == 0 && isLatin(text) ? CellShape::Text : CellShape::Mark;
    // Columns are often numbered (1), (2), (3).
    if (number.isInBareBrackets)
        return CellShape::Mark;
    if (number.reading != Reading::Misfit || parseNumber(text, DecimalMark::Comma).reading != Reading::Misfit)
        return CellShape::Figure;
    // Most texts are Chinese names, which need not be tried against every form of period.
    const bool isName =
        beginsIdeograph(text.front()) && std::ranges::none_of(text, isDigit) && !containsAny(text, {"年", "月", "季"});
    return !isName && parsePeriod(text).period.isValid() ? CellShape::Period : CellShape::Text;
}

bool hasIdeographs(std::string_view text)
{
    return std::ranges::any_of(text, beginsIdeograph);
}

bool isLatin(std::string_view text)
{
    return !hasIdeographs(text) && std::ranges::any_of(text, [](char c) { return uint8_t((c | 0x20) - 'a') < 26; });
}

bool holdsFigures(const RawColumn& column)
{
    constexpr size_t sample = 200;
    size_t figures = 0;
    size_t others = 0;
    for (size_t row = 0; row < column.cells.size(); row += (column.cells.size() / sample) | 1) {
        const CellShape shape = shapeOf(column, Row(row));
        figures += shape == CellShape::Figure || shape == CellShape::Mark;
        others += shape == CellShape::Text || shape == CellShape::Period;
    }
    return figures > others;
}

} // namespace twstats
