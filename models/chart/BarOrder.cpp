#include "models/chart/BarOrder.h"

#include "models/engine/Aggregate.h"
#include "models/engine/GroupInput.h"
#include "models/engine/Rules.h"
#include "models/table/Grouping.h"

#include <QRegularExpression>

#include <algorithm>
#include <ranges>

namespace twstats {
namespace {

constexpr size_t mostBars = 30;
constexpr size_t mostOrderedBars = 130;
/// So few are easily compared in the order that the publisher gave them.
constexpr size_t mostUnsorted = 8;

/// Periods, or labels of which nearly all begin with a number that goes one way: ages, incomes, floors.
bool hasOrderedLabels(const ChartInput& input)
{
    const size_t count = input.slice.size();
    if (count > mostOrderedBars)
        return false;
    QString by;
    const auto nameOf = rowNamer(input, count, &by);
    const Column* labels = input.slice.table->find(by);
    if (labels != nullptr && (labels->hasPeriods() || labels->role() == Role::Month))
        return true;
    static const QRegularExpression number(R"(^(?:未滿|滿|第|[<>≦≧]|under |age )?\s*(\d[\d,.]*))",
                                           QRegularExpression::CaseInsensitiveOption);
    std::vector<double> values;
    for (const Row row : *input.slice.rows) {
        if (const auto match = number.match(nameOf(row).normalized(QString::NormalizationForm_KC)); match.hasMatch())
            values.push_back(match.captured(1).remove(',').toDouble());
    }
    return labels != nullptr && labels->role() != Role::Code && values.size() * 4 >= count * 3 && values.size() > 2 &&
           values.front() != values.back() &&
           (std::ranges::is_sorted(values) || std::ranges::is_sorted(values, std::greater()));
}

/// Where each period repeats the same things, a bar for every row would mix the periods up.
void keepOnePeriod(ChartInput& input, Chart& chart)
{
    const Column* periods = input.slice.table->periodColumn();
    if (periods == nullptr || input.slice.size() <= mostUnsorted || input.isSorted ||
        input.choice.by == periods->info.id)
        return;
    const size_t count = groupRows({periods}, *input.slice.rows).count;
    if (count < 2 || input.slice.size() < 2 * count)
        return;
    if (const Period latest = keepLatestPeriod(input); latest.isValid())
        noteChartShows(latest, input, chart);
}

/// Where labels cross, as districts do with sexes and ages, a bar for each row would be a list of fragments.
void sumByFirstLabel(ChartInput& input, Chart& chart)
{
    const Table& table = *input.slice.table;
    const size_t size = input.slice.size();
    const bool isChosen =
        input.isSorted || input.isGrouped || !input.choice.by.isEmpty() || !input.facts.rankedBy.isEmpty();
    const auto namesEachRow = [&](const Column& column) {
        return column.type() == ColumnType::Text && size_t(column.dictionary().texts.size()) * 5 > table.rowCount() * 4;
    };
    if (size <= mostUnsorted || isChosen || !input.addsUp() || spansPeriods(input.slice) ||
        std::ranges::any_of(table.columns, namesEachRow) ||
        std::ranges::any_of(input.measures, [](const auto& measure) { return measure.first->info.followsItem; }))
        return;
    for (const Column& label : table.columns) {
        constexpr size_t fewest = 3;
        const Grouping groups = label.role() == Role::Label ? groupRows({&label}, *input.slice.rows) : Grouping();
        if (groups.count < fewest)
            continue;
        if (size_t(groups.count) * 3 > size * 2)
            return;
        Table sums;
        sums.add(groupLabels({&label}, input.slice, groups).front());
        for (const auto& [figure, colour] : input.measures)
            sums.add(Column::ofNumbers(figure->info,
                                       aggregate({Aggregate::Function::Sum, figure->info.id}, input.slice, groups)));
        const Slice summed = Slice::whole(std::move(sums));
        for (size_t at = 0; at < input.measures.size(); ++at)
            input.measures[at].first = &summed.table->columns[at + 1];
        input.slice = summed;
        input.positions.assign(groups.count, noRow);
        chart.notices.push_back({[] { return Tr::tr("Each bar is the sum of its rows."); }});
        return;
    }
}

/// A stack is as long as all its parts; bars side by side are ranked by the first.
std::vector<double> lengthsOf(const ChartInput& input, Arrangement arrangement)
{
    std::vector<double> lengths(input.slice.size());
    for (const auto& [column, colour] :
         std::span(input.measures).first(arrangement != Arrangement::Stacked ? 1 : input.measures.size())) {
        for (size_t at = 0; at < lengths.size(); ++at)
            lengths[at] += column->number(input.slice[at]);
    }
    return lengths;
}

/// The first positions in that order, without sorting the rest.
Rows firstBy(size_t count, const auto& comesBefore)
{
    Rows first(std::min(count, mostBars));
    std::ranges::partial_sort_copy(std::views::iota(Row(0), Row(count)), first, comesBefore);
    return first;
}

} // namespace

NameDomain chooseBars(ChartInput& input, Chart& chart, Arrangement arrangement)
{
    NameDomain rows;
    keepOnePeriod(input, chart);
    sumByFirstLabel(input, chart);
    const size_t count = rows.count = input.slice.size();
    const bool keepsOrder = input.isRanked || !input.facts.rankedBy.isEmpty();
    rows.isOrdered = !keepsOrder && hasOrderedLabels(input);
    if (rows.isOrdered)
        return rows;

    const std::vector<double> lengths = lengthsOf(input, arrangement);
    // Among figures that are all negative, the largest are the lowest.
    const double sign = std::ranges::any_of(lengths, [](double length) { return length > 0; }) ? -1 : 1;
    const auto rankOf = [&](Row at) {
        return std::pair(keepsOrder ? 0 : std::isnan(lengths[at]) ? HUGE_VAL : sign * lengths[at], at);
    };
    Rows ranked = firstBy(count, [&](Row a, Row b) { return rankOf(a) < rankOf(b); });
    const auto isNear = [&](Row at) { return !(lengths[at] * lengths[ranked.front()] < 0); };
    Rows far =
        firstBy(count, [&](Row a, Row b) { return std::pair(isNear(a), rankOf(b)) < std::pair(isNear(b), rankOf(a)); });
    std::erase_if(far, isNear);
    far.resize(std::min(far.size(), mostBars / 2));
    rows.farEnd = far.size();
    std::erase_if(ranked, [&](Row at) { return std::ranges::contains(far, at); });
    ranked.resize(std::min(ranked.size(), mostBars - far.size()));
    ranked.insert(ranked.end(), far.rbegin(), far.rend());

    if (count <= (input.isSorted ? mostBars : mostUnsorted)) {
        rows.ranking = std::move(ranked);
    } else {
        rows.ranking = firstRows(ranked.size());
        input.keep(std::move(ranked));
    }
    return rows;
}

} // namespace twstats
