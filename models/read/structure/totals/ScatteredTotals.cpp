#include "models/read/structure/totals/ScatteredTotals.h"

#include "models/read/structure/Weights.h"
#include "models/read/structure/totals/TotalParts.h"

#include <algorithm>
#include <unordered_map>

namespace twstats {
namespace {

/// Compares totals with their parts, adding up each set of parts once.
class PartSums {
public:
    explicit PartSums(const Amounts& amounts) : m_amounts(amounts) {}

    Comparison compareWith(const Total& total)
    {
        const auto [sum, isNew] = m_sums.try_emplace(total.parts, m_amounts.precisions.size());
        for (const Row part : isNew ? std::span(*total.parts) : std::span<const Row>())
            m_amounts.addTo(sum->second, part);
        return compare(m_amounts.precisions, m_amounts.of(total.row), sum->second, total.parts->size());
    }

private:
    const Amounts& m_amounts;
    std::unordered_map<std::shared_ptr<const Rows>, std::vector<Amount>> m_sums;
};

} // namespace

void findPartsByLabels(const Table& table, const std::vector<const Column*>& compared, RowTree& tree)
{
    if (std::ranges::none_of(tree.rows, [](const RowNode& node) { return node.isTotal() && !node.isProved; }))
        return;
    std::vector<uint8_t> isTotal(tree.rows.size());
    std::ranges::transform(tree.rows, isTotal.begin(), &RowNode::isTotal);
    const Amounts amounts = amountsOf(compared, table.rowCount());
    PartSums sums(amounts);
    const std::vector<Total> totals = partsByLabels(table, isTotal);
    for (const Total& total : totals) {
        RowNode& node = tree.rows[total.row];
        if (node.isProved)
            continue;
        const bool agrees = sums.compareWith(total).fit == Fit::Agrees;
        // Parts that lack the total's own labels were only its neighbours.
        const bool hasStrangers = node.parts && !std::ranges::all_of(*node.parts, [&](Row part) {
                                      return std::ranges::binary_search(*total.parts, part);
                                  });
        if (agrees || !node.parts || (hasStrangers && !total.parts->empty()))
            node = {.parts = total.parts, .isProved = agrees || node.isDerived, .isLabelled = node.isLabelled};
    }
}

void proveMarkedByLabels(const Table& table, const std::deque<LabelColumn>& labels,
                         const std::vector<const Column*>& compared, RowTree& tree)
{
    std::vector<uint8_t> isTotal(tree.rows.size());
    size_t candidates = 0;
    for (Row row = 0; row < tree.rows.size(); ++row) {
        const auto isPossible = [&](const LabelColumn& label) { return label.claimOf(row) == TotalClaim::Possible; };
        const bool isCandidate = !tree.rows[row].isTotal() && std::ranges::any_of(labels, isPossible);
        isTotal[row] = isCandidate || tree.rows[row].isTotal();
        candidates += isCandidate;
    }
    if (candidates < 2)
        return;
    const Amounts amounts = amountsOf(compared, table.rowCount());
    std::vector<Total> totals = partsByLabels(table, isTotal);
    std::erase_if(totals, [&](const Total& total) { return tree.rows[total.row].isTotal(); });
    PartSums sums(amounts);
    std::erase_if(totals, [&](const Total& total) {
        const Comparison comparison = sums.compareWith(total);
        return comparison.fit != Fit::Agrees || comparison.digits < weights::totals.convincingDigits;
    });
    for (const Total& total : totals.size() * 2 > candidates ? std::span(totals) : std::span<Total>())
        tree.rows[total.row] = {.parts = total.parts, .isProved = true};
}

} // namespace twstats
