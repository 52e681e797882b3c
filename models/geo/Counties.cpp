#include "models/geo/Counties.h"

#include "models/base/Text.h"

#include <algorithm>
#include <array>

namespace twstats {
namespace {

constexpr std::array<County, 22> all{{
    {"臺北市", "Taipei City"},       {"新北市", "New Taipei City"}, {"桃園市", "Taoyuan City"},
    {"臺中市", "Taichung City"},     {"臺南市", "Tainan City"},     {"高雄市", "Kaohsiung City"},
    {"基隆市", "Keelung City"},      {"新竹市", "Hsinchu City"},    {"嘉義市", "Chiayi City"},
    {"新竹縣", "Hsinchu County"},    {"苗栗縣", "Miaoli County"},   {"彰化縣", "Changhua County"},
    {"南投縣", "Nantou County"},     {"雲林縣", "Yunlin County"},   {"嘉義縣", "Chiayi County"},
    {"屏東縣", "Pingtung County"},   {"宜蘭縣", "Yilan County"},    {"花蓮縣", "Hualien County"},
    {"臺東縣", "Taitung County"},    {"澎湖縣", "Penghu County"},   {"金門縣", "Kinmen County"},
    {"連江縣", "Lienchiang County"},
}};

/// Former names, as squeezed() gives them, and everyday ones.
constexpr std::array<std::pair<std::string_view, std::string_view>, 12> otherNames{{
    {"臺北縣", "新北市"},
    {"桃園縣", "桃園市"},
    {"臺中縣", "臺中市"},
    {"臺南縣", "臺南市"},
    {"高雄縣", "高雄市"},
    {"馬祖", "連江縣"},
    {"taipeicounty", "新北市"},
    {"taoyuancounty", "桃園市"},
    {"taichungcounty", "臺中市"},
    {"tainancounty", "臺南市"},
    {"kaohsiungcounty", "高雄市"},
    {"matsu", "連江縣"},
}};

} // namespace

std::span<const County> counties()
{
    return all;
}

const County* findCounty(std::string_view text)
{
    // What stands before the name is a code or a period.
    std::string name = squeezed(text.substr(text.rfind('/') + 1));
    name.erase(0, name.find_first_not_of("0123456789.-_"));
    for (const std::string_view province : {"臺灣省", "福建省"}) {
        if (name.starts_with(province))
            name.erase(0, province.size());
    }
    for (const auto& [former, today] : otherNames) {
        if (name.starts_with(former))
            name = today;
    }
    const County* byShortName = nullptr;
    int shortMatches = 0;
    for (const County& county : all) {
        if (name.starts_with(county.chinese) || name == squeezed(county.english))
            return &county;
        constexpr size_t twoCharacters = 6;
        if (name == county.chinese.substr(0, twoCharacters) ||
            name == squeezed(county.english.substr(0, county.english.rfind(' ')))) {
            byShortName = &county;
            ++shortMatches;
        }
    }
    return shortMatches == 1 ? byShortName : nullptr;
}

} // namespace twstats
