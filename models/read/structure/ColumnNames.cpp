#include "models/read/structure/ColumnNames.h"

#include <algorithm>

namespace twstats {
namespace {

/// On one line, and without the spaces that typists put between Chinese characters: 人　口　數.
QString tidied(std::string_view cell)
{
    const QString text = toQString(cell).normalized(QString::NormalizationForm_C).simplified();
    QStringList words = text.split(' ');
    const bool isSpread =
        std::ranges::all_of(words, [](const QString& word) { return word.size() == 1 && hasChinese(word); });
    return isSpread ? words.join("") : text;
}

/// Where the names below come round again and again with one name above each round, that name may stand in its middle.
void moveCentredNames(QStringList& above, const QStringList& below)
{
    const qsizetype width = below.size();
    for (qsizetype start = 0; start < std::min<qsizetype>(width, 5); ++start) {
        const qsizetype round = below[start].isEmpty() ? 0 : below.indexOf(below[start], start + 1) - start;
        if (round < 2 || (width - start) % round != 0 ||
            below.mid(start + round) != below.mid(start, width - start - round))
            continue;
        for (qsizetype first = start; first < width; first += round) {
            if (above.mid(first, round).count(QString()) != round - 1)
                return;
        }
        for (qsizetype first = start; first < width; first += round)
            std::stable_partition(above.begin() + first, above.begin() + first + round,
                                  [](const QString& name) { return !name.isEmpty(); });
        return;
    }
}

/// Spreads each name rightwards over the columns that have a name lower down, within the span of the row above.
void spreadMergedNames(std::vector<QStringList>& rows)
{
    const qsizetype width = rows.front().size();
    std::vector<bool> startsSpan(size_t(width), false);
    for (size_t level = 0; level + 1 < rows.size(); ++level) {
        moveCentredNames(rows[level], rows[level + 1]);
        const auto hasNameBelow = [&](qsizetype column) {
            return std::any_of(rows.begin() + qsizetype(level) + 1, rows.end(),
                               [&](const QStringList& row) { return !row[column].isEmpty(); });
        };
        for (qsizetype column = 0; column < width; ++column) {
            if (!rows[level][column].isEmpty())
                startsSpan[size_t(column)] = true;
            else if (column > 0 && !startsSpan[size_t(column)] && hasNameBelow(column) && hasNameBelow(column - 1))
                rows[level][column] = rows[level][column - 1];
        }
    }
}

bool isInChinese(const QStringList& row)
{
    return std::ranges::any_of(row, [](const QString& name) { return hasChinese(name); });
}

bool isInEnglish(const QStringList& row)
{
    const auto isWord = [](const QString& name) { return !name.isEmpty() && name.front().isLetter(); };
    return !isInChinese(row) && std::ranges::count_if(row, isWord) * 5 >= row.size() * 4;
}

} // namespace

std::vector<ColumnInfo> nameColumns(const Grid& grid, const Heading& heading)
{
    std::vector<QStringList> rows;
    for (Row row = heading.top; row < heading.body; ++row) {
        QStringList& names = rows.emplace_back();
        for (const RawColumn& column : grid.columns)
            names << tidied(column.text(row));
    }
    if (!rows.empty())
        spreadMergedNames(rows);
    const bool isDoubled = std::ranges::any_of(rows, isInChinese) && std::ranges::any_of(rows, isInEnglish);

    std::vector<ColumnInfo> columns(grid.columns.size());
    for (const QStringList& row : rows) {
        const bool isTranslation = isDoubled && isInEnglish(row);
        for (size_t index = 0; index < columns.size(); ++index) {
            ColumnInfo& column = columns[index];
            const QString& part = row[qsizetype(index)];
            if (part.isEmpty() || (part == "-" && !column.id.isEmpty()) || column.headings.contains(part))
                continue;
            column.headings << part;
            QString& name = isTranslation ? column.name.english : column.name.chinese;
            name += (name.isEmpty() ? "" : " ") + part;
            column.id = column.name.in(Language::Chinese);
        }
    }
    return columns;
}

} // namespace twstats
