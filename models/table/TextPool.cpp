#include "models/table/TextPool.h"

#include "models/base/Bytes.h"
#include "models/base/Parallel.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <algorithm>
#include <bit>
#include <utility>

namespace twstats {
namespace {

inline uint32_t hashOf(std::string_view text)
{
    return uint32_t(XXH3_64bits(text.data(), text.size()));
}

} // namespace

void TextPool::append(const TextPool& other)
{
    const size_t offset = m_bytes.size();
    m_bytes += other.m_bytes;
    for (uint32_t entry = 1; entry <= other.size(); ++entry)
        m_starts.push_back(offset + other.m_starts[entry]);
}

void TextPool::clear()
{
    m_bytes.clear();
    m_starts.resize(1);
}

void TextPool::reserveFor(size_t count)
{
    if (count <= m_starts.capacity())
        return;
    m_bytes.reserve(m_bytes.size() / m_starts.size() * count + count);
    m_starts.reserve(count);
}

void TextPool::markContaining(std::string_view needle, std::vector<uint8_t>& matches) const
{
    // The first byte of a Chinese character is one of only six, so the scan looks for two later ones.
    const size_t last = needle.size() - 1;
    const size_t early = std::min<size_t>(2, last / 2 + last / 4);
    // Shorter than the usual ranges, because a text may be a paragraph.
    constexpr size_t batchSize = 8192;
    parallelFor((size() + batchSize - 1) / batchSize, [&](size_t batch) {
        size_t entry = batch * batchSize;
        const char* const bytes = m_bytes.data();
        const size_t end = m_starts[std::min<size_t>(entry + batchSize, size())];
        const auto check = [&](size_t at) {
            if (!sameBytes({bytes + at, needle.size()}, needle))
                return;
            while (m_starts[entry + 1] <= at)
                ++entry;
            matches[entry] = 1;
        };
        size_t at = m_starts[entry];
        for (; at + last + 64 <= end; at += 64) {
            uint64_t found = placesOf(bytes + at + early, needle[early]) & placesOf(bytes + at + last, needle[last]);
            for (; found != 0; found &= found - 1)
                check(at + size_t(std::countr_zero(found)));
            // The rest of a long text that has matched need not be read.
            at = matches[entry] != 0 ? std::max(at + 64, m_starts[entry + 1]) - 64 : at;
        }
        for (; at + last < end; ++at)
            check(at);
    });
}

inline size_t TextIndex::placeOf(const TextPool& pool, std::string_view text, uint32_t hash) const
{
    const size_t mask = m_slots.size() - 1;
    for (size_t at = hash & mask;; at = (at + 1) & mask) {
        const Slot& slot = m_slots[at];
        if (slot.entryPlusOne == 0 || (slot.hash == hash && sameBytes(pool[slot.entryPlusOne - 1], text)))
            return at;
    }
}

uint32_t TextIndex::find(const TextPool& pool, std::string_view text) const
{
    return m_slots.empty() ? 0 : m_slots[placeOf(pool, text, hashOf(text))].entryPlusOne;
}

uint32_t TextIndex::intern(TextPool& pool, std::string_view text)
{
    // A small table is kept emptier, because each collision is a mispredicted branch.
    if (m_used * (m_used < 16384 ? 4 : 2) >= m_slots.size())
        grow();
    const uint32_t hash = hashOf(text);
    Slot& slot = m_slots[placeOf(pool, text, hash)];
    if (slot.entryPlusOne == 0) {
        slot = {hash, pool.add(text) + 1};
        ++m_used;
    }
    return slot.entryPlusOne - 1;
}

void TextIndex::grow()
{
    const auto old = std::exchange(m_slots, std::vector<Slot>(std::max<size_t>(16, m_slots.size() * 2)));
    const size_t mask = m_slots.size() - 1;
    for (const Slot& slot : old) {
        if (slot.entryPlusOne == 0)
            continue;
        size_t at = slot.hash & mask;
        while (m_slots[at].entryPlusOne != 0)
            at = (at + 1) & mask;
        m_slots[at] = slot;
    }
}

} // namespace twstats
