#include "models/engine/Stacking.h"

#include "models/base/Progress.h"
#include "models/engine/Requirements.h"
#include "models/read/meaning/Words.h"
#include "models/table/Concatenate.h"
#include "models/table/HeadingPeriods.h"

#include <algorithm>
#include <map>

namespace twstats {
namespace {

/// The places among `columns` of the total's parts, or of their own parts where they have some among them.
Rows partsAmong(const Table& table, const Column& total, const std::vector<const Column*>& columns)
{
    Rows places;
    for (const QString& id : total.info.parts) {
        const Column* part = table.find(id);
        const Rows below = part != nullptr ? partsAmong(table, *part, columns) : Rows();
        places.insert(places.end(), below.begin(), below.end());
        if (const auto own = std::ranges::find(columns, part); below.empty() && own != columns.end())
            places.push_back(Row(own - columns.begin()));
    }
    return places;
}

/// For each column, those that it covers: itself, or for a total its parts. Where reading found no parts, the heading
/// decides: a region covers the columns up to the next region, and any other total covers them all.
std::vector<Rows> coveredColumns(const Table& table, const std::vector<const Column*>& columns)
{
    std::vector<TotalWord> words;
    words.reserve(columns.size());
    for (const Column* column : columns)
        words.push_back(totalWord(column->info.name.in(Language::Chinese).toStdString()));
    const auto isTotal = [&](size_t at) {
        return words[at] == TotalWord::Area || words[at] == TotalWord::Certain || words[at] == TotalWord::English;
    };
    std::vector<Rows> covered(columns.size());
    for (Row at = 0; at < columns.size(); ++at) {
        if (!columns[at]->info.parts.isEmpty()) {
            covered[at] = partsAmong(table, *columns[at], columns);
        } else if (isTotal(at)) {
            const bool isRegion = words[at] == TotalWord::Area && at > 0 && at + 1 < columns.size() && !isTotal(at + 1);
            for (Row part = isRegion ? at + 1 : 0; part < columns.size(); ++part) {
                if (!isTotal(part))
                    covered[at].push_back(part);
                else if (isRegion)
                    break;
            }
        }
        if (covered[at].empty())
            covered[at] = {at};
    }
    return covered;
}

Totals stackedTotals(const Table& wide, const std::vector<Rows>& covered)
{
    const auto width = Row(covered.size());
    std::vector<const Rows*> partsOfRow(wide.rowCount());
    std::vector<uint32_t> breakdownOfRow(wide.rowCount());
    for (const Total& total : wide.totals.all()) {
        partsOfRow[total.row] = total.parts.get();
        breakdownOfRow[total.row] = total.breakdown;
    }
    // Totals that share their parts in the wide table go on sharing them.
    std::map<std::pair<const Rows*, Row>, std::shared_ptr<const Rows>> shared;
    const auto partsOf = [&](const Rows& rows, Row column) {
        Rows parts;
        for (const Row partRow : rows) {
            for (const Row partColumn : covered[column])
                parts.push_back(partRow * width + partColumn);
        }
        return std::make_shared<const Rows>(std::move(parts));
    };
    std::vector<Total> totals;
    for (Row row = 0; row < wide.rowCount(); ++row) {
        checkCancelledAt(row);
        for (Row column = 0; column < width; ++column) {
            if (partsOfRow[row] == nullptr && covered[column].front() == column)
                continue;
            if (partsOfRow[row] == nullptr) {
                totals.push_back({row * width + column, partsOf({row}, column)});
                continue;
            }
            std::shared_ptr<const Rows>& parts = shared[{partsOfRow[row], column}];
            if (!parts)
                parts = partsOf(*partsOfRow[row], column);
            totals.push_back({row * width + column, parts, breakdownOfRow[row]});
        }
    }
    return {std::move(totals), wide.rowCount() * width};
}

} // namespace

bool isHeadedByPeriod(const Column* column)
{
    return column->isNumber() && headingPeriod(column->info).isValid();
}

Stage stackColumns(const Stage& input, const std::vector<const Column*>& columns, const ColumnInfo& name,
                   const ColumnInfo& value)
{
    requireRoom(input.size() * columns.size(), input.table().columns.size() - columns.size() + 2);
    const Table wide = gathered(input.table(), input.rows());
    Rows positions;
    Rows stackedRows;
    std::vector<Cell> nameCells;
    for (Row row = 0; row < input.size(); ++row) {
        checkCancelledAt(row);
        for (Row column = 0; column < columns.size(); ++column) {
            positions.push_back(row);
            stackedRows.push_back(column * Row(input.size()) + row);
            nameCells.push_back(column + 1);
        }
    }

    Table table{.columns = {},
                .totals = stackedTotals(wide, coveredColumns(input.table(), columns)),
                .usualFrequency = wide.usualFrequency};
    std::vector<Column> stacked;
    std::vector<Name> names;
    std::vector<Period> periods;
    for (const Column* column : columns) {
        stacked.push_back(wide.get(column->info.id));
        names.push_back(column->info.name);
        periods.push_back(headingPeriod(column->info));
    }
    for (size_t index = 0; index < wide.columns.size(); ++index) {
        checkCancelled();
        if (std::ranges::find(columns, &input.table().columns[index]) == columns.end())
            table.add(wide.columns[index].gathered(positions));
    }
    table.add(std::ranges::all_of(columns, isHeadedByPeriod) ? Column::ofPeriods(name, periods, std::move(nameCells))
                                                             : Column::ofNames(name, names, std::move(nameCells)));
    Column values = concatenate(stacked).gathered(stackedRows);
    const ColumnInfo united = std::exchange(values.info, value);
    values.info.places = united.places;
    values.info.question = united.question;
    table.add(std::move(values));
    return input.withRows(std::move(table), std::move(positions));
}

} // namespace twstats
