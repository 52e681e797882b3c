#pragma once

#include "models/table/Column.h"

/// Reads headings, titles and items' names by resources/names/figure-words.tsv.
namespace twstats {

/// What a text says about how figures add up, from the weakest statement to the strongest.
enum class Sense { None, Count, Flow, Stock, Event, Level, Average, Rate, Percent };

Sense senseOf(const QString& text);
/// For a title or an upper heading, which may name several figures: "出口金額及年增率" gives the first one's sense.
Sense senseOfFirstPart(const QString& text);
/// Of a heading of several tiers, the lowest last.
Sense senseOfTiers(const QStringList& tiers);
Kind kindOf(Sense sense);
inline bool forbidsSums(Sense sense)
{
    return sense >= Sense::Average;
}

/// Whether the text has a word of that list, such as "coordinate".
bool mentions(const QString& text, const QString& list);
/// Whether the text's last word is one: 縣市代碼 is a code, and 代碼異動件數 is not.
bool endsIn(const QString& text, const QString& list);

/// The unit in brackets at the end of a name, as in 人口數(千人). Unknown if there is none.
Unit unitInBrackets(const QString& name);

} // namespace twstats
