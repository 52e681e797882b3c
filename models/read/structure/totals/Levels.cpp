#include "models/read/structure/totals/Levels.h"

#include <algorithm>
#include <unordered_set>

namespace twstats {
namespace {

size_t countChanges(const LabelColumn& column, size_t rowCount)
{
    size_t changes = 0;
    for (Row row = 1; row < rowCount; ++row)
        changes += column.idOf(row) != column.idOf(row - 1);
    return changes;
}

Rows refined(const Rows& starts, const LabelColumn& column)
{
    Rows finer;
    for (size_t block = 0; block + 1 < starts.size(); ++block) {
        for (Row row = starts[block]; row < starts[block + 1]; ++row) {
            if (row == starts[block] || column.idOf(row) != column.idOf(row - 1))
                finer.push_back(row);
        }
    }
    finer.push_back(starts.back());
    return finer;
}

/// A column groups the rows if its labels do not keep coming back within one block of the level outside.
bool groupsRows(const Rows& outer, const Rows& finer, const LabelColumn& column)
{
    std::unordered_set<uint64_t> different;
    size_t labelled = 0;
    size_t block = 0;
    for (const Row row : std::span(finer).first(finer.size() - 1)) {
        block += row >= outer[block + 1];
        if (column.idOf(row) != 0) {
            different.insert(uint64_t(block) << 32 | column.idOf(row));
            ++labelled;
        }
    }
    return different.size() * 3 >= labelled * 2;
}

/// A table's one grand total, at its top or its foot, belongs to no block, whatever labels stand beside it.
void setGrandTotalApart(std::vector<Level>& levels, const std::deque<LabelColumn>& columns, size_t rowCount)
{
    for (const Row row : {Row(0), Row(rowCount - 1)}) {
        const auto namesItAlone = [&](const LabelColumn& column) {
            const auto cells = column.column.cells();
            return column.claimOf(row) == TotalClaim::Certain && column.cluesAt(row).reach > 1 &&
                   std::ranges::count(cells, cells[row]) == 1 && (row == 0 || rowCount == cells.size());
        };
        const auto named = std::ranges::find_if(columns, namesItAlone);
        if (named == columns.end())
            continue;
        // 亞洲合計 at the top is one of several, unless it reaches further than they do.
        const uint8_t reach = named->cluesAt(row).reach;
        size_t peers = 0;
        for (Row other = 0; other < rowCount; ++other)
            peers += named->claimOf(other) == TotalClaim::Certain && named->cluesAt(other).reach >= reach;
        for (Level& level : levels) {
            const Row cut = std::max<Row>(row, 1);
            const auto at = std::ranges::lower_bound(level.starts, cut);
            const bool isByPeriod = level.columns.front()->claimOf(row) == TotalClaim::Never;
            if (peers == 1 && *at != cut && !isByPeriod && &level != &levels.back())
                level.starts.insert(at, cut);
        }
    }
}

} // namespace

std::vector<Level> findLevels(const std::deque<LabelColumn>& columns, size_t rowCount, Nesting nesting)
{
    std::vector<std::pair<size_t, const LabelColumn*>> ranked;
    for (const LabelColumn& column : columns) {
        if (const size_t changes = countChanges(column, rowCount); changes > 0)
            ranked.emplace_back(changes, &column);
    }
    std::ranges::stable_sort(ranked, {}, [](const auto& item) { return item.first; });

    constexpr size_t mostLevels = 6;
    std::vector<Level> levels;
    Level rows{{}, firstRows(rowCount + 1)};
    for (const auto& [changes, column] : ranked) {
        const Role role = column->column.role();
        const bool isSparseCode = !column->namesRows() && std::ranges::contains(column->column.cells(), emptyCell);
        const bool mayNest =
            (nesting == Nesting::ByAllLabels || role == Role::Period || role == Role::Section) && !isSparseCode;
        const Rows outer = levels.empty() ? Rows{0, Row(rowCount)} : levels.back().starts;
        Rows finer = mayNest && levels.size() < mostLevels ? refined(outer, *column) : Rows();
        if (!levels.empty() && finer.size() == outer.size())
            levels.back().columns.push_back(column);
        else if (!finer.empty() && finer.size() <= rowCount && groupsRows(outer, finer, *column))
            levels.push_back({{column}, std::move(finer)});
        else
            rows.columns.push_back(column);
    }
    // Rows that no further label tells apart are all parts of their block.
    if (!rows.columns.empty())
        levels.push_back(std::move(rows));
    for (Level& level : levels) {
        // Of the columns that change together, a name is better than a code, and the one that changes most is best.
        const auto rank = [&](const LabelColumn* column) {
            const auto index = std::ranges::find(ranked, column, [](const auto& item) { return item.second; });
            const bool changesMost = index->first * 2 > level.starts.size() - 1;
            return std::tuple(!changesMost, !column->namesRows(), &column->column);
        };
        std::ranges::sort(level.columns, {}, rank);
    }
    setGrandTotalApart(levels, columns, rowCount);
    return levels;
}

} // namespace twstats
