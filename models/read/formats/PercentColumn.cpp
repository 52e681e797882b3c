#include "models/read/formats/PercentColumn.h"

#include "models/read/formats/NumberFormat.h"

#include <cmath>

namespace twstats {
namespace {

/// NaN if the cell is not a bare number, with or without a percent sign.
double numberIn(const RawColumn& column, Row row)
{
    const std::string text = column.text(row);
    const std::string_view digits(text.data(), text.size() - text.ends_with('%'));
    const std::optional<double> number = storedNumber(digits);
    return number && std::isfinite(*number) ? *number : std::nan("");
}

} // namespace

int spellFractionsAsPercents(RawColumn& column)
{
    if (std::ranges::find(column.styles, NumberKind::Percent, &CellStyle::number) == column.styles.end())
        return 0;
    Rows bare;
    double percents = 0;
    double percentSum = 0;
    double largestPercent = 100;
    double bareSum = 0;
    double largestBare = 0;
    bool hasFraction = false;
    for (Row row = 0; row < column.cells.size(); ++row) {
        const double size = std::abs(numberIn(column, row));
        const bool isWhole = size == std::trunc(size);
        // Above all the figures, a whole number is a heading, such as a year.
        if (std::isnan(size) ||
            (percents == 0 && bare.empty() && isWhole && size > 1 && !column.text(row).ends_with('%')))
            continue;
        if (column.text(row).ends_with('%')) {
            ++percents;
            percentSum += size;
            largestPercent = std::max(largestPercent, size);
        } else {
            bare.push_back(row);
            bareSum += size;
            largestBare = std::max(largestBare, size);
            hasFraction = hasFraction || !isWhole;
        }
    }
    // The two scales are a hundred times apart, so ten times is halfway between them.
    const bool fitsBetterAsPercent = hasFraction && bareSum / double(bare.size()) * 10 < percentSum / percents;
    if (!fitsBetterAsPercent || largestBare * 100 > largestPercent)
        return 0;
    const NumberFormat percent{NumberFormat::Kind::Percent};
    for (const Row row : bare) {
        column.cells[row] = column.cellFor(percent.spell(numberIn(column, row)));
        CellStyle style = column.style(row);
        style.number = NumberKind::Percent;
        column.setStyle(row, style, {});
    }
    return int(bare.size());
}

} // namespace twstats
