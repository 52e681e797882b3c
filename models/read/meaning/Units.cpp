#include "models/read/meaning/Units.h"

#include "models/read/meaning/Words.h"

#include <QRegularExpression>

namespace twstats {

Unit unitOf(const ColumnInfo& info, const QString& unitLine)
{
    static const QRegularExpression bracketed(R"([(\[（]([^()\[\]（）]+)[)\]）]\s*$)");
    for (auto heading = info.headings.rbegin(); heading != info.headings.rend(); ++heading) {
        if (const QString unit = unitNamedBy(bracketed.match(*heading).captured(1)); !unit.isEmpty())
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
    return units.size() == 1 && !isAverage ? Unit::named(Name::same(units.front())) : Unit();
}

} // namespace twstats
