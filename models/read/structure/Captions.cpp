#include "models/read/structure/Captions.h"

#include "models/read/meaning/Words.h"
#include "models/read/structure/CellShape.h"

#include <QRegularExpression>

namespace twstats {
namespace {

/// Takes "單位：人" out of the text and returns "人", less its translation.
QString takeUnit(QString& text)
{
    static const QRegularExpression unit(R"([(（]?\w{0,2}?單\s*位\s*[:：︰]\s*(.*?)\s*([)）]?\s*$|NT\$|\bUnit))",
                                         QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression english(R"(^\(?units?\s*[:：]\s*(.*?)\)?$)",
                                            QRegularExpression::CaseInsensitiveOption);
    QRegularExpressionMatch match = unit.match(text);
    if (!match.hasMatch())
        match = english.match(text);
    if (!match.hasMatch())
        return {};
    QString found = match.captured(1);
    // 金額(千元) names the figure before its unit.
    if (const QString inside = toQString(folded(found, Case::Keep)).section('(', 1); !unitNamedBy(inside).isEmpty())
        found = inside;
    text.truncate(match.capturedStart());
    return found;
}

} // namespace

bool Captions::differFrom(const Captions& other) const
{
    const auto differ = [](const QString& a, const QString& b) {
        return !a.isEmpty() && !b.isEmpty() && squeezed(a) != squeezed(b);
    };
    return differ(units.value(0), other.units.value(0)) || (!isContinued && differ(number, other.number));
}

Captions readCaptions(const Grid& grid, const Page& page)
{
    static const QRegularExpression pageMark(
        R"([(（]\s*(續[^)）]*|完|\d+\s*/\s*\d+)\s*[)）]|第\s*\d+\s*頁.*|頁\s*次.*|^[-－\s]+\d+[-－\s]+$)");
    static const QRegularExpression tableNumber("^附?表([0-9一二三四五六七八九十][-0-9一二三四五六七八九十]*)");
    Captions captions;
    QStringList englishUnits;
    const auto read = [&](Row row, bool isTitleRow) {
        for (const RawColumn& column : grid.columns) {
            if (column.at(row) == emptyCell)
                continue;
            const std::string cell = column.text(row);
            QString text = toQString(cell).simplified();
            if (const QString unit = takeUnit(text); !unit.isEmpty())
                (hasIdeographs(cell) ? captions.units : englishUnits) << unit;
            text = text.remove(pageMark).trimmed();
            if (!isTitleRow)
                continue;
            captions.isContinued = captions.isContinued || saysContinued(cell);
            if (!text.isEmpty() && !captions.texts.contains(text))
                captions.texts << text;
        }
    };
    for (const Row row : page.titles)
        read(row, true);
    for (const Row row : page.heading)
        read(row, false);
    if (captions.units.isEmpty())
        captions.units = englishUnits;

    const auto fitness = [](const QString& text) {
        const std::string plain = text.toStdString();
        return std::tuple(!beginsNote(plain), hasIdeographs(plain), isTitle(plain), squeezed(text).size());
    };
    if (!captions.texts.isEmpty())
        captions.title = *std::ranges::max_element(captions.texts, {}, fitness);
    captions.number = tableNumber.match(squeezed(captions.title)).captured(1);
    return captions;
}

} // namespace twstats
