#include "models/chart/Builders.h"
#include "models/engine/Aggregate.h"
#include "models/engine/Kinds.h"
#include "models/geo/Counties.h"

#include <algorithm>

namespace twstats {
namespace {

/// Looks each of a column's texts up once.
class CountyLookUp {
public:
    explicit CountyLookUp(const Column& names)
        : m_names(&names), m_ofEntry(names.dictionary().texts.size(), notLookedUp)
    {
    }

    /// Its place in counties(), or noRow.
    Row countyOf(Row row)
    {
        const Cell entry = m_names->cells()[row];
        if (m_ofEntry[entry] == notLookedUp) {
            const County* found = findCounty(m_names->dictionary().texts[entry]);
            m_ofEntry[entry] = found != nullptr ? Row(found - counties().data()) : noRow;
        }
        return m_ofEntry[entry];
    }

private:
    static constexpr Row notLookedUp = noRow - 1;
    const Column* m_names;
    Rows m_ofEntry;
};

} // namespace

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

void buildMap(ChartInput& input, Chart& chart)
{
    const Column& names = *countyColumn(input.slice);
    const Column& column = *input.measures.front().first;
    const size_t rowCount = input.slice.size();
    const Period latest = keepLatestPeriod(input);
    const bool hasOtherPeriods = input.slice.size() < rowCount;

    // In a nested table, the cities may stand a level above the counties of 臺灣省.
    std::vector<CountyLookUp> places{CountyLookUp(names)};
    for (const Column& other : input.slice.table->columns) {
        if (other.role() == Role::Section && other.type() == ColumnType::Text && &other != &names)
            places.emplace_back(other);
    }
    Rows used;
    Grouping groups{{}, uint32_t(counties().size())};
    ChartSeries series{column.info.label(), 0, {}, Rows(counties().size(), noRow), {}, column.info.id};
    Rows elsewhere;
    for (Row at = 0; at < input.slice.size(); ++at) {
        const Row row = input.slice[at];
        Row county = noRow;
        for (auto place = places.begin(); place != places.end() && county == noRow; ++place)
            county = place->countyOf(row);
        if (county != noRow) {
            used.push_back(at);
            groups.groupOf.push_back(county);
            series.positions[county] = std::min(series.positions[county], input.positions[at]);
        } else if (column.hasValue(row)) {
            elsewhere.push_back(row);
        }
    }

    const Slice rows = input.slice.selected(std::move(used));
    const bool hasSeveral = std::ranges::max(aggregate({Aggregate::Function::Count, column.info.id}, rows, groups)) > 1;
    if (hasSeveral && column.info.addsUp() && !column.info.isKnownToAddUp()) {
        chart.question = questionAboutKind(column);
        return;
    }
    if (const Column* item = itemMixedIn(rows, groups, column)) {
        chart.notices.push_back({[name = item->info.name] {
            return Tr::tr("A map shows one thing: filter \"%1\" to one value.").arg(name.text());
        }});
        return;
    }
    const Aggregate what = settledFor(
        {column.info.addsUp() ? Aggregate::Function::Sum : Aggregate::Function::Overall, column.info.id}, rows, groups);
    series.values = aggregate(what, rows, groups);
    if (hasSeveral)
        chart.notices.push_back({[function = what.function] {
            if (function == Aggregate::Function::Overall)
                return Tr::tr("Each county shows its published figure, or one worked out from its rows' parts.");
            return function == Aggregate::Function::Sum ? Tr::tr("Each county shows the sum of its rows.")
                                                        : Tr::tr("Each county shows the plain mean of its rows.");
        }});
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
