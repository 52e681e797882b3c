#include "models/table/Concatenate.h"

#include <algorithm>

namespace twstats {
namespace {

Column asText(const Column& column)
{
    if (!column.isNumber())
        return column;
    auto dictionary = std::make_shared<Dictionary>();
    TextIndex index;
    index.intern(dictionary->texts, {});
    std::vector<Cell> cells;
    for (Row row = 0; row < column.size(); ++row)
        cells.push_back(index.intern(dictionary->texts, column.plain(row, Language::Chinese)));
    return {column.info, ColumnType::Text, std::move(cells), std::move(dictionary)};
}

template <class T>
void extend(std::vector<T>& list, const std::vector<T>& more)
{
    list.insert(list.end(), more.begin(), more.end());
}

bool hasAnyValue(const Column& column)
{
    return std::ranges::any_of(firstRows(column.size()),
                               [&](Row row) { return !column.plain(row, Language::Chinese).empty(); });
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
        out.push_back({moved(total.row), parts});
    }
}

} // namespace

Column concatenate(const std::vector<Column>& columns)
{
    ColumnInfo info = columns.front().info;
    const auto filled = std::ranges::find_if(columns, hasAnyValue);
    const Column& model = filled != columns.end() ? *filled : columns.front();
    ColumnType type = model.type();
    if (std::ranges::any_of(columns,
                            [&](const Column& column) { return column.type() != type && hasAnyValue(column); }))
        type = ColumnType::Text;
    const bool hasEnglish =
        std::ranges::any_of(columns, [](const Column& column) { return column.dictionary().english.size() > 0; });
    const bool hasPeriods = type == ColumnType::Period || std::ranges::all_of(columns, &Column::hasPeriods);

    auto dictionary = std::make_shared<Dictionary>();
    dictionary->textsArePeriods = type == ColumnType::Period;
    std::map<const Dictionary*, Cell> offsets;
    std::vector<Column> parts;
    std::vector<Cell> cells;
    for (const Column& original : columns) {
        const Column& part = parts.emplace_back(type == ColumnType::Text ? asText(original) : original);
        const bool isBlank = type != ColumnType::Text && part.type() != type;
        const Column& lender = isBlank ? model : part;
        const Dictionary& entries = lender.dictionary();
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
        for (const Cell cell : part.cells())
            cells.push_back(isBlank || cell == emptyCell ? emptyCell
                            : decimal::is(cell)          ? cell
                                                         : cell + offset->second);
        info.places = std::max(info.places, part.info.places);
        info.headings += part.info.headings;
    }
    info.headings.removeDuplicates();
    return {std::move(info), type, std::move(cells), std::move(dictionary)};
}

Table concatenate(const std::vector<Table>& tables)
{
    if (tables.size() == 1)
        return tables.front();
    Table names;
    std::vector<std::vector<const Column*>> sources;
    for (size_t index = 0; index < tables.size(); ++index) {
        for (const Column& column : tables[index].columns) {
            const Column* known = names.find(column.info.id);
            auto at = size_t(known != nullptr ? known - names.columns.data() : 0);
            if (known == nullptr || sources[at][index] != nullptr) {
                at = sources.size();
                names.add(column);
                sources.emplace_back(tables.size());
            }
            sources[at][index] = &column;
        }
    }

    Table result{.columns = {}, .usualFrequency = tables.front().usualFrequency};
    for (size_t at = 0; at < sources.size(); ++at) {
        std::vector<Column> parts;
        for (size_t index = 0; index < tables.size(); ++index) {
            const Column* column = sources[at][index];
            parts.push_back(column != nullptr ? *column
                                              : names.columns[at].gathered(Rows(tables[index].rowCount(), noRow)));
        }
        parts.front().info = names.columns[at].info;
        result.columns.push_back(concatenate(parts));
    }
    std::vector<Total> totals;
    Row offset = 0;
    for (const Table& table : tables) {
        moveTotals(
            table.totals, [offset](Row row) { return row + offset; }, totals);
        offset += Row(table.rowCount());
    }
    result.totals = Totals(std::move(totals), offset);
    return result;
}

Table gathered(const Table& table, const Rows& rows)
{
    Table result{.columns = {}, .usualFrequency = table.usualFrequency};
    for (const Column& column : table.columns)
        result.columns.push_back(column.gathered(rows));
    if (!table.totals.isEmpty()) {
        Rows positions(table.rowCount(), noRow);
        for (Row at = 0; at < rows.size(); ++at)
            positions[rows[at]] = at;
        std::vector<Total> totals;
        moveTotals(
            table.totals, [&](Row row) { return positions[row]; }, totals);
        result.totals = Totals(std::move(totals), rows.size());
    }
    return result;
}

} // namespace twstats
