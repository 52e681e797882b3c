#include "models/table/Concatenate.h"

#include "models/base/Parallel.h"
#include "models/base/Progress.h"
#include "models/table/CommonType.h"

#include <algorithm>
#include <numeric>

namespace twstats {
namespace {

template <class T>
void extend(std::vector<T>& list, const std::vector<T>& more)
{
    list.insert(list.end(), more.begin(), more.end());
}

/// What any part knows about the column holds for all of it.
ColumnInfo unitedInfo(const std::vector<Column>& parts)
{
    ColumnInfo info = parts.front().info;
    for (const Column& part : parts) {
        info.places = std::max(info.places, part.info.places);
        info.isRounded = info.isRounded || part.info.isRounded;
        info.headings += part.info.headings;
        if (info.kind == Kind::Unknown) {
            info.kind = part.info.kind;
            info.kindReason = part.info.kindReason;
        }
        if (!info.unit.isKnown())
            info.unit = part.info.unit;
        if (!info.question)
            info.question = part.info.question;
    }
    info.headings.removeDuplicates();
    return info;
}

/// Carries totals over to other row numbers; `moved` gives noRow for a row that is gone.
void moveTotals(const Totals& totals, const std::function<Row(Row)>& moved, std::vector<Total>& out)
{
    std::map<const Rows*, std::shared_ptr<Rows>> movedParts;
    for (const Total& total : totals.all()) {
        if (moved(total.row) == noRow)
            continue;
        auto& parts = movedParts[total.parts.get()];
        if (!parts) {
            parts = std::make_shared<Rows>();
            std::ranges::transform(*total.parts, std::back_inserter(*parts), moved);
            std::erase(*parts, noRow);
        }
        out.push_back({moved(total.row), parts, total.breakdown});
    }
}

} // namespace

Column concatenate(const std::vector<Column>& columns)
{
    const std::vector<Column> parts = ofOneType(columns);
    const ColumnType type = parts.front().type();
    const bool hasEnglish =
        std::ranges::any_of(parts, [](const Column& part) { return part.dictionary().english.size() > 0; });
    const bool hasPeriods = std::ranges::all_of(parts, &Column::hasPeriods);

    auto dictionary = std::make_shared<Dictionary>();
    dictionary->textsArePeriods = type == ColumnType::Period;
    std::map<const Dictionary*, Cell> offsets;
    std::vector<const Lineage*> lineages;
    std::vector<Cell> cells;
    cells.reserve(
        std::transform_reduce(parts.begin(), parts.end(), size_t(0), std::plus(), std::mem_fn(&Column::size)));
    for (const Column& part : parts) {
        const Dictionary& entries = part.dictionary();
        const auto [offset, isNew] = offsets.try_emplace(&entries, dictionary->texts.size());
        if (isNew) {
            dictionary->texts.append(entries.texts);
            if (hasEnglish)
                dictionary->english.append(entries.english.size() > 0 ? entries.english : entries.texts);
            if (hasPeriods)
                extend(dictionary->periods, entries.periods);
            extend(dictionary->numbers, entries.numbers);
            extend(dictionary->readings, entries.readings);
        }
        if (entries.lineage && std::ranges::find(lineages, entries.lineage.get()) == lineages.end()) {
            lineages.push_back(entries.lineage.get());
            dictionary->lineage = entries.lineage;
        }
        std::ranges::transform(part.cells(), std::back_inserter(cells), [shift = offset->second](Cell cell) {
            return cell == emptyCell || decimal::is(cell) ? cell : cell + shift;
        });
    }
    if (lineages.size() > 1)
        dictionary->lineage = Lineage::united(lineages);
    return {unitedInfo(parts), type, std::move(cells), std::move(dictionary)};
}

const Column* counterpartIn(const Table& table, const Column& column, const Table& own)
{
    const Column* found = table.find(column.info.id);
    if (found == nullptr && &column == own.periodColumn() && column.type() == ColumnType::Period) {
        const Column* periods = table.periodColumn();
        if (periods != nullptr && periods->type() == ColumnType::Period && own.find(periods->info.id) == nullptr)
            return periods;
    }
    const bool differsInUnit = found != nullptr && found->info.unit.isKnown() && column.info.unit.isKnown() &&
                               found->info.unit != column.info.unit;
    return differsInUnit ? nullptr : found;
}

Table concatenate(const std::vector<Table>& tables)
{
    if (tables.size() == 1)
        return tables.front();
    Table names;
    std::vector<std::vector<const Column*>> sources;
    for (size_t index = 0; index < tables.size(); ++index) {
        for (const Column& column : tables[index].columns) {
            const Column* known = counterpartIn(names, column, tables[index]);
            auto at = size_t(known != nullptr ? names.indexOf(*known) : 0);
            if (known == nullptr || sources[at][index] != nullptr) {
                at = sources.size();
                names.add(column);
                sources.emplace_back(tables.size());
            }
            sources[at][index] = &column;
        }
    }

    Table result{.columns = names.columns, .usualFrequency = tables.front().usualFrequency};
    parallelFor(sources.size(), [&](size_t at) {
        std::vector<Column> parts;
        for (size_t index = 0; index < tables.size(); ++index) {
            const Column* column = sources[at][index];
            parts.push_back(column != nullptr ? *column
                                              : names.columns[at].gathered(Rows(tables[index].rowCount(), noRow)));
        }
        parts.front().info = names.columns[at].info;
        result.columns[at] = concatenate(parts);
    });
    std::vector<Total> totals;
    Row offset = 0;
    for (const Table& table : tables) {
        moveTotals(table.totals, [offset](Row row) { return row + offset; }, totals);
        offset += Row(table.rowCount());
    }
    result.totals = Totals(std::move(totals), offset);
    return result;
}

Table gathered(const Table& table, const Rows& rows)
{
    Table result{.columns = {}, .usualFrequency = table.usualFrequency};
    for (const Column& column : table.columns) {
        checkCancelled();
        result.columns.push_back(column.gathered(rows));
    }
    if (!table.totals.isEmpty()) {
        Rows positions(table.rowCount(), noRow);
        for (Row at = 0; at < rows.size(); ++at)
            positions[rows[at]] = at;
        std::vector<Total> totals;
        moveTotals(table.totals, [&](Row row) { return positions[row]; }, totals);
        result.totals = Totals(std::move(totals), rows.size());
    }
    return result;
}

} // namespace twstats
