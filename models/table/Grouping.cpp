#include "models/table/Grouping.h"

#include "models/base/Parallel.h"
#include "models/base/Progress.h"
#include "models/table/Concatenate.h"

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
    const auto fill = [&](auto& numbersPlusOne, size_t begin, size_t end) {
        for (size_t at = begin; at < end; ++at) {
            uint32_t& number = numbersPlusOne[keyAt(at)];
            if (number == 0)
                number = ++count;
            grouping.groupOf[at] = number - 1;
        }
    };
    if (range <= 4 * size + 65536) {
        std::vector<uint32_t> numbers(range);
        // The first rows have usually shown every key, so the rest only look theirs up, on all cores.
        constexpr size_t head = 8192;
        fill(numbers, 0, std::min(head, size));
        std::vector<uint8_t> hasNewKeys(rangeCount(size));
        parallelForRanges(size > head ? size : 0, [&](size_t begin, size_t end) {
            const uint32_t* const known = numbers.data();
            size_t at = begin;
            for (uint32_t* const out = grouping.groupOf.data(); at < end && known[keyAt(at)] != 0; ++at)
                out[at] = known[keyAt(at)] - 1;
            hasNewKeys[begin / rangeSize] = at < end;
        });
        for (size_t begin = 0; begin < size; begin += rangeSize) {
            if (hasNewKeys[begin / rangeSize] != 0)
                fill(numbers, begin, std::min(size, begin + rangeSize));
        }
    } else {
        QHash<quint64, uint32_t> numbers;
        for (size_t begin = 0; begin < size; begin += rangeSize) {
            checkCancelled();
            fill(numbers, begin, std::min(size, begin + rangeSize));
        }
    }
    grouping.count = count;
    return grouping;
}

Grouping groupByColumn(const Column& column, const Rows& rows)
{
    checkCancelled();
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
    for (const Column* key : std::span(keys).subspan(1))
        grouping = crossed(grouping, groupByColumn(*key, rows));
    return grouping;
}

Grouping groupTogether(const std::vector<const Column*>& aKeys, const Rows& a, const std::vector<const Column*>& bKeys,
                       const Rows& b)
{
    std::vector<Column> stacked;
    std::vector<const Column*> keys;
    stacked.reserve(aKeys.size());
    keys.reserve(aKeys.size());
    for (size_t at = 0; at < aKeys.size(); ++at)
        keys.push_back(&stacked.emplace_back(concatenate({aKeys[at]->gathered(a), bKeys[at]->gathered(b)})));
    return groupRows(keys, firstRows(a.size() + b.size()));
}

Grouping crossed(const Grouping& a, const Grouping& b)
{
    return numberKeys(a.groupOf.size(), uint64_t(a.count) * b.count,
                      [&](size_t at) { return uint64_t(a.groupOf[at]) * b.count + b.groupOf[at]; });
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
