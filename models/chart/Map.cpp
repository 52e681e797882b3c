#include "models/chart/Builders.h"
#include "models/engine/Aggregate.h"
#include "models/geo/Counties.h"

#include <algorithm>

namespace twstats {

const Column* countyColumn(const Slice& slice)
{
    constexpr size_t sampled = 40;
    for (const Column& column : slice.table->columns) {
        size_t seen = 0;
        size_t named = 0;
        for (size_t at = 0; column.type() == ColumnType::Text && at < slice.size() && seen - named < sampled / 2;
             at += 1 + slice.size() / sampled) {
            const std::string_view text = column.dictionary().texts[column.cells()[slice[at]]];
            ++seen;
            // 新北市板橋區 is in a county, but 臺北市立大學 is only named after one.
            named += findCounty(text) != nullptr && text.find("立") == std::string_view::npos;
        }
        if (named * 2 > seen)
            return &column;
    }
    return nullptr;
}

void buildMap(const ChartInput& input, Chart& chart)
{
    const Column& names = *countyColumn(input.slice);
    const Column& column = *input.measures.front().first;
    const Column* periods = input.slice.table->periodColumn();
    Period latest;
    for (const Row row : *input.slice.rows) {
        if (periods != nullptr && column.hasValue(row) && periods->period(row).key() > latest.key())
            latest = periods->period(row);
    }

    constexpr Row notLookedUp = noRow - 1;
    Rows countyOfEntry(names.dictionary().texts.size(), notLookedUp);
    Rows used;
    Grouping groups{{}, uint32_t(counties().size())};
    ChartSeries series{column.info.label(), 0, {}, Rows(counties().size(), noRow), {}, column.info.id};
    Rows elsewhere;
    bool hasOtherPeriods = false;
    for (Row at = 0; at < input.slice.size(); ++at) {
        const Row row = input.slice[at];
        if (latest.isValid() && periods->period(row).key() != latest.key()) {
            hasOtherPeriods = true;
            continue;
        }
        Row& county = countyOfEntry[names.cells()[row]];
        if (county == notLookedUp) {
            const County* found = findCounty(names.dictionary().texts[names.cells()[row]]);
            county = found != nullptr ? Row(found - counties().data()) : noRow;
        }
        if (county != noRow) {
            used.push_back(at);
            groups.groupOf.push_back(county);
            series.positions[county] = std::min(series.positions[county], input.positions[at]);
        } else if (column.hasValue(row)) {
            elsewhere.push_back(row);
        }
    }

    const Slice rows = input.slice.selected(std::move(used));
    series.values = aggregate({Aggregate::Function::Sum, column.info.id}, rows, groups);
    const std::vector<double> counts = aggregate({Aggregate::Function::Count, column.info.id}, rows, groups);
    if (std::ranges::max(counts) > 1) {
        for (size_t county = 0; !column.info.addsUp() && county < counts.size(); ++county)
            series.values[county] = counts[county] > 1 ? noValue : series.values[county];
        chart.notices.push_back({[addsUp = column.info.addsUp()] {
            return addsUp ? Tr::tr("Each county shows the sum of its rows.")
                          : Tr::tr("A county with several rates is shown as having no data.");
        }});
    }
    if (hasOtherPeriods)
        chart.notices.push_back(
            {[latest, calendar = chart.calendar] { return Tr::tr("The map shows %1.").arg(latest.text(calendar)); }});
    if (!elsewhere.empty())
        chart.notices.push_back({[count = int(elsewhere.size()), example = names.shown(elsewhere.front()).left(40)] {
            return Tr::tr("Not on the map: %Ln row(s), such as \"%1\".", nullptr, count).arg(example);
        }});
    if (latest.isValid())
        chart.periods = {latest};
    chart.series.push_back(std::move(series));
    chart.label = [](size_t item) {
        return Name{toQString(counties()[item].chinese), toQString(counties()[item].english)}.text();
    };
}

} // namespace twstats
