#include "models/read/typing/DecimalMark.h"

#include <unordered_set>

namespace twstats {

DecimalMark findDecimalMark(const std::vector<RawColumn>& columns, ReadContext& context)
{
    if (context.options.decimalMark)
        return *context.options.decimalMark;
    const QString& separator = context.report.separator;
    if (separator != ";" && separator != "\t")
        return DecimalMark::Point;

    size_t onlyPoint = 0;
    size_t onlyComma = 0;
    size_t eitherWithPoint = 0;
    size_t eitherWithComma = 0;
    size_t besideWholeNumbers = 0;
    std::string example;
    for (const RawColumn& column : columns) {
        size_t either = 0;
        bool hasWholeNumbers = false;
        std::unordered_set<Cell> withCommas;
        for (const Cell cell : column.cells) {
            const bool isStyled = (cell & decimal::bitsIf(cell) & decimal::styleMask) != 0;
            hasWholeNumbers |= decimal::is(cell) && !isStyled;
            if (!isStyled)
                continue;
            if (decimal::hasCommas(cell))
                withCommas.insert(cell);
            const double size = std::abs(decimal::value(cell));
            const bool couldBeThousands = decimal::places(cell) == 3 && size >= 1 && size < 1000;
            onlyPoint += decimal::places(cell) > 0 && !couldBeThousands;
            if (couldBeThousands && either++ == 0)
                example = decimal::spelling(cell);
        }
        eitherWithPoint += either;
        const auto weigh = [&](std::string_view text) {
            if (text.find(',') == std::string_view::npos && text.find('.') == std::string_view::npos)
                return;
            const bool asPoint = !std::isnan(parseNumber(text).value);
            const bool asComma = !std::isnan(parseNumber(text, DecimalMark::Comma).value);
            onlyPoint += asPoint && !asComma;
            onlyComma += asComma && !asPoint;
            if (asPoint && asComma) {
                ++eitherWithComma;
                ++either;
                example = text;
            }
        };
        for (uint32_t entry = 1; entry < column.texts.size(); ++entry)
            weigh(column.texts[entry]);
        for (const Cell cell : withCommas)
            weigh(decimal::spelling(cell));
        besideWholeNumbers += hasWholeNumbers ? either : 0;
    }
    if (separator == "\t")
        return onlyComma > eitherWithComma && onlyPoint + eitherWithPoint == 0 ? DecimalMark::Comma
                                                                               : DecimalMark::Point;
    if (onlyPoint + onlyComma > 0 || example.empty())
        return onlyComma > onlyPoint ? DecimalMark::Comma : DecimalMark::Point;
    // Fractions that were cut to whole numbers would also show one or two decimals among so many.
    constexpr size_t convincing = 40;
    if (besideWholeNumbers >= convincing)
        return eitherWithPoint > eitherWithComma ? DecimalMark::Comma : DecimalMark::Point;
    context.report.doubts.emplace_back([text = toQString(example)] {
        return Tr::
            tr("In a file with semicolons, \"%1\" could be thousands or a decimal. It was read with a decimal point and thousands commas; choose the decimal mark (--decimal).")
                .arg(text);
    });
    return DecimalMark::Point;
}

} // namespace twstats
