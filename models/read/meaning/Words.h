#pragma once

#include <QString>

#include <string_view>

/// The vocabulary by which Taiwanese tables announce their parts.
namespace twstats {

/// 說明：, 註1, 資料來源, 單位：, Note:, ※ …
bool beginsNote(std::string_view text);

enum class TotalWord {
    None,
    Possible,   ///< Needs arithmetic to agree: "Europe Total", 全市, a code of zeros.
    Area,       ///< A total if counties stand beside it: 臺灣地區, 北部地區.
    English,    ///< "Total" alone, which could also be a name.
    Collective, ///< A total if it names the row, as a value in a later column does not: 全體, 總平均.
    Certain     ///< 總計, 亞洲合計, 計.
};
TotalWord totalWord(std::string_view label);

/// 出超, 自然增加, Balance: what is left of one row after another, which makes neither of them a total.
bool namesDifference(std::string_view label);

enum class HeadingHint { None, Year, AcademicYear, Month, Date, Period, Code, Rate, Remark };
/// What a heading says about the cells below it.
HeadingHint headingHint(const QString& heading);

} // namespace twstats
