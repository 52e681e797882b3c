#include "models/engine/Facets.h"

#include "models/base/Parallel.h"
#include "models/engine/StepContext.h"
#include "models/view/PanelFilters.h"

#include <algorithm>

namespace twstats {
namespace {

constexpr size_t mostFacets = 8;
constexpr size_t mostValues = 3000;

std::vector<FacetValue> splitLists(const std::vector<FacetValue>& lists)
{
    QMap<QString, size_t> counts;
    for (const FacetValue& list : lists) {
        for (const QString& item : listItems(list.value.toStdString()))
            counts[item] += list.rows;
    }
    std::vector<FacetValue> items;
    for (auto item = counts.cbegin(); item != counts.cend(); ++item)
        items.push_back({item.key(), Name::same(item.key()), item.value()});
    return items;
}

bool holdsCategories(const Column& column)
{
    // The dictionary of a table that was put together from several may hold each value several times.
    if (column.type() != ColumnType::Text || !column.namesRows() || column.dictionary().texts.size() > 10 * mostValues)
        return false;
    const size_t values = column.dictionary().classes().count;
    return values > 2 && (values <= mostValues || column.info.isList);
}

/// The rows that the panels' filters choose among, and those filters.
struct Choice {
    Slice rows;
    std::vector<FilterStep> filters;
};

Choice choiceOf(const View& view, const Outcome& outcome, const LoadTable& load, Progress& progress)
{
    const auto [begin, end] = panelStepsOf(view);
    const Table& prepared = outcome.inputOf(end).table();
    Choice choice;
    View unfiltered{.source = {}, .search = view.search, .frequency = view.frequency, .kinds = view.kinds};
    bool preparesAfterFilter = false;
    for (size_t index = 0; index < end; ++index) {
        const auto* filter = view.steps[index].as<FilterStep>();
        if (index >= begin && filter != nullptr && prepared.find(filter->column) != nullptr) {
            choice.filters.push_back(*filter);
        } else {
            unfiltered.steps.push_back(view.steps[index]);
            preparesAfterFilter = preparesAfterFilter || !choice.filters.empty();
        }
    }
    choice.rows = preparesAfterFilter
                      ? evaluate(unfiltered, outcome.last.chain().front()->slice, load, progress).result()
                      : outcome.inputOf(unfiltered.steps.size()).slice;
    return choice;
}

Mask maskOf(const FilterStep& filter, const Slice& rows, Progress& progress)
{
    Mask mask(rows.size());
    const Stage kept = filter.run({rows}, {progress});
    for (const Row position : *kept.positions)
        mask[position] = 1;
    return mask;
}

} // namespace

std::vector<FacetValue> countValues(const Column& column, const Rows& rows, size_t most)
{
    const Dictionary& dictionary = column.dictionary();
    std::vector<uint32_t> uses(dictionary.texts.size());
    for (const Row row : rows)
        ++uses[column.cells()[row]];

    // A value stands under its last entry in use, which for a renamed school is its latest name.
    const Numbering& classes = dictionary.classes();
    std::vector<std::pair<uint32_t, size_t>> entryAndRows(classes.count);
    for (uint32_t entry = 0; entry < uses.size(); ++entry) {
        if (auto& item = entryAndRows[classes.ofEntry[entry]]; uses[entry] > 0)
            item = {entry, item.second + uses[entry]};
    }
    std::erase_if(entryAndRows, [](const auto& item) { return item.second == 0; });
    const bool byPeriod = column.type() == ColumnType::Period;
    std::ranges::stable_sort(entryAndRows, {}, [&](const auto& item) {
        return byPeriod ? dictionary.periods[item.first].key() : -qint64(item.second);
    });
    if (byPeriod && entryAndRows.size() > most)
        entryAndRows.erase(entryAndRows.begin(), entryAndRows.end() - qsizetype(most));
    entryAndRows.resize(std::min(entryAndRows.size(), column.info.isList ? entryAndRows.size() : most));

    std::vector<FacetValue> values;
    for (const auto& item : entryAndRows) {
        const uint32_t entry = item.first;
        const QString text = toQString(dictionary.texts[entry]);
        if (byPeriod && dictionary.periods[entry].isValid())
            values.push_back({dictionary.periods[entry].code(),
                              inBothLanguages([&] { return dictionary.periods[entry].text(); }), item.second});
        else if (text.isEmpty())
            values.push_back({text, inBothLanguages([] { return Tr::tr("(blank)"); }), item.second});
        else
            values.push_back({text, {text, toQString(dictionary.text(entry, Language::English))}, item.second});
    }
    if (column.info.isList) {
        values = splitLists(values);
        std::ranges::stable_sort(values, std::greater(), &FacetValue::rows);
    }
    return values;
}

std::vector<Facet> countFacets(const View& view, const Outcome& outcome, const LoadTable& load, Progress& progress)
{
    if (outcome.error)
        return {};
    const Choice choice = choiceOf(view, outcome, load, progress);
    const Slice& source = choice.rows;
    const Table& table = *source.table;
    std::vector<const Column*> columns;
    for (const Column& column : table.columns) {
        if (holdsCategories(column))
            columns.push_back(&column);
    }
    std::ranges::stable_sort(columns, {}, [](const Column* column) {
        return column->info.isList ? 0 : column->dictionary().classes().count;
    });
    columns.resize(std::min(columns.size(), mostFacets));
    if (columns.empty())
        return {};

    Mask common(source.size(), 1);
    const Column* periods = table.periodColumn();
    if (const Period& held = outcome.facts().heldPeriod;
        held.isValid() && periods != nullptr && periods->type() == ColumnType::Period)
        common = rowsMeeting({Condition::Test::Is, {held.code()}}, *periods, source);
    // A column's own ticks do not count against it, so that its other values can still be added.
    std::vector<std::pair<const Column*, Mask>> ticks;
    for (const FilterStep& filter : choice.filters) {
        if (table.find(filter.column) == nullptr)
            continue;
        if (filter.test == FilterStep::Test::Is)
            ticks.emplace_back(table.find(filter.column), maskOf(filter, source, progress));
        else
            intersect(common, maskOf(filter, source, progress));
    }

    std::vector<Facet> facets(columns.size());
    parallelFor(columns.size(), [&](size_t index) {
        progress.check();
        const Column& column = *columns[index];
        Mask mask = common;
        for (const auto& [ticked, other] : ticks) {
            if (ticked != &column)
                intersect(mask, other);
        }
        const bool takesAll = std::ranges::find(mask, 0) == mask.end();
        facets[index] = {column.info.id, column.info.name,
                         takesAll ? countValues(column, *source.rows, mostValues)
                                  : countValues(column, *source.selected(passing(mask)).rows, mostValues)};
    });
    return facets;
}

} // namespace twstats
