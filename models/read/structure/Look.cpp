#include "models/read/structure/Look.h"

#include "models/values/Number.h"
#include "models/values/PeriodParser.h"

namespace twstats {

Look lookOf(const RawColumn& column, Row row)
{
    const Cell cell = column.at(row);
    if (cell == emptyCell || decimal::is(cell))
        return cell == emptyCell ? Look::Empty : Look::Figure;
    const std::string_view text = column.texts[cell];
    const Reading reading = parseNumber(text).reading;
    if (reading == Reading::Mark || reading == Reading::Dash)
        return Look::Mark;
    if (reading != Reading::Misfit || parseNumber(text, DecimalMark::Comma).reading != Reading::Misfit)
        return Look::Figure;
    return parsePeriod(text).period.isValid() ? Look::Period : Look::Text;
}

} // namespace twstats
