#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace twstats {

/// Many UTF-8 texts in one buffer. Each ends in a NUL, so that one scan of bytes() can search them all.
class TextPool {
public:
    uint32_t size() const { return uint32_t(m_starts.size() - 1); }
    std::string_view bytes() const { return m_bytes; }
    std::string_view operator[](uint32_t entry) const
    {
        return {m_bytes.data() + m_starts[entry], m_starts[entry + 1] - m_starts[entry] - 1};
    }

    uint32_t add(std::string_view text)
    {
        m_bytes.append(text).push_back('\0');
        m_starts.push_back(m_bytes.size());
        return size() - 1;
    }
    void append(const TextPool& other);
    /// Makes room for this many texts in all, of the length of those so far.
    void reserveFor(size_t count);
    void clear();

    /// Sets `matches` to 1 at each entry that contains `needle`, which is not empty.
    void markContaining(std::string_view needle, std::vector<uint8_t>& matches) const;

private:
    std::string m_bytes;
    std::vector<size_t> m_starts{0};
};

/// Finds the entry of a text in a TextPool, adding it if it is new. It holds entry numbers, not pointers,
/// because the pool's buffer moves as it grows.
class TextIndex {
public:
    uint32_t intern(TextPool& pool, std::string_view text);
    /// The text's entry plus one, or 0 if it is new.
    uint32_t find(const TextPool& pool, std::string_view text) const;

private:
    struct Slot {
        uint32_t hash = 0;
        uint32_t entryPlusOne = 0;
    };
    /// The place of the slot that holds the text, or of the free one where it belongs.
    size_t placeOf(const TextPool& pool, std::string_view text, uint32_t hash) const;
    void grow();

    std::vector<Slot> m_slots;
    size_t m_used = 0;
};

} // namespace twstats
