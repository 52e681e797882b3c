#pragma once

#include <span>
#include <string_view>

namespace twstats {

struct County {
    std::string_view chinese;
    std::string_view english;
};

/// Today's 22 counties and cities.
std::span<const County> counties();

/// The county that a cell names: 臺北市, 台北, "30 臺北市", Taipei City, 臺北市大安區. A county that was merged or
/// renamed gives today's. Null for anything else, and for 新竹 and 嘉義, which could be the city or the county.
const County* findCounty(std::string_view text);

} // namespace twstats
