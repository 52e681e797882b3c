#pragma once

#include "models/base/Text.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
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
/// Three bits say how the digits are written: 0 plainly, 1 with thousands commas, or else with one decimal fewer.
constexpr int styleShift = 27;
constexpr Cell styleMask = 7U << styleShift;
constexpr Cell commasStyle = 1U << styleShift;
constexpr Cell digitsMask = commasStyle - 1;
constexpr int mostPlaces = 6;

inline bool is(Cell cell)
{
    return (cell & flag) != 0;
}

/// All ones for a decimal and none for an entry. Numbers and dashes alternate too unpredictably to branch on.
inline Cell bitsIf(Cell cell)
{
    return Cell(int32_t(cell) >> 31);
}

/// The cell's entry, and 0 for a decimal.
inline Cell entryOr0(Cell cell)
{
    return cell & ~bitsIf(cell);
}

/// A whole number that is not negative, as most cells are.
inline bool isCount(Cell cell)
{
    return (cell & ~(commasStyle | digitsMask)) == flag;
}

inline bool hasCommas(Cell cell)
{
    return (cell & styleMask) == commasStyle;
}

inline int places(Cell cell)
{
    return std::max(0, int((cell & styleMask) >> styleShift) - 1);
}

inline double value(Cell cell)
{
    static constexpr std::array<double, 16> divisors{1,  1,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,
                                                     -1, -1, -1e1, -1e2, -1e3, -1e4, -1e5, -1e6};
    return double(int32_t(cell & digitsMask)) / divisors[(cell >> styleShift) & 15];
}

/// The cell for `text`, or emptyCell if it is no short decimal or would not spell back the same (007, 1., +5).
inline Cell from(std::string_view text)
{
    const bool negative = text.starts_with('-');
    text.remove_prefix(negative);
    constexpr size_t longest = 11;
    const size_t size = text.size();
    if (size == 0 || size > longest || !isDigit(text[0]))
        return emptyCell;
    uint64_t digits = 0;
    size_t places = 0;
    size_t commas = 0;
    for (size_t at = 0; at < size; ++at) {
        if (isDigit(text[at]))
            digits = digits * 10 + uint64_t(text[at] - '0');
        else if (text[at] == '.' && places == 0 && at + 1 < size)
            places = size - at - 1;
        else if (text[at] == ',' && (size - at) % 4 == 0)
            ++commas;
        else
            return emptyCell;
    }
    const bool leadingZero = text[0] == '0' && size > 1 && text[1] != '.';
    const bool wrongCommas = commas > 0 && (places > 0 || commas != size / 4);
    if (leadingZero || wrongCommas || digits > digitsMask || places > mostPlaces || (negative && digits == 0))
        return emptyCell;
    const auto style = Cell(places > 0 ? places + 1 : commas > 0);
    return flag | (negative ? negativeFlag : 0) | style << styleShift | Cell(digits);
}

inline std::string spelling(Cell cell)
{
    std::string text = std::to_string(cell & digitsMask);
    if (const auto count = size_t(places(cell)); count > 0) {
        if (text.size() <= count)
            text.insert(0, count + 1 - text.size(), '0');
        text.insert(text.size() - count, 1, '.');
    }
    for (size_t at = text.size(); hasCommas(cell) && at > 3;)
        text.insert(at -= 3, 1, ',');
    if ((cell & negativeFlag) != 0)
        text.insert(0, 1, '-');
    return text;
}

} // namespace decimal

/// How many of the cells refer to each entry. `entries` is all of them, or 1 to count only the empty cells.
std::vector<uint32_t> countEntries(std::span<const Cell> cells, size_t entries);
} // namespace twstats
