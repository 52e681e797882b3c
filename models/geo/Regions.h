#pragma once

#include "models/base/Language.h"

#include <span>
#include <string_view>

namespace twstats {

/// A county or city, or one of its townships. They are listed in resources/map.
struct Region {
    QString code;
    Name name;
    /// Null for a county.
    const Region* county = nullptr;

    /// "新北市板橋區", "Banqiao District, New Taipei City".
    Name fullName() const;
};

std::span<const Region> counties();
std::span<const Region> townships();
/// Also without the zero that a spreadsheet drops, and by the code of a village or the older one of seven digits.
const Region* regionWithCode(const QString& code);

/// The county that a cell names: 臺北市, 台北, "30 臺北市", Taipei City, 臺北市大安區. A county that was merged or
/// renamed gives today's. Null for anything else, and for 新竹 and 嘉義, which could be the city or the county.
const Region* findCounty(std::string_view text);

/// The township that a cell names, also by a former name: 新北市板橋區, 臺北縣板橋市, Banqiao. `county` is that of
/// the row, and may be null. Null for a name that several counties have, such as 東區, if neither says which.
const Region* findTownship(std::string_view text, const Region* county);

} // namespace twstats
