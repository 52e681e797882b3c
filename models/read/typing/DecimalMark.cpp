#include "models/read/typing/DecimalMark.h"

#include <unordered_set>

namespace twstats {

DecimalMark findDecimalMark(const std::vector<BodyColumn>& columns, ReadContext& context)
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
    QStringList affected;
    for (const BodyColumn& named : columns) {
        const RawColumn& column = named.raw;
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
            if (!text.contains(',') && !text.contains('.'))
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
        if (either > 0)
            affected << named.info.id;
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
    context.report.doubts.push_back(
        {[text = toQString(example)] {
             return Tr::tr("Which way does this file write numbers such as \"%1\"?").arg(text);
         },
         {{[] { return Tr::tr("With a decimal point: 1,234.5"); },
           {.decimalMark = DecimalMark::Point},
           "--decimal point"},
          {[] { return Tr::tr("With a decimal comma: 1.234,5"); },
           {.decimalMark = DecimalMark::Comma},
           "--decimal comma"}},
         affected});
    return DecimalMark::Point;
}

} // namespace twstats
