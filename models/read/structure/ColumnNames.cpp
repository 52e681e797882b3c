#include "models/read/structure/ColumnNames.h"

#include "models/read/meaning/Words.h"
#include "models/read/structure/CellShape.h"

#include <QRegularExpression>

#include <algorithm>

namespace twstats {
namespace {

/// "本月 Current Month". Codes and symbols, such as DRAM or PM2.5, are part of the Chinese.
Name splitLanguages(const QString& text)
{
    static const QRegularExpression both(
        R"(^(.*\p{Han}[^\sA-Za-z]*(?: ?\([^()A-Za-z]*\))?) ?(?<![-_/(\[（])((?:[\d~,-]+ )*[A-Z]?[a-z]{2}[^\p{Han}]*)$)");
    const QRegularExpressionMatch match = both.match(text);
    return match.hasMatch() && !text.contains('_') ? Name{match.captured(1), match.captured(2)} : Name{text, {}};
}

bool isInEnglish(const std::vector<HeadingCell>& row)
{
    qsizetype english = 0;
    qsizetype chinese = 0;
    for (const HeadingCell& cell : row) {
        english += isLatin(cell.text.toStdString()) && unitNamedBy(cell.text).isEmpty();
        chinese += hasChinese(cell.text);
    }
    return english > 4 * chinese;
}

void append(QString& name, const QString& part, const QString& between = " ")
{
    if (!part.isEmpty())
        name += (name.isEmpty() ? QString() : between) + part;
}

/// How the heading uses its two languages.
struct Languages {
    std::vector<uint8_t> rowIsEnglish;
    /// Most names have their translation in the same cell.
    bool shareCells = false;
    bool areBoth = false;

    explicit Languages(const HeadingRows& heading)
    {
        qsizetype chinese = 0;
        qsizetype shared = 0;
        for (const auto& row : heading) {
            rowIsEnglish.push_back(isInEnglish(row));
            for (const HeadingCell& cell : row) {
                chinese += hasChinese(cell.text);
                shared += !splitLanguages(cell.text).english.isEmpty();
            }
        }
        const bool hasEnglishRow = std::ranges::contains(rowIsEnglish, 1);
        shareCells = shared > 0 && (hasEnglishRow || shared * 2 >= chinese);
        areBoth = chinese > 0 && (shareCells || hasEnglishRow);
    }

    bool isTranslation(size_t level, const QString& text) const
    {
        static const QRegularExpression word("[a-z]{2}");
        return areBoth && !hasChinese(text) && (rowIsEnglish[level] != 0 || text.contains(word));
    }
};

/// Without the spaces and line breaks that only lay Chinese text out in its cell.
QString closedUp(QString text)
{
    static const QRegularExpression between("(?<=[\\x{2000}-\\x{FFFF}]) (?=[\\x{2000}-\\x{FFFF}])");
    return text.remove(between);
}

/// A name that was wrapped by hand over two rows stands over the same columns in both.
bool goesOn(const HeadingCell& above, const HeadingCell& cell)
{
    const auto isWide = [](QChar c) { return c.unicode() > 0x2000; };
    return above.left == cell.left && above.right == cell.right && isWide(above.text.back()) &&
           isWide(cell.text.front());
}

NamedColumn nameColumn(const HeadingRows& heading, const Languages& languages, size_t column)
{
    NamedColumn named;
    ColumnInfo& info = named.info;
    const HeadingCell* above = nullptr;
    QString englishId;
    for (size_t level = 0; level < heading.size(); ++level) {
        const HeadingCell& cell = heading[level][column];
        if (cell.text.isEmpty() || (cell.text == "-" && !info.headings.isEmpty()) || info.headings.contains(cell.text))
            continue;
        named.hasOwnName = named.hasOwnName || cell.left == column;
        // Under one character, another is the rest of a word: 順, 位.
        const bool mayBeUnit = !info.headings.isEmpty() &&
                               (info.headings.back().size() > 1 || !hasChinese(cell.text) || cell.text.size() > 1);
        const QString unit = mayBeUnit ? unitNamedBy(cell.text) : QString();
        const bool isLastTier = std::all_of(heading.begin() + qsizetype(level) + 1, heading.end(),
                                            [&](const auto& row) { return !hasChinese(row[column].text); });
        const bool isUnitOfOne = !unit.isEmpty() && isLastTier && above != nullptr && above->left == above->right;
        info.headings << cell.text;
        if (!isUnitOfOne && languages.isTranslation(level, cell.text)) {
            append(info.name.english, cell.text);
            append(englishId, cell.text);
            continue;
        }
        append(info.id, cell.text);
        if (!unit.isEmpty() && isLastTier)
            info.unit = Unit::named(Name::same(unit));
        if (isUnitOfOne)
            continue;
        const Name parts = languages.shareCells ? splitLanguages(cell.text) : Name{cell.text, {}};
        append(info.name.chinese, heading.size() > 1 || languages.shareCells ? closedUp(parts.chinese) : parts.chinese,
               above != nullptr && goesOn(*above, cell) ? "" : " ");
        append(info.name.english, parts.english);
        above = &cell;
    }
    if (info.id.isEmpty())
        info.id = englishId;
    return named;
}

} // namespace

std::vector<NamedColumn> nameColumns(const HeadingRows& heading, size_t width)
{
    const Languages languages(heading);
    std::vector<NamedColumn> columns;
    columns.reserve(width);
    QHash<QString, QSet<QString>> idsByName;
    for (size_t column = 0; column < width; ++column) {
        const ColumnInfo& info = columns.emplace_back(nameColumn(heading, languages, column)).info;
        idsByName[info.name.chinese] << info.id;
        idsByName[info.name.english] << info.id;
    }
    // A unit, or a tier that has no translation, may be all that tells two names apart.
    for (NamedColumn& column : columns) {
        for (QString* name : {&column.info.name.chinese, &column.info.name.english}) {
            if (!name->isEmpty() && idsByName.value(*name).size() > 1)
                *name =
                    name == &column.info.name.chinese ? column.info.id : *name + " (" + column.info.name.chinese + ')';
        }
    }
    return columns;
}

void makeNamesUnique(const std::vector<ColumnInfo*>& infos)
{
    QSet<QString> taken;
    QHash<QString, int> lastNumber;
    size_t place = 0;
    for (ColumnInfo* info : infos) {
        ++place;
        if (info->id.isEmpty()) {
            info->id = QString("column%1").arg(place);
            info->name = inBothLanguages([&] { return Tr::tr("Column %1").arg(place); });
        }
        const QString id = info->id;
        const Name name = info->name;
        while (taken.contains(info->id)) {
            int& number = lastNumber[id];
            number = std::max(number, 1) + 1;
            const QString suffix = QString(" (%1)").arg(number);
            info->id = id + suffix;
            info->name = {name.in(Language::Chinese) + suffix, name.in(Language::English) + suffix};
        }
        taken << info->id;
    }
}

} // namespace twstats
