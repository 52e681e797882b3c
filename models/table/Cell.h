#pragma once

#include "models/base/Text.h"

#include <array>
#include <cstdint>
#include <vector>

namespace twstats {

using Row = uint32_t;
using Rows = std::vector<Row>;

/// A cell in 32 bits: either the number of an entry in its column's dictionary, or a short plain decimal
/// held in the bits themselves. The decimal spells back to exactly the text it came from, so a column's
/// type can be decided after all of it has been read, with no second pass over the file.
using Cell = uint32_t;

constexpr Cell emptyCell = 0;

namespace decimal {

constexpr Cell flag = 1U << 31;
constexpr Cell negativeFlag = 1U << 30;
constexpr int placesShift = 27;
constexpr Cell digitsMask = (1U << placesShift) - 1;
constexpr int mostPlaces = 7;

inline bool is(Cell cell)
{
    return (cell & flag) != 0;
}

inline int places(Cell cell)
{
    return int(cell >> placesShift) & mostPlaces;
}

inline double value(Cell cell)
{
    static constexpr std::array<double, 16> divisors{1,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                                     -1, -1e1, -1e2, -1e3, -1e4, -1e5, -1e6, -1e7};
    return double(cell & digitsMask) / divisors[(cell >> placesShift) & 15];
}

/// The cell for `text`, or emptyCell if it is no short decimal or would not spell back the same (007, 1., +5).
inline Cell from(std::string_view text)
{
    const bool negative = text.starts_with('-');
    text.remove_prefix(negative);
    constexpr size_t longest = 10;
    if (text.empty() || text.size() > longest || !isDigit(text[0]))
        return emptyCell;
    uint64_t digits = 0;
    size_t point = 0;
    for (size_t at = 0; at < text.size(); ++at) {
        if (isDigit(text[at]))
            digits = digits * 10 + uint64_t(text[at] - '0');
        else if (text[at] == '.' && point == 0 && at + 1 < text.size())
            point = at;
        else
            return emptyCell;
    }
    const size_t places = point != 0 ? text.size() - point - 1 : 0;
    const bool leadingZero = text[0] == '0' && text.size() > 1 && point != 1;
    if (leadingZero || digits > digitsMask || places > mostPlaces || (negative && digits == 0))
        return emptyCell;
    return flag | (negative ? negativeFlag : 0) | Cell(places << placesShift) | Cell(digits);
}

inline std::string spelling(Cell cell)
{
    std::string text = std::to_string(cell & digitsMask);
    if (const auto count = size_t(places(cell)); count > 0) {
        if (text.size() <= count)
            text.insert(0, count + 1 - text.size(), '0');
        text.insert(text.size() - count, 1, '.');
    }
    if ((cell & negativeFlag) != 0)
        text.insert(0, 1, '-');
    return text;
}

} // namespace decimal
} // namespace twstats
