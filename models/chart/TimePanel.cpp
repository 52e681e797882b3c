#include "models/chart/Events.h"
#include "models/chart/LineChoice.h"
#include "models/chart/Scales.h"
#include "models/engine/GroupInput.h"
#include "models/engine/Rules.h"
#include "models/engine/Succession.h"

#include <algorithm>
#include <set>

namespace twstats {
namespace {

/// Lays the periods, which are in order, along the axis, with an empty item wherever some are missing.
/// Returns each period's item.
Rows layOut(const std::vector<Period>& periods, Panel& panel)
{
    TimeDomain time;
    // The usual distance rather than the frequency, so that a census every ten years is still a line.
    std::vector<double> distances;
    for (size_t at = 1; at < periods.size(); ++at)
        distances.push_back(periods[at].position() - periods[at - 1].position());
    const auto usual = distances.begin() + qsizetype(distances.size() / 3);
    if (!distances.empty())
        std::ranges::nth_element(distances, usual);
    // Daily figures skip weekends and holidays.
    const double longest = distances.empty() ? 0 : *usual * (periods.front().frequency >= Frequency::Day ? 10 : 1.5);

    time.step = distances.empty() ? 1 : *usual;
    Rows items;
    for (const Period& period : periods) {
        if (!time.periods.empty() && period.position() - time.years.back() > longest) {
            const double middle = (time.years.back() + period.position()) / 2;
            const Period next = time.periods.back().shifted(1);
            time.years.push_back(next.position() < period.position() ? next.position() : middle);
            time.periods.push_back(next);
        }
        items.push_back(Row(time.periods.size()));
        time.periods.push_back(period);
        time.years.push_back(period.position());
    }
    panel.domain = std::make_shared<Domain>(std::move(time));
    return items;
}

Layer& addLayer(Panel& panel, Name name, const Name& label, int colour, const Column& column)
{
    const size_t count = panel.over<TimeDomain>()->periods.size();
    const QString key = label.isEmpty() ? column.info.id : column.info.id + '/' + label.in(Language::Chinese);
    return panel.layers.emplace_back(
        Layer{key, std::move(name), colour, std::vector(count, noValue), Rows(count, noRow), column.info.id, label});
}

void setPoint(Layer& series, Row item, const Column& column, Row row, Row position, bool isPeriodMarked = false)
{
    series.values[item] = column.number(row);
    series.positions[item] = position;
    if (isPeriodMarked || column.reading(row) == Reading::Provisional)
        series.provisional.push_back(item);
}

/// A colour that follows the label, so that a line keeps it when others are filtered away.
int freeColour(uint32_t wanted, std::set<int>& taken)
{
    constexpr int distinctColours = 10;
    int colour = int(wanted % distinctColours);
    for (int tries = 0; taken.contains(colour); ++tries)
        colour = tries < distinctColours ? (colour + 1) % distinctColours : int(taken.size());
    taken.insert(colour);
    return colour;
}

/// Says how many were left out, or makes one layer of them.
void keepLargest(Panel& panel, size_t shown, size_t all, const SeriesRoom& room, Chart& chart)
{
    if (shown < all && room.keepsRest)
        mergeLastLayers(panel, shown);
    else if (shown < all)
        chart.notices.push_back(Notice::published(
            [=] { return Tr::tr("The chart shows the largest %L1 of %L2 series.").arg(shown).arg(all); }));
}

Panel acrossColumns(ChartInput& input, Chart& chart, const SeriesRoom& room)
{
    Panel panel;
    const auto columns = periodHeadedColumns(*input.slice.table);
    std::vector<Period> periods;
    periods.reserve(columns.size());
    for (const Column* column : columns)
        periods.push_back(headingPeriod(column->info));
    const Rows items = layOut(periods, panel);
    const size_t all = input.slice.size();
    const size_t shown = all > room.mostUnchosen ? room.ofMany : all;
    const size_t count = room.keepsRest ? all : shown;
    std::vector<double> sizes(all);
    for (size_t at = 0; at < all; ++at) {
        for (const Column* column : columns)
            sizes[at] += std::abs(orZero(column->number(input.slice[at])));
    }
    input.keep(largestFirst(sizes, count));
    panel.hasLargestFirst = true;
    const auto nameOf = rowNamer(input, count);
    std::set<int> taken;
    for (size_t at = 0; at < count; ++at) {
        const Row row = input.slice[at];
        const Name name = inBothLanguages([&] { return nameOf(row); });
        Layer& series = addLayer(panel, name, name, at < shown ? freeColour(row, taken) : 0, *columns.back());
        // The last column is another one after each update.
        series.key = name.in(Language::Chinese);
        for (size_t index = 0; index < columns.size(); ++index)
            setPoint(series, items[index], *columns[index], row, input.positions[at]);
    }
    keepLargest(panel, shown, all, room, chart);
    input.measures = {{columns.back(), 0}};
    addScales(input, panel);
    panel.scales.front().measure = columns.front()->info.family;
    return panel;
}

/// A sheet that is laid out for the whole year has zeros right across for the months that are yet to come.
bool isPlaceholder(const Table& table, const Column& figure, Row row)
{
    constexpr int fewestColumns = 4;
    return figure.number(row) == 0 && std::ranges::count_if(table.columns, &Column::isFigure) >= fewestColumns &&
           std::ranges::all_of(table.columns, [&](const Column& column) {
               return !column.isFigure() || !column.info.addsUp() || orZero(column.number(row)) == 0;
           });
}

/// Gives each point that several rows fall on their sum, or their mean if they do not add up.
void combineRows(std::span<Layer> series, const Column& column, const Slice& slice, const Grouping& lines,
                 const Grouping& byPeriod, const Rows& itemOfPeriod)
{
    const Grouping points = crossed(lines, byPeriod);
    if (points.count == slice.size())
        return;
    const std::vector<double> values =
        aggregate({column.info.isKnownToAddUp() ? Aggregate::Function::Sum : Aggregate::Function::Mean, column.info.id},
                  slice, points);
    const Rows firsts = firstOfGroups(points);
    for (size_t point = 0; point < points.count; ++point) {
        const Row item = itemOfPeriod[byPeriod.groupOf[firsts[point]]];
        if (const uint32_t line = lines.groupOf[firsts[point]]; item != noRow && line < series.size()) {
            series[line].values[item] = values[point];
            series[line].positions[item] = noRow;
        }
    }
}

Panel downRows(ChartInput& input, Chart& chart, const SeriesRoom& room)
{
    Panel panel;
    const Slice& slice = input.slice;
    LineKeys keys = chooseLines(input, chart, room);
    const Column& periods = *slice.table->periodColumn();
    const Grouping byPeriod = groupRows({&periods}, *slice.rows);
    Rows examples = firstOfGroups(byPeriod);
    for (Row& example : examples)
        example = slice[example];
    Rows order = sortedPositions(periods, examples);
    std::erase_if(order, [&](Row group) { return !periods.hasValue(examples[group]); });
    // The axis runs from the first figure to the last, not through years that are listed but still blank.
    std::vector<uint8_t> hasFigure(byPeriod.count);
    for (const auto& [column, colour] : input.measures) {
        for (size_t at = 0; at < slice.size(); ++at)
            hasFigure[byPeriod.groupOf[at]] |=
                uint8_t(column->hasValue(slice[at]) && !isPlaceholder(*slice.table, *column, slice[at]));
    }
    const auto isDrawn = [&](Row group) { return hasFigure[group] != 0; };
    order.erase(std::find_if(order.rbegin(), order.rend(), isDrawn).base(), order.end());
    order.erase(order.begin(), std::ranges::find_if(order, isDrawn));
    std::vector<Period> ordered;
    for (const Row group : order)
        ordered.push_back(periods.period(examples[group]));
    const Rows items = layOut(ordered, panel);
    Rows itemOfPeriod(byPeriod.count, noRow);
    for (size_t at = 0; at < order.size(); ++at)
        itemOfPeriod[order[at]] = items[at];

    const bool addsUp = input.addsUp();
    std::optional<Column> latestNames;
    if (const auto names = std::ranges::find(keys.columns, slice.table->lineageColumn()); names != keys.columns.end())
        *names =
            &latestNames.emplace(underLatestNames(slice, **names, addsUp ? spanOfPeriods(slice).second : Period()));
    Grouping lines = groupRows(keys.columns, *slice.rows);
    if (keys.combinesRows && addsUp)
        chart.notices.push_back({[] { return Tr::tr("Each point is the sum of that period's rows."); }});
    else if (keys.combinesRows)
        chart.notices.push_back(
            Notice::published([] { return Tr::tr("Each point is the plain mean of that period's rows."); }));
    const size_t shown = std::min<size_t>(lines.count, std::max<size_t>(1, keys.mostShown / input.measures.size()));
    std::vector<Column> labels = groupLabels(keys.columns, slice, lines);
    const size_t built = room.keepsRest ? lines.count : shown;
    if (lines.count > std::min(shown, SeriesRoom().ofMany)) {
        const Rows largest = putLargestFirst(lines, built, slice, *input.measures.front().first);
        for (Column& label : labels)
            label = label.gathered(largest);
        panel.hasLargestFirst = input.measures.size() == 1;
    }
    // Some publishers mark the period instead of its figures: 202605Ⓟ.
    std::vector<uint8_t> isMarked(periods.dictionary().texts.size());
    for (const std::string_view mark : {"Ⓟ", "Ⓡ", "Ⓕ", "ⓟ", "ⓡ", "ⓕ", "(p)", "(r)", "(f)"})
        periods.dictionary().texts.markContaining(mark, isMarked);

    std::set<int> taken;
    for (const auto& [measure, colour] : input.measures) {
        const Column& column = *measure;
        const size_t first = panel.layers.size();
        for (Row line = 0; line < built; ++line) {
            const auto nameWith = [&](const Name& last) {
                return inBothLanguages([&] {
                    QStringList parts;
                    for (const Column& label : labels)
                        parts << label.shown(line);
                    return (last.isEmpty() ? parts : parts << last.text()).join(" · ");
                });
            };
            const Name name = nameWith(labels.empty() || input.measures.size() > 1 ? column.info.label() : Name());
            addLayer(panel, name, nameWith({}),
                     labels.empty() || line >= shown ? colour : freeColour(labels.front().cells()[line] - 1, taken),
                     column);
            if (const auto names = std::ranges::find_if(labels, &Column::lineage); names != labels.end())
                panel.layers.back().thing = names->thing(line);
        }
        for (size_t at = 0; at < slice.size(); ++at) {
            if (const Row item = itemOfPeriod[byPeriod.groupOf[at]]; item != noRow && lines.groupOf[at] < built)
                setPoint(panel.layers[first + lines.groupOf[at]], item, column, slice[at], input.positions[at],
                         isMarked[periods.cells()[slice[at]]] != 0);
        }
        if (keys.combinesRows || latestNames)
            combineRows(std::span(panel.layers).subspan(first), column, slice, lines, byPeriod, itemOfPeriod);
    }
    for (Layer& series : panel.layers) {
        std::ranges::sort(series.provisional);
        series.provisional.erase(std::ranges::unique(series.provisional).begin(), series.provisional.end());
    }
    keepLargest(panel, shown, lines.count, room, chart);
    std::erase_if(panel.layers, [&](const Layer& layer) { return shown > 1 && !layer.lastItem(); });
    if (!keys.columns.empty() && room.followsBy)
        chart.by = labels.front().info.id;
    addScales(input, panel);
    markEvents(input, panel, chart);
    return panel;
}

} // namespace

Panel timePanel(ChartInput& input, Chart& chart, const SeriesRoom& room)
{
    if (input.addPredecessors && input.addsUp())
        input.addPredecessors(input);
    Panel panel = periodHeadedColumns(*input.slice.table).size() > 1 ? acrossColumns(input, chart, room)
                                                                     : downRows(input, chart, room);
    panel.mark = Mark::Line;
    if (const std::vector<Period>& periods = panel.over<TimeDomain>()->periods; !periods.empty())
        chart.span = {periods.front(), periods.back()};
    return panel;
}

} // namespace twstats
