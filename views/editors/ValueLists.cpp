#include "views/editors/ValueLists.h"

namespace twstats {

std::vector<FacetValue> valuesOf(const Column& column, const Slice& rows)
{
    constexpr size_t mostListed = 3000;
    return column.isNumber() ? std::vector<FacetValue>() : countValues(column, *rows.rows, mostListed);
}

std::vector<FacetValue> withYears(std::vector<FacetValue> periods)
{
    std::vector<FacetValue> all;
    int year = 0;
    for (FacetValue& value : periods) {
        const Period period = parsePeriod(value.value.toStdString()).period;
        if (std::exchange(year, period.year) != period.year && period.frequency > Frequency::Year)
            all.push_back({QString::number(year), inBothLanguages([&] { return Period::ofYear(year).text(); }), 0});
        all.push_back(std::move(value));
    }
    // Years first, at the end that is listed first: most ranges are of years.
    std::ranges::stable_partition(all, [](const FacetValue& value) { return value.value.size() > 4; });
    return all;
}

std::vector<Form::Option> periodOptions(const std::vector<FacetValue>& periods, const QString& textForNone)
{
    std::vector<Form::Option> options{{{}, textForNone}};
    for (auto value = periods.rbegin(); value != periods.rend(); ++value) {
        if (parsePeriod(value->value.toStdString()).period.isValid())
            options.push_back({value->value, value->name.text()});
    }
    return options;
}

} // namespace twstats
