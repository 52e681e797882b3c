#pragma once

#include "models/read/meaning/Vocabulary.h"

#include <QString>

/// What the words of a label or a heading say about a table. The words themselves are in resources/words.
namespace twstats {

/// The word that the vocabulary is asked about: a text's Chinese or, if it has none, its Latin letters; squeezed, and
/// without what stands in brackets or the number of a list.
std::string keyword(std::string_view text);

/// 說明：, 註1, 資料來源, Note:, ※ …
bool beginsNote(std::string_view text);
/// 表3, TABLE 18, …統計表, (續)
bool isTitle(std::string_view text);
/// (續), (2/3): the title of a page that is not its table's first.
bool saysContinued(std::string_view text);
/// 人, (千元), %: a unit and nothing else. It is returned without brackets; empty for any other text.
QString unitNamedBy(const QString& text);

enum class TotalWord {
    None,
    Possible,   ///< Needs arithmetic to agree: "Europe Total", 全市, a code of zeros.
    Area,       ///< A total if counties stand beside it: 臺灣地區, 北部地區.
    English,    ///< "Total" alone, which could also be a name.
    Collective, ///< A total if it names the row, as a value in a later column does not: 全體, 總平均.
    Certain     ///< 總計, 亞洲合計, 計.
};
TotalWord totalWord(std::string_view label);

/// 名稱及編號: its cells hold a name as well as a code.
bool namesAndNumbers(const QString& heading);

enum class HeadingHint {
    None,
    Year,
    AcademicYear,
    Quarter,
    Month,
    Date,
    Period,
    Duration,
    Code,
    Serial,
    Rank,
    Rate,
    Remark
};
/// What a heading says about the cells below it.
HeadingHint headingHint(const QString& heading);

} // namespace twstats
