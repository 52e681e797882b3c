#include "models/read/meaning/Units.h"

#include "models/read/meaning/Words.h"

#include <QRegularExpression>

namespace twstats {

Unit unitOf(const ColumnInfo& info, const QString& unitLine)
{
    static const QRegularExpression bracketed(R"([(\[（]([^()\[\]（）]+)[)\]）]\s*$)");
    for (auto heading = info.headings.rbegin(); heading != info.headings.rend(); ++heading) {
        if (const QString unit =
                unitNamedBy(bracketed.match(*heading).captured(1).replace(u'，', ',').section(',', -1));
            !unit.isEmpty())
            return Unit::named(Name::same(unit));
    }
    static const QRegularExpression between("[;,、]");
    QStringList units =
        toQString(folded(unitLine, Case::Keep)).remove(' ').replace(u'﹪', '%').split(between, Qt::SkipEmptyParts);
    const bool isRate = info.kind == Kind::Rate;
    if (isRate || units.size() > 1)
        units.removeIf([&](const QString& unit) { return isWord("rate-sign", unit.toStdString()) != isRate; });
    // An average or a density is seldom in the unit of the counts beside it.
    const bool isAverage = isWord("average", squeezed(info.id.toStdString()));
    // 單位 also introduces the name of an agency.
    constexpr qsizetype longestUnit = 10;
    return units.size() == 1 && !isAverage && units.front().size() <= longestUnit
               ? Unit::named(Name::same(units.front()))
               : Unit();
}

ScaledUnit splitScale(const QString& unit)
{
    // In 千瓦, 千卡 and 千克 the thousand is part of the name.
    static const QRegularExpression scaled(
        "^(新[臺台]幣|人民幣)?([十百千仟萬億兆]+)([^十百千仟萬億兆瓦卡克分/][^/]{0,3})$");
    static const QHash<QChar, double> sizes{{u'十', 10},  {u'百', 100}, {u'千', 1e3}, {u'仟', 1e3},
                                            {u'萬', 1e4}, {u'億', 1e8}, {u'兆', 1e12}};
    const QRegularExpressionMatch match = scaled.match(unit);
    ScaledUnit result{match.captured(1), 1, match.captured(3)};
    for (const QChar multiple : match.captured(2))
        result.scale *= sizes[multiple];
    return result;
}

} // namespace twstats
