#pragma once

#include <QtEndian>
#include <simde/x86/sse2.h>

#include <string_view>

/// For the innermost loops over text. SIMDe turns these instructions into those of whatever processor it is built for.
namespace twstats {

/// A bit for each of the 64 bytes from `start` that is one of `wanted`.
template <class... Chars>
uint64_t placesOf(const char* start, Chars... wanted)
{
    uint64_t places = 0;
    for (int at = 0; at < 64; at += 16) {
        const simde__m128i bytes = simde_mm_loadu_si128(start + at);
        simde__m128i found = simde_mm_setzero_si128();
        ((found = simde_mm_or_si128(found, simde_mm_cmpeq_epi8(bytes, simde_mm_set1_epi8(wanted)))), ...);
        places |= uint64_t(uint32_t(simde_mm_movemask_epi8(found))) << at;
    }
    return places;
}

/// As ==, whose call of memcmp() costs more than the comparing does on texts of a few words.
inline bool sameBytes(std::string_view a, std::string_view b)
{
    const size_t size = a.size();
    const auto differ = [&]<class Word>(Word, size_t at) {
        return qFromUnaligned<Word>(a.data() + at) ^ qFromUnaligned<Word>(b.data() + at);
    };
    if (size != b.size() || size > 32)
        return a == b;
    if (size >= 16)
        return (differ(quint64(), 0) | differ(quint64(), 8) | differ(quint64(), size - 16) |
                differ(quint64(), size - 8)) == 0;
    if (size >= 8)
        return (differ(quint64(), 0) | differ(quint64(), size - 8)) == 0;
    if (size >= 4)
        return (differ(quint32(), 0) | differ(quint32(), size - 4)) == 0;
    return size == 0 || (differ(quint8(), 0) | differ(quint8(), size / 2) | differ(quint8(), size - 1)) == 0;
}

} // namespace twstats
