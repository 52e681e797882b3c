#include "models/table/Ordering.h"

#include "models/base/Parallel.h"
#include "models/base/Progress.h"

#include <algorithm>
#include <bit>
#include <mutex>
#include <numeric>

namespace twstats {
namespace {

/// A stable radix sort, least significant digit first. Keys are below 2^bits.
template <class Key>
Rows radixSort(std::vector<Key> keys, int bits)
{
    const int passes = bits <= 16 ? 1 : (bits + 10) / 11;
    const int digitBits = (bits + passes - 1) / passes;
    const Key mask = (Key(1) << digitBits) - 1;
    Rows order;
    Rows sorted(keys.size());
    std::vector<Key> sortedKeys(passes > 1 ? keys.size() : 0);
    for (int pass = 0; pass < passes; ++pass) {
        checkCancelled();
        const int shift = pass * digitBits;
        Rows starts(size_t(mask) + 1);
        for (const Key key : keys)
            ++starts[(key >> shift) & mask];
        std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), Row(0));
        const bool isLast = pass + 1 == passes;
        for (Row at = 0; at < keys.size(); ++at) {
            const Row to = starts[(keys[at] >> shift) & mask]++;
            sorted[to] = pass == 0 ? at : order[at];
            if (!isLast)
                sortedKeys[to] = keys[at];
        }
        order.swap(sorted);
        keys.swap(sortedKeys);
        sorted.resize(isLast ? 0 : order.size());
    }
    return order;
}

/// Sorts by a rank for each entry, below `count`; missing entries have `count` itself.
Rows sortByRanks(const Column& column, const Rows& rows, const std::vector<uint32_t>& ranks, uint32_t count)
{
    std::vector<uint32_t> keys(rows.size());
    std::ranges::transform(rows, keys.begin(), [&, cells = column.cells()](Row row) { return ranks[cells[row]]; });
    return radixSort(std::move(keys), int(std::bit_width(count)));
}

Rows sortNumbers(const Column& column, const Rows& rows, Direction direction)
{
    // Counts, and decimals of a few places, make short keys that need one pass or two.
    const double scale =
        std::pow(10.0, std::min(column.info.places, 9)) * (direction == Direction::Descending ? -1 : 1);
    constexpr double reach = 1 << 30;
    constexpr int32_t missing = std::numeric_limits<int32_t>::max();
    std::vector<uint32_t> shortKeys(rows.size());
    std::mutex mutex;
    int32_t lowest = missing;
    int32_t highest = -missing;
    bool areExact = true;
    parallelForRanges(rows.size(), [&, scale](size_t begin, size_t end) {
        int32_t low = missing;
        int32_t high = -missing;
        size_t at = begin;
        for (; at < end; ++at) {
            const double value = column.number(rows[at]);
            int32_t key = missing;
            if (!std::isnan(value)) {
                key = std::abs(value * scale) < reach ? int32_t(value * scale + std::copysign(0.5, value * scale)) : 0;
                if (key / scale != value)
                    break;
                low = std::min(low, key);
                high = std::max(high, key);
            }
            shortKeys[at] = uint32_t(key);
        }
        const std::scoped_lock lock(mutex);
        lowest = std::min(lowest, low);
        highest = std::max(highest, high);
        areExact = areExact && at == end;
    });
    if (areExact) {
        const uint32_t last = lowest <= highest ? uint32_t(highest) - uint32_t(lowest) + 1 : 1;
        for (uint32_t& key : shortKeys)
            key = key == uint32_t(missing) ? last : key - uint32_t(lowest);
        return radixSort(std::move(shortKeys), int(std::bit_width(last)));
    }
    std::vector<uint64_t> keys(rows.size());
    std::ranges::transform(rows, keys.begin(), [&](Row row) {
        const double value = (direction == Direction::Descending ? -column.number(row) : column.number(row)) + 0.0;
        const auto bits = std::bit_cast<uint64_t>(value);
        return std::isnan(value) ? ~uint64_t(0) : value < 0 ? ~bits : bits | uint64_t(1) << 63;
    });
    return radixSort(std::move(keys), 64);
}

Numbering rankPeriods(const std::vector<Period>& periods)
{
    std::vector<uint64_t> keys;
    keys.reserve(periods.size());
    for (const Period& period : periods)
        keys.push_back(uint64_t(period.key()));
    Numbering ranks{std::vector<uint32_t>(periods.size())};
    uint64_t previous = 0;
    for (const Row entry : radixSort(keys, int(std::bit_width(std::ranges::max(keys))))) {
        ranks.count += ranks.count == 0 || keys[entry] != previous;
        ranks.ofEntry[entry] = ranks.count - 1;
        previous = keys[entry];
    }
    return ranks;
}

} // namespace

Rows sortedPositions(const Column& column, const Rows& rows, Direction direction)
{
    if (column.isNumber())
        return sortNumbers(column, rows, direction);
    const Dictionary& dictionary = column.dictionary();
    const bool byPeriod = column.type() == ColumnType::Period;
    Numbering ranks = byPeriod ? rankPeriods(dictionary.periods) : dictionary.ranks(currentLanguage());
    for (uint32_t entry = 0; entry < ranks.ofEntry.size(); ++entry) {
        uint32_t& rank = ranks.ofEntry[entry];
        const bool isMissing = byPeriod ? !dictionary.periods[entry].isValid() : entry == emptyCell;
        if (isMissing)
            rank = ranks.count;
        else if (direction == Direction::Descending)
            rank = ranks.count - 1 - rank;
    }
    return sortByRanks(column, rows, ranks.ofEntry, ranks.count);
}

} // namespace twstats
