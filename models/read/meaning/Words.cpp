#include "models/read/meaning/Words.h"

#include "models/base/Match.h"
#include "models/base/Text.h"

#include <algorithm>

namespace twstats {
namespace {

/// A squeezed label's Chinese and its Latin letters, without what stands in brackets.
std::pair<std::string, std::string> splitScripts(std::string_view text)
{
    std::pair<std::string, std::string> parts;
    int depth = 0;
    for (const char c : text) {
        if (c == '(' || c == '[')
            ++depth;
        else if (c == ')' || c == ']')
            --depth;
        else if (depth <= 0 && uchar(c) >= 0x80)
            parts.first += c;
        else if (depth <= 0 && c >= 'a' && c <= 'z')
            parts.second += c;
    }
    return parts;
}

/// "MonitorDate" and "monitor_date" end in "date", but "update" does not.
QString lastLatinWord(const QString& heading)
{
    const QString text = heading.left(heading.indexOf('(')).trimmed();
    qsizetype start = text.size();
    const auto isLatin = [&](qsizetype at) { return text[at].isLetter() && text[at].unicode() < 0x80; };
    while (start > 0 && isLatin(start - 1) &&
           !(start < text.size() && text[start].isUpper() && text[start - 1].isLower()))
        --start;
    return text.mid(start).toLower();
}

} // namespace

bool beginsNote(std::string_view text)
{
    const std::string start = squeezed(text.substr(0, 60));
    const bool isNumbered = startsWithAny(start, {"註", "注"}) && (start.size() == 3 || uchar(start[3]) < 0x80);
    return isNumbered || text.starts_with("# ") ||
           startsWithAny(start, {"說明",     "備註",     "附註",     "註解",     "註釋",     "註一",  "註二",
                                 "資料來源", "來源:",    "資料說明", "資料更新", "更新日期", "單位:", "製表",
                                 "填表",     "編製",     "※",        "*",        "```",      "note:", "notes:",
                                 "source:",  "sources:", "remark:",  "remarks:", "unit:"});
}

TotalWord totalWord(std::string_view label)
{
    if (label.size() > 1 && label.find_first_not_of('0') == std::string_view::npos)
        return TotalWord::Possible;
    const std::string plain = squeezed(label.substr(label.rfind('/') + 1));
    const auto [chinese, latin] = splitScripts(plain);
    const Words sums{"總計", "合計", "小計", "共計"};
    const bool namesSomethingElse =
        startsWithAny(chinese, {"總計畫", "總計劃", "合計算"}) || endsWithAny(chinese, {"綜合計", "最小計"});
    if (isAnyOf(chinese, {"計", "總數", "總和", "總額"}) ||
        ((startsWithAny(chinese, sums) || endsWithAny(chinese, sums)) && !namesSomethingElse))
        return TotalWord::Certain;
    if (isAnyOf(chinese, {"全國", "全臺", "臺灣地區", "臺閩地區", "金馬地區", "臺灣省", "福建省", "北部地區",
                          "中部地區", "南部地區", "東部地區", "北部區域", "中部區域", "南部區域", "東部區域"}))
        return TotalWord::Area;
    if (isAnyOf(chinese, {"全體", "全部", "平均", "總平均", "平均值", "平均數"}) ||
        (chinese.starts_with("所有") && !startsWithAny(chinese, {"所有權", "所有人"})))
        return TotalWord::Collective;
    if (chinese.empty() && isAnyOf(latin, {"total", "totals", "grandtotal", "subtotal"}))
        return TotalWord::English;
    const bool isPossible = isAnyOf(chinese, {"全市", "全縣", "全區", "全校", "全年", "上半年", "下半年"}) ||
                            (chinese.starts_with("第") && chinese.ends_with("季")) || isAnyOf(latin, {"all", "sum"}) ||
                            latin.starts_with("total") || latin.ends_with("total");
    return isPossible ? TotalWord::Possible : TotalWord::None;
}

bool namesDifference(std::string_view label)
{
    return containsAny(squeezed(label),
                       {"出超", "入超", "順差", "逆差", "差額", "賸餘", "剩餘", "結餘", "餘絀", "短絀", "盈餘", "盈虧",
                        "損益", "淨", "增加", "增減", "balance", "surplus", "deficit"});
}

HeadingHint headingHint(const QString& heading)
{
    const std::string plain = squeezed(heading.toStdString());
    const std::string chinese = splitScripts(plain).first;
    const std::string word = lastLatinWord(heading).toStdString();
    const auto has = [&](std::string_view part) { return plain.find(part) != std::string::npos; };

    if (has("%") || has("‰") || has("百分比") || has("千分比") ||
        (chinese.ends_with("率") && !endsWithAny(chinese, {"功率", "頻率"})))
        return HeadingHint::Rate;
    if (endsWithAny(chinese, {"學年", "學年度", "學年別", "學年度別"}))
        return HeadingHint::AcademicYear;
    if (isAnyOf(chinese, {"年", "民國", "西元", "民國年", "西元年", "統計年", "資料年", "年底"}) ||
        endsWithAny(chinese, {"年度", "年別", "年份", "年底別", "年度別"}) ||
        (chinese.empty() && isAnyOf(word, {"year", "yyy", "yyyy", "yr"})))
        return HeadingHint::Year;
    if (endsWithAny(chinese, {"年月日", "日期"}) || word == "date")
        return HeadingHint::Date;
    if (chinese == "月" || endsWithAny(chinese, {"年月", "月別", "月份", "月底", "月底別"}) ||
        isAnyOf(word, {"month", "ym", "yyymm", "yyyymm"}))
        return HeadingHint::Month;
    if (endsWithAny(chinese, {"期間", "期別", "時期", "時間", "統計期", "項目別"}) ||
        isAnyOf(word, {"period", "time", "day", "timestamp", "datetime"}))
        return HeadingHint::Period;
    if (endsWithAny(chinese, {"代碼", "代號", "編號", "編碼", "郵遞區號", "電話", "統編", "學號"}) ||
        (chinese.empty() && isAnyOf(word, {"code", "id", "zip", "phone", "tel"})))
        return HeadingHint::Code;
    if (endsWithAny(chinese, {"備註", "說明", "附註"}) ||
        isAnyOf(word, {"note", "notes", "remark", "remarks", "comment"}))
        return HeadingHint::Remark;
    return HeadingHint::None;
}

} // namespace twstats
