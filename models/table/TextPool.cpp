#include "models/table/TextPool.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <algorithm>
#include <utility>

namespace twstats {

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

void TextPool::markContaining(std::string_view needle, std::vector<uint8_t>& matches) const
{
    // The first byte of a Chinese character is one of only six, so the scan looks for the needle's last.
    const std::string_view all = m_bytes;
    const size_t last = needle.size() - 1;
    uint32_t entry = 0;
    for (size_t at = all.find(needle[last], last); at != std::string_view::npos; at = all.find(needle[last], at + 1)) {
        if (all[at - last] != needle[0] || all.compare(at - last, needle.size(), needle) != 0)
            continue;
        while (m_starts[entry + 1] <= at)
            ++entry;
        matches[entry] = 1;
    }
}

uint32_t TextIndex::intern(TextPool& pool, std::string_view text)
{
    if (m_used * 2 >= m_slots.size())
        grow();
    const auto hash = uint32_t(XXH3_64bits(text.data(), text.size()));
    const size_t mask = m_slots.size() - 1;
    for (size_t at = hash & mask;; at = (at + 1) & mask) {
        Slot& slot = m_slots[at];
        if (slot.entryPlusOne == 0) {
            slot = {hash, pool.add(text) + 1};
            ++m_used;
            return slot.entryPlusOne - 1;
        }
        if (slot.hash == hash && pool[slot.entryPlusOne - 1] == text)
            return slot.entryPlusOne - 1;
    }
}

void TextIndex::clear()
{
    std::ranges::fill(m_slots, Slot{});
    m_used = 0;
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
