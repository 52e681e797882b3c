#include "models/read/structure/totals/Mismatches.h"

#include <algorithm>
#include <unordered_map>

namespace twstats {
namespace {

struct Mismatch {
    Row row = 0;
    double total = 0;
    double sum = 0;
};

/// Years and their months may stand under one total, and are never added together.
bool hasOneFrequency(const Table& table, const Rows& rows)
{
    const Column* periods = table.periodColumn();
    return periods == nullptr || std::ranges::all_of(rows, [&](Row row) {
               return periods->period(row).frequency == periods->period(rows.front()).frequency;
           });
}

/// The totals that are sums, going by their size, and differ from that of their parts.
std::vector<Mismatch> findMismatches(const Table& table, const Column& column, const RowTree& tree)
{
    constexpr double leastDifference = 0.02;
    const Precision precision = precisionOf(column);
    std::unordered_map<const Rows*, double> sums;
    std::vector<Mismatch> mismatches;
    // Of totals with the same parts, such as one with and one without graduate schools, one that holds them all will
    // do.
    std::vector<uint8_t> isHeld(table.rowCount());
    for (Row row = 0; row < tree.rows.size(); ++row) {
        const RowNode& node = tree.rows[row];
        const double total = column.number(row);
        if (!node.parts || node.parts->empty() || node.breakdown != 0 || !(total > 0))
            continue;
        const auto [known, isNew] = sums.try_emplace(node.parts.get());
        for (const Row part : isNew ? std::span(*node.parts) : std::span<const Row>())
            known->second += orZero(column.number(part));
        const double sum = known->second;
        const auto count = double(node.parts->size());
        const bool agrees =
            std::abs(sum - total) <= std::max(leastDifference * total, roundingRoom(precision, node.parts->size()));
        // A total far above its parts' mean is a sum and no average. Shares of 100 may overlap.
        const bool isSum = total > std::min(2.5, 0.9 * count) * sum / count && total != 100;
        if ((agrees || total > sum) && isHeld[node.parts->front()] == 0)
            std::ranges::for_each(*node.parts, [&](Row part) { isHeld[part] = 1; });
        if (!agrees && !node.isProved && (node.isLabelled || sum < total) && sum > 0 && isSum &&
            hasOneFrequency(table, *node.parts))
            mismatches.push_back({row, total, sum});
    }
    std::erase_if(mismatches, [&](const Mismatch& mismatch) {
        const Rows& parts = *tree.rows[mismatch.row].parts;
        return mismatch.sum > mismatch.total && isHeld[parts.front()] != 0 && isHeld[parts.back()] != 0;
    });
    return mismatches;
}

/// The total counts in place of its parts.
void trust(const std::vector<Mismatch>& mismatches, RowTree& tree)
{
    Rows replacements(tree.rows.size(), noRow);
    std::vector<Mismatch> largestFirst = mismatches;
    std::ranges::stable_sort(largestFirst, std::greater(), &Mismatch::total);
    for (const Mismatch& mismatch : largestFirst) {
        const auto parts = tree.rows[mismatch.row].parts;
        if (replacements[parts->front()] != noRow)
            continue;
        const auto total = std::make_shared<const Rows>(Rows{mismatch.row});
        for (const Row part : *parts) {
            replacements[part] = mismatch.row;
            tree.rows[part] = {total, mismatch.row + 1, true};
        }
        tree.rows[mismatch.row] = {};
    }
    for (Row row = 0; row < tree.rows.size(); ++row) {
        RowNode& node = tree.rows[row];
        if (!node.parts || replacements[row] != noRow)
            continue;
        Rows parts = *node.parts;
        for (const Row part : *node.parts) {
            if (replacements[part] != noRow && parts.back() != replacements[part])
                parts.push_back(replacements[part]);
        }
        if (parts.size() > node.parts->size())
            node.parts = std::make_shared<const Rows>(std::move(parts));
    }
}

} // namespace

void settleMismatches(const Table& table, const std::vector<const Column*>& compared, const Rows& sheetRows,
                      RowTree& tree, ReadContext& context)
{
    const auto isUnproved = [](const RowNode& node) { return node.parts && !node.isProved; };
    if (compared.empty() || precisionOf(*compared.front()).isRate || std::ranges::none_of(tree.rows, isUnproved))
        return;
    const Column& column = *compared.front();
    std::vector<Mismatch> mismatches = findMismatches(table, column, tree);
    if (mismatches.empty())
        return;
    const Mismatch worst =
        *std::ranges::max_element(mismatches, {}, [](const Mismatch& one) { return one.sum / one.total; });
    const Message statement = [row = sheetRows[worst.row] + 1, name = column.info.name,
                               places = std::min(column.info.places, 4), worst] {
        return Tr::tr("The total in row %1 is %2, but its rows add up to %3 in \"%4\".")
            .arg(QString::number(row), shownNumber(worst.total, places), shownNumber(worst.sum, places), name.text());
    };
    const std::optional<bool> trustsTotals = context.options.trustTotals;
    if (trustsTotals.value_or(false))
        trust(mismatches, tree);
    if (trustsTotals || worst.sum < worst.total) {
        context.report.warnings.push_back(statement);
        return;
    }
    Doubt doubt{
        [statement] { return Tr::tr("%1 %2", "two sentences").arg(statement(), Tr::tr("Which should a sum use?")); },
        {{[] { return Tr::tr("The total: some rows repeat others"); }, {.trustTotals = true}, "--add-up totals"},
         {[] { return Tr::tr("The rows: each counts something else"); }, {.trustTotals = false}, "--add-up rows"}}};
    for (const Column& other : table.columns) {
        if (other.isFigure() && !precisionOf(other).isRate)
            doubt.columns << other.info.id;
    }
    context.report.doubts.push_back(std::move(doubt));
}

} // namespace twstats
