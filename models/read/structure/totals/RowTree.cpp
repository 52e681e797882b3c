#include "models/read/structure/totals/RowTree.h"

#include <algorithm>
#include <unordered_set>

namespace twstats {
namespace {

bool hasPlainLabel(const LabelColumn& column, Row row)
{
    return column.namesRows() && column.idOf(row) != 0 && column.claimOf(row) == TotalClaim::None;
}

OutlineItem itemAt(const Level& level, Row row)
{
    const LabelColumn& names = *level.columns.front();
    OutlineItem item{.clues = &names.cluesAt(row), .claim = names.claimOf(row), .label = names.idOf(row)};
    item.reach = item.clues->reach;
    item.indent = row < names.evidence.indents.size() ? names.evidence.indents[row] : 0;
    item.isBold = row < names.evidence.areBold.size() && names.evidence.areBold[row] != 0;
    item.isSection = names.column.role() == Role::Section;
    for (const LabelColumn* column : level.columns) {
        if (column->claimOf(row) > std::max(item.claim, TotalClaim::None) &&
            (item.claim != TotalClaim::Never || column->claimOf(row) > TotalClaim::Possible)) {
            item.claim = column->claimOf(row);
            item.reach = column->cluesAt(row).reach;
        }
        if (column->column.role() == Role::Code && !column->column.isNumber())
            item.code = &column->cluesAt(row);
    }
    // Of the columns that fill up step by step, as 款, 項 and 目 do, the last one in use tells the depth.
    uint8_t depth = 0;
    for (const LabelColumn* column : std::span(level.columns).subspan(1)) {
        const bool isStep = !column->namesRows() && column->idOf(row) != 0;
        const auto isLeftOfIt = [&](const LabelColumn* other) {
            return !other->namesRows() && &other->column <= &column->column;
        };
        if (isStep)
            depth = std::max(depth, uint8_t(std::ranges::count_if(level.columns, isLeftOfIt)));
    }
    // A total leaves its finer labels blank too. Beside a finer label, a blank one is just missing.
    const auto isFinerLabel = [&](const LabelColumn* column) {
        return &column->column > &names.column && hasPlainLabel(*column, row);
    };
    const bool isBlank = item.label == 0 && std::ranges::none_of(level.columns, isFinerLabel);
    item.detail = isBlank ? 0 : depth + 1;
    return item;
}

/// The places in `starts` of the rows in `outer`.
Rows groupsWithin(const Rows& starts, const Rows& outer)
{
    Rows groups;
    auto start = starts.begin();
    for (const Row row : outer) {
        while (*start < row)
            ++start;
        groups.push_back(Row(start - starts.begin()));
    }
    groups.erase(std::unique(groups.begin(), groups.end()), groups.end());
    return groups;
}

class Builder {
public:
    Builder(const std::vector<const Column*>& compared, size_t rowCount)
        : m_compared(compared), m_amounts(amountsOf(compared, rowCount)), m_starts(firstRows(rowCount + 1)),
          m_counts(rowCount, 1)
    {
        tree.rows.resize(rowCount);
    }

    void addLevel(Level level, const Rows& outer)
    {
        OutlineInput input{{}, groupsWithin(level.starts, outer), sumsOfBlocks(level.starts)};
        input.items.reserve(level.starts.size() - 1);
        for (size_t block = 0; block + 1 < level.starts.size(); ++block)
            input.items.push_back(itemOfBlock(level, block));
        Outline outline = findOutline(input);
        tree.score += outline.score;
        const LevelOutline& added = tree.levels.emplace_back(std::move(level), std::move(outline));
        markTotalsWithoutParts(added, input);
        applyOutline(added, m_innerColumns, tree);
        for (size_t block = 0; block < input.items.size(); ++block) {
            for (Row row = added.level.starts[block]; row < added.level.starts[block + 1]; ++row)
                tree.rows[row].isLabelled |= input.items[block].claim >= TotalClaim::Likely;
        }

        m_innerColumns.insert(m_innerColumns.end(), added.level.columns.begin(), added.level.columns.end());
        m_starts = added.level.starts;
        m_amounts = std::move(input.amounts);
        m_items = std::move(input.items);
    }

    RowTree tree;

private:
    /// A block counts as the sum of the blocks in it that belong to no total.
    Amounts sumsOfBlocks(const Rows& starts)
    {
        if (starts.size() == m_starts.size() && tree.levels.empty())
            return std::move(m_amounts);
        Amounts sums{m_amounts.precisions, std::vector<Amount>((starts.size() - 1) * m_amounts.precisions.size())};
        const Rows inner = groupsWithin(m_starts, starts);
        for (size_t block = 0; block + 1 < inner.size(); ++block) {
            for (Row part = inner[block]; part < inner[block + 1]; ++part) {
                if (m_counts[part] != 0 || inner[block + 1] - inner[block] == 1)
                    m_amounts.addTo(sums.of(block), part);
            }
        }
        return sums;
    }

