#include "models/read/structure/totals/LabelClues.h"

#include "models/base/Text.h"
#include "models/geo/Regions.h"
#include "models/read/meaning/Words.h"

#include <array>

namespace twstats {
namespace {

constexpr size_t ideographBytes = 3;

/// Removes the leading characters that are among these.
bool takeAll(std::string_view& text, std::string_view ideographs)
{
    const size_t before = text.size();
    while (text.size() >= ideographBytes && beginsIdeograph(text[0]) &&
           ideographs.contains(text.substr(0, ideographBytes)))
        text.remove_prefix(ideographBytes);
    return text.size() < before;
}

uint8_t numberingOfSqueezed(std::string_view text)
{
    const bool isBracketed = text.starts_with('(');
    text.remove_prefix(isBracketed);
    uint8_t style = 0;
    if (takeAll(text, "壹貳參叁肆伍陸柒捌玖拾甲乙丙丁")) {
        style = 1;
    } else if (takeAll(text, "一二三四五六七八九十")) {
        style = 2;
    } else if (const size_t digits = text.find_first_not_of("0123456789"); digits > 0 && digits <= 2) {
        text.remove_prefix(digits);
        style = 4;
    }
    const bool endsInDot = text.size() > 1 && text[0] == '.' && !isDigit(text[1]);
    if (style != 0 && isBracketed && text.starts_with(')'))
        return style + 1;
    return endsInDot || text.starts_with("、") ? style : 0;
}

PlaceRank placeOf(const std::string& word)
{
    static const std::array<std::pair<const WordList*, PlaceRank>, 5> lists{
        {{&WordList::named("nation"), PlaceRank::Nation},
         {&WordList::named("main-island"), PlaceRank::MainIsland},
         {&WordList::named("region"), PlaceRank::Region},
         {&WordList::named("township"), PlaceRank::Township},
         {&WordList::named("village"), PlaceRank::Village}}};
    const bool couldBeCounty = word.size() == 3 * ideographBytes && (word.ends_with("縣") || word.ends_with("市"));
    if (couldBeCounty && findCounty(word) != nullptr)
        return PlaceRank::County;
    for (const auto& [list, rank] : lists) {
        if (list->has(word))
            return rank;
    }
    return PlaceRank::None;
}

} // namespace

uint8_t numberingOf(std::string_view label)
{
    return numberingOfSqueezed(squeezed(label.substr(0, 24)));
}

LabelClues cluesOf(std::string_view label)
{
    const std::string plain = squeezed(label);
    const std::string word = keyword(label.substr(label.rfind('/') + 1));
    LabelClues clues{.numbering = numberingOfSqueezed(plain), .place = placeOf(word), .stem = plain};
    if (const TotalWord total = totalWord(label); total != TotalWord::None) {
        clues.claim = total == TotalWord::Certain ? TotalClaim::Certain : TotalClaim::Possible;
        if (isWord("subtotal", word))
            clues.reach = 1;
        else if (isWord("grand-total", word) || total == TotalWord::Collective || clues.place == PlaceRank::Nation)
            clues.reach = 3;
    }
    static const WordList& differences = WordList::named("difference");
    static const WordList& ofWhich = WordList::named("of-which");
    clues.isDifference = differences.has(plain) || differences.has(word);
    static const WordList& breakdowns = WordList::named("breakdown");
    clues.isBreakdown = breakdowns.has(word);
    clues.isOfWhich = ofWhich.has(std::string_view(plain).substr(plain.starts_with('(')));
    for (const char c : std::string_view(word).substr(word.size() - std::min(word.size(), ideographBytes)))
        clues.ending = clues.ending << 8 | uchar(c);
    // "A.農業" and "0100 農業" have the codes A and 01.
    const size_t codeEnd = plain.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-");
    if (codeEnd > 0) {
        clues.stem = plain.substr(0, codeEnd);
        clues.stem.erase(std::min(clues.stem.size(), clues.stem.find_last_not_of("0.-") + 1));
    }
    return clues;
}

} // namespace twstats
