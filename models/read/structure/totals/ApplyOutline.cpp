#include "models/read/structure/totals/RowTree.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace twstats {
namespace {

using SharedRows = std::shared_ptr<const Rows>;

class Applier {
public:
    Applier(const LevelOutline& level, const std::vector<const LabelColumn*>& innerColumns, RowTree& tree)
        : m_level(level.level), m_tree(tree), m_branchOf(level.level.starts.size()), m_leaves(level.level.starts.size())
    {
        std::ranges::copy_if(innerColumns, std::back_inserter(m_keyColumns), &LabelColumn::namesRows);
    }

    void apply(const Branch& branch)
    {
        if (branch.isOnlyDetailed) {
            // Sections each divide the whole, but plain rows divide it between them.
            const Rows below = branch.allBelow();
            if (m_level.columns.front()->column.role() == Role::Section)
                std::ranges::for_each(below, [&](Row item) { markAsRepeats({item}, {branch.item}); });
            else
                markAsRepeats(below, {branch.item});
        } else {
            const Rows* finest = &branch.parts;
            for (const Rows& items : branch.repeats)
                finest = refines(items, *finest) ? &items : finest;
            if (finest != &branch.parts)
                markAsRepeats(branch.parts, *finest);
            for (const Rows& items : branch.repeats) {
                if (&items != finest)
                    markAsRepeats(items, *finest);
            }
            markAsRepeats(branch.extras, *finest);
            const auto leaves = std::make_shared<const Rows>(leavesOf(*finest));
            cover(branch.item, leaves, branch.fit == Fit::Agrees);
            m_leaves[branch.item] = leaves;
        }
        m_branchOf[branch.item] = &branch;
    }

private:
    /// The rows that count, in these blocks or under them.
    Rows leavesOf(const Rows& items) const
    {
        Rows leaves;
        leaves.reserve(items.size());
        for (const Row item : items) {
            if (m_leaves[item])
                leaves.insert(leaves.end(), m_leaves[item]->begin(), m_leaves[item]->end());
            for (Row row = m_level.starts[item]; !m_leaves[item] && row < m_level.starts[item + 1]; ++row) {
                if (!m_tree.rows[row].isTotal())
                    leaves.push_back(row);
            }
        }
        return leaves;
    }

    /// Whether a later breakdown has most labels of an earlier one and divides them further. If so, it is the one that
    /// counts.
    bool refines(const Rows& later, const Rows& earlier) const
    {
        const auto labelOf = [&](Row item) { return m_level.columns.front()->idOf(m_level.starts[item]); };
        std::unordered_set<uint32_t> labels;
        for (const Row item : withDescendants(later))
            labels.insert(labelOf(item));
        const auto shared =
            size_t(std::ranges::count_if(earlier, [&](Row item) { return labels.contains(labelOf(item)); }));
        return shared * 2 > earlier.size() && leavesOf(later).size() > leavesOf(earlier).size();
    }

    /// The blocks and all those under them.
    Rows withDescendants(Rows items) const
    {
        for (size_t at = 0; at < items.size(); ++at) {
            if (const Branch* branch = m_branchOf[items[at]]) {
                const Rows below = branch->allBelow();
                items.insert(items.end(), below.begin(), below.end());
            }
        }
        return items;
    }

    /// Equal for rows that have the same labels within their blocks.
    uint64_t keyOf(Row row) const
    {
        uint64_t key = 0;
        for (const LabelColumn* column : m_keyColumns)
            key = (key + column->idOf(row)) * 0x9E3779B97F4A7C15;
        return key;
    }

    /// Makes each row of a block the total of those leaves that have its labels: the county's men of its towns' men.
    void cover(Row item, const SharedRows& leaves, bool isProved)
    {
        const Row begin = m_level.starts[item];
        const Row end = m_level.starts[item + 1];
        if (m_keyColumns.empty() && end == begin + 1) {
            m_tree.rows[begin] = {leaves, 0, isProved};
            return;
        }
        std::unordered_map<uint64_t, Rows> byKey;
        size_t ownLeaves = 0;
        for (Row row = begin; row < end; ++row)
            ownLeaves += !m_tree.rows[row].isTotal();
        for (const Row leaf : end - begin > 1 || ownLeaves > 0 ? std::span(*leaves) : std::span<const Row>()) {
            if (!m_keyColumns.empty())
                byKey[keyOf(leaf)].push_back(leaf);
        }
        const uint32_t breakdown = begin + 1;
        for (Row row = begin; row < end; ++row) {
            RowNode& node = m_tree.rows[row];
            const Rows own = node.parts ? *node.parts : Rows{row};
            Rows matching;
            bool areAllMatched = true;
            for (const Row part : own) {
                const auto found = byKey.find(keyOf(part));
                areAllMatched = areAllMatched && found != byKey.end();
                if (found != byKey.end() && matching.size() < leaves->size())
                    matching.insert(matching.end(), found->second.begin(), found->second.end());
            }
            const bool isWholeBlock =
                node.awaitsParts || (own.size() == ownLeaves && node.breakdown == 0 && (node.parts || !areAllMatched));
            if (isWholeBlock || matching.empty()) {
                node = {leaves, isWholeBlock ? 0 : breakdown, isProved};
            } else {
                std::ranges::sort(matching);
                matching.erase(std::unique(matching.begin(), matching.end()), matching.end());
                node = {std::make_shared<const Rows>(std::move(matching)), node.breakdown, isProved};
            }
        }
    }

    /// A block with the label of one in the main breakdown is its total. Any other overlaps them in no known way.
    void markAsRepeats(const Rows& items, const Rows& main)
    {
        if (items.empty())
            return;
        const LabelColumn& names = *m_level.columns.front();
        std::unordered_map<uint32_t, Rows> namesakes;
        for (const Row item : withDescendants(main))
            namesakes[names.idOf(m_level.starts[item])].push_back(item);
        const auto all = std::make_shared<const Rows>(leavesOf(main));
        const uint32_t breakdown = m_level.starts[items.front()] + 1;
        // Copying the parts for each subtotal of a repeat would cost their product.
        constexpr size_t mostCopied = 2000;
        for (const Row item : withDescendants(items)) {
            const auto same = namesakes.find(names.idOf(m_level.starts[item]));
            const auto leaves = std::make_shared<const Rows>(
                same != namesakes.end() && same->second.size() < mostCopied ? leavesOf(same->second) : Rows());
            if (!leaves->empty()) {
                cover(item, leaves, true);
                continue;
            }
            for (Row row = m_level.starts[item]; row < m_level.starts[item + 1]; ++row) {
                RowNode& node = m_tree.rows[row];
                SharedRows parts = all;
                if (node.parts && all->size() <= mostCopied) {
                    auto both = std::make_shared<Rows>(*node.parts);
                    both->insert(both->end(), all->begin(), all->end());
                    parts = both;
                }
                node = {parts, breakdown, true};
                m_tree.repeats.push_back(row);
            }
        }
    }

    const Level& m_level;
    RowTree& m_tree;
    std::vector<const LabelColumn*> m_keyColumns;
    /// By block.
    std::vector<const Branch*> m_branchOf;
    std::vector<SharedRows> m_leaves;
};

} // namespace

void applyOutline(const LevelOutline& level, const std::vector<const LabelColumn*>& innerColumns, RowTree& tree)
{
    if (level.outline.branches.empty())
        return;
    Applier applier(level, innerColumns, tree);
    for (const Branch& branch : level.outline.branches)
        applier.apply(branch);
}

} // namespace twstats