    /// Print sets the shares of a row in brackets on an unlabelled line below it.
    bool isInBrackets(Row row) const
    {
        const auto isBracketed = [&](const Column* column) {
            const std::string_view text = column->dictionary().texts[decimal::entryOr0(column->cells()[row])];
            return text.starts_with('(') || text.starts_with("（");
        };
        return row > 0 && std::ranges::any_of(m_compared, isBracketed) &&
               std::ranges::all_of(m_compared,
                                   [&](const Column* column) { return isBracketed(column) || !column->hasValue(row); });
    }

    /// A block that holds nothing but a total without parts is a total of other blocks.
    OutlineItem itemOfBlock(const Level& level, size_t block)
    {
        const Row row = level.starts[block];
        OutlineItem item = itemAt(level, row);
        if (item.label == 0 && level.starts[block + 1] == row + 1 && isInBrackets(row))
            item.claim = TotalClaim::Derived;
        const auto isFinerLabel = [&](const LabelColumn* column) { return hasPlainLabel(*column, row); };
        if (item.detail == 0 && level.starts[block + 1] == row + 1 && std::ranges::any_of(m_innerColumns, isFinerLabel))
            item.detail = 1;
        if (level.starts[block + 1] == row + 1 && tree.rows[row].awaitsParts && item.claim != TotalClaim::Never) {
            const OutlineItem& inner = m_items[size_t(std::ranges::lower_bound(m_starts, row) - m_starts.begin())];
            item.reach = inner.claim > item.claim ? inner.reach : item.reach;
            item.claim = std::max(item.claim, inner.claim);
        }
        return item;
    }

    void markTotalsWithoutParts(const LevelOutline& added, const OutlineInput& input)
    {
        enum : uint8_t { hasParts = 1, isPart = 2, isProvedPart = 4 };
        std::vector<uint8_t> states(input.items.size());
        std::unordered_set<uint32_t> labelsWithParts;
        for (const Branch& branch : added.outline.branches) {
            states[branch.item] |= hasParts;
            if (branch.fit == Fit::Agrees)
                labelsWithParts.insert(input.items[branch.item].label);
            const bool hasOthers = !branch.repeats.empty() || !branch.extras.empty();
            for (const Row other : hasOthers ? branch.allBelow() : Rows())
                states[other] |= isPart;
            for (const Row part : branch.parts)
                states[part] |= branch.fit == Fit::Agrees ? isPart | isProvedPart : isPart;
        }
        m_counts.assign(input.items.size(), 0);
        for (size_t group = 0; group + 1 < input.groups.size(); ++group) {
            for (Row block = input.groups[group]; block < input.groups[group + 1]; ++block) {
                const OutlineItem& item = input.items[block];
                // A county with only its 計, where others also have men and women, is counted by that row.
                const bool standsIn = input.groups[group + 1] - input.groups[group] == 1 &&
                                      labelsWithParts.contains(item.label) && block + 1 < input.items.size() &&
                                      input.groups.size() > 2 && added.level.columns.size() == 1;
                const bool isTotal = item.claim >= TotalClaim::Certain ||
                                     (item.claim == TotalClaim::Likely && (states[block] & isProvedPart) == 0);
                const bool awaitsParts = isTotal && (states[block] & hasParts) == 0 && !standsIn;
                m_counts[block] = (states[block] & isPart) == 0 && !awaitsParts;
                for (Row row = added.level.starts[block]; awaitsParts && row < added.level.starts[block + 1]; ++row)
                    tree.rows[row] = {
                        .parts = nullptr, .awaitsParts = true, .isDerived = item.claim == TotalClaim::Derived};
            }
        }
    }

    const std::vector<const Column*>& m_compared;
    /// Of the level before, by block.
    Amounts m_amounts;
    Rows m_starts;
    std::vector<OutlineItem> m_items;
    std::vector<uint8_t> m_counts;
    std::vector<const LabelColumn*> m_innerColumns;
};

} // namespace

RowTree buildRowTree(std::vector<Level> levels, const std::vector<const Column*>& compared, size_t rowCount)
{
    Builder builder(compared, rowCount);
    for (size_t at = levels.size(); at-- > 0;)
        builder.addLevel(std::move(levels[at]), at > 0 ? levels[at - 1].starts : Rows{0, Row(rowCount)});
    return std::move(builder.tree);
}

} // namespace twstats
