#include "models/table/Grouping.h"

#include <QHash>

#include <bit>

namespace twstats {
namespace {

/// Numbers the distinct keys. `range` bounds them, and a small range needs no hashing.
template <class Key>
Grouping numberKeys(size_t size, uint64_t range, const Key& keyAt)
{
    Grouping grouping{std::vector<uint32_t>(size)};
    uint32_t count = 0;
    const auto fill = [&](auto& numbersPlusOne) {
        for (size_t at = 0; at < size; ++at) {
            uint32_t& number = numbersPlusOne[keyAt(at)];
            if (number == 0)
                number = ++count;
            grouping.groupOf[at] = number - 1;
        }
    };
    if (range <= 4 * size + 65536) {
        std::vector<uint32_t> numbers(range);
        fill(numbers);
    } else {
        QHash<quint64, uint32_t> numbers;
        fill(numbers);
    }
    grouping.count = count;
    return grouping;
}

Grouping groupByColumn(const Column& column, const Rows& rows)
{
    const auto cells = column.cells();
    if (!column.isNumber()) {
        const Numbering& classes = column.dictionary().classes();
        return numberKeys(rows.size(), classes.count, [&](size_t at) { return classes.ofEntry[cells[rows[at]]]; });
    }
    return numberKeys(rows.size(), std::numeric_limits<uint64_t>::max(), [&](size_t at) {
        const Row row = rows[at];
        if (column.hasValue(row))
            return std::bit_cast<uint64_t>(column.number(row));
        // A text that is no value, such as <5, is a group of its own, in the bits that a NaN leaves free.
        const bool isText = column.reading(row) == Reading::Bound || column.reading(row) == Reading::Misfit;
        return std::bit_cast<uint64_t>(noValue) | (isText ? column.dictionary().classes().ofEntry[cells[row]] : 0);
    });
}

} // namespace

Grouping groupRows(const std::vector<const Column*>& keys, const Rows& rows)
{
    if (keys.empty())
        return {std::vector<uint32_t>(rows.size()), rows.empty() ? 0U : 1U};
    Grouping grouping = groupByColumn(*keys.front(), rows);
    for (const Column* key : std::span(keys).subspan(1)) {
        const Grouping next = groupByColumn(*key, rows);
        grouping = numberKeys(rows.size(), uint64_t(grouping.count) * next.count, [&](size_t at) {
            return uint64_t(grouping.groupOf[at]) * next.count + next.groupOf[at];
        });
    }
    return grouping;
}

Rows firstOfGroups(const Grouping& grouping)
{
    Rows firsts;
    for (Row at = 0; firsts.size() < grouping.count; ++at) {
        if (grouping.groupOf[at] == firsts.size())
            firsts.push_back(at);
    }
    return firsts;
}

} // namespace twstats
