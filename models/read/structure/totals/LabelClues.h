#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace twstats {

/// How far a label says that its row or column is a total.
enum class TotalClaim : uint8_t {
    Never, ///< A period: a year is no total of its months here, and they are told apart by frequency.
    None,
    Possible, ///< Needs arithmetic to agree.
    Likely,   ///< 全國 beside counties: a total unless arithmetic shows it to be a part.
    Certain,
    Derived ///< An average or a change. It stays out of sums, but is nobody's total or part.
};

/// 0 for no place. Smaller places have higher numbers.
enum class PlaceRank : uint8_t { None, Nation, MainIsland, Region, County, Township, Village };

/// What a label's text says about its place in a hierarchy.
struct LabelClues {
    TotalClaim claim = TotalClaim::None;
    /// 1 for 小計, 2 for 合計, 3 for 總計.
    uint8_t reach = 2;
    uint8_t numbering = 0;
    PlaceRank place = PlaceRank::None;
    bool isDifference = false;
    bool isOfWhich = false;
    /// 按年齡分
    bool isBreakdown = false;
    /// Its last character, which tells 縣 from 鄉 and 業 from 類.
    uint32_t ending = 0;
    /// Its leading code, or else all of it.
    std::string stem;
};

/// Words whose meaning depends on the rest of the column are only Possible here.
LabelClues cluesOf(std::string_view label);

/// The style of a label's list number, from 1 for 壹、 through 一、, (一) and 1. to (1); 0 for none.
uint8_t numberingOf(std::string_view label);

} // namespace twstats
