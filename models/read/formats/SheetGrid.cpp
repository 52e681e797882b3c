#include "models/read/formats/SheetGrid.h"

#include "models/read/formats/Archive.h"
#include "models/values/Number.h"

#include <QDateTime>
#include <QRegularExpression>
#include <QTimeZone>

namespace twstats {

NumberFormat NumberFormat::from(int id, std::string_view code)
{
    if (code.empty()) {
        if (id == 9 || id == 10)
            return {Kind::Percent};
        if (id == 17)
            return {Kind::Month};
        if ((id >= 18 && id <= 21) || (id >= 32 && id <= 35) || (id >= 45 && id <= 47))
            return {Kind::Time};
        const bool isDate = (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 50 && id <= 58);
        return {isDate ? Kind::Date : Kind::Plain};
    }
    static const QRegularExpression literals(R"("[^"]*"|\[[^\]]*\]|[\\_*].|general|g/通用格式|e[+-]|;.*)");
    const QString symbols = toQString(code).toLower().remove(literals);
    if (symbols.contains('d'))
        return {Kind::Date};
    if (symbols.contains('h') || symbols.contains('s'))
        return {Kind::Time};
    // "e" is the year of the ROC calendar.
    if (symbols.contains('y') || symbols.contains('e') || symbols.contains('m'))
        return {symbols.contains('m') ? Kind::Month : Kind::Date};
    if (symbols.contains('%'))
        return {Kind::Percent};
    return {Kind::Plain, symbols.count('0') == symbols.size() ? size_t(symbols.size()) : 0};
}

std::string NumberFormat::spell(double number, bool countsFrom1904) const
{
    constexpr double lastDay = 2958465;
    if (!std::isfinite(number * 100))
        return "#NUM!";
    if (kind == Kind::Percent)
        return plainNumber(number * 100) + '%';
    if (kind == Kind::Plain || number < 0 || number > lastDay) {
        const std::string text = plainNumber(number);
        const bool isCode = text.size() < width && text.find_first_of("-.") == std::string::npos;
        return isCode ? std::string(width - text.size(), '0') + text : text;
    }
    const QDateTime start(countsFrom1904 ? QDate(1904, 1, 1) : QDate(1899, 12, 30), QTime(0, 0), QTimeZone::utc());
    const QDateTime moment = start.addSecs(std::llround(number * 86400));
    const char* pattern = moment.time() == QTime(0, 0) ? "yyyy-MM-dd" : "yyyy-MM-dd HH:mm:ss";
    if (kind == Kind::Month)
        pattern = "yyyy-MM";
    else if (kind == Kind::Time && number < 1)
        pattern = "HH:mm:ss";
    return moment.toString(pattern).toStdString();
}

void SheetGrid::put(qint64 row, qint64 column, std::string_view text)
{
    // Shorter gaps are kept, so that row numbers in messages are the sheet's own.
    constexpr qint64 longestGap = 50;
    if (text.empty())
        return;
    if (row < std::max<qint64>(m_lastRow, 0) || column < 0)
        failAsDamaged();
    m_grid.rowCount += Row(std::min(row - std::exchange(m_lastRow, row), longestGap));
    m_grid.put(m_grid.rowCount - 1, size_t(column), text);
}

void SheetGrid::putUncomputed(qint64 row, qint64 column)
{
    put(row, column, "#FORMULA");
    ++m_uncomputed;
}

Grid SheetGrid::take(ReadReport& report)
{
    if (m_uncomputed > 0)
        report.warnings.emplace_back([count = m_uncomputed] {
            return Tr::tr(
                "No result was saved for %Ln formula(s), shown as #FORMULA. Open the workbook in a spreadsheet and save it again.",
                nullptr, count);
        });
    return m_grid;
}

} // namespace twstats
