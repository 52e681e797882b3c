#include "models/chart/AgesAndSexes.h"

#include "models/base/Files.h"
#include "models/base/Text.h"

#include <QRegularExpression>
#include <ranges>
#include <set>

namespace twstats {
namespace {

const QRegularExpression& patternOf(const QString& word)
{
    static const auto patterns = [] {
        std::map<QString, QRegularExpression> all;
        for (const QStringList& line : readResourceTable(":/words/pyramid.tsv"))
            all.emplace(line[0], QRegularExpression(line[1], QRegularExpression::CaseInsensitiveOption));
        return all;
    }();
    return patterns.at(word);
}

/// The last match, since a heading's lowest tier is its most exact: "45~49歲 46歲".
QRegularExpressionMatch matchOf(const QString& word, const QString& text)
{
    QRegularExpressionMatch last;
    for (const QRegularExpressionMatch& match :
         patternOf(word).globalMatch(text.normalized(QString::NormalizationForm_KC)))
        last = match;
    return last;
}

std::optional<Sex> sexIn(const QString& text)
{
    const bool namesMen = matchOf("men", text).hasMatch();
    return namesMen == matchOf("women", text).hasMatch() ? std::nullopt
                                                         : std::optional(namesMen ? Sex::Men : Sex::Women);
}

std::optional<AgeBand> ageIn(const QString& text, const QString& pattern)
{
    // A space between two digits still parts two numbers.
    static const QRegularExpression spaces(R"((?<![\d\s])\s+|\s+(?![\d\s]))");
    const QString tight = text.normalized(QString::NormalizationForm_KC).remove(spaces);
    const QRegularExpressionMatch match = matchOf(pattern, tight);
    if (!match.hasMatch())
        return {};
    // A heading also names the sex, and has no English of its own, so the band is written as numbers alone.
    static const QRegularExpression number(R"(\d+)");
    QStringList numbers;
    for (const QRegularExpressionMatch& found : number.globalMatch(match.captured()))
        numbers << found.captured();
    // Under a band's heading, its single years may be bare numbers: "5~9歲 7".
    const QString after = tight.mid(match.capturedEnd());
    if (bool isYear = false; numbers.size() == 2 && after.toInt(&isYear) >= numbers[0].toInt() && isYear &&
                             after.toInt() <= numbers[1].toInt())
        return AgeBand{after.toDouble(), Name::same(after)};
    const bool isUnder = match.capturedLength(1) > 0;
    const auto says = [&](const char* word) { return matchOf(word, match.captured()).hasMatch(); };
    QString name = numbers.join(says("up-to-under") ? "–<" : "–");
    if (isUnder || says("and-under"))
        name.prepend(isUnder ? "<" : "≤");
    return AgeBand{match.captured(2).toDouble() - (isUnder ? 0.5 : 0),
                   Name::same(name + (says("and-over") ? "+" : ""))};
}

QString textOf(const Column& column, Row row)
{
    return toQString(column.plain(row, Language::Chinese));
}

std::optional<AgeBand> ageAt(const Column& column, Row row)
{
    const std::optional<AgeBand> age = ageIn(textOf(column, row), "age");
    return age || !matchOf("age-heading", column.info.name.chinese + ' ' + column.info.name.english).hasMatch()
               ? age
               : ageIn(textOf(column, row), "bare-age");
}

/// The first column of labels in which most of a few rows pass the test.
const Column* columnWhere(const Slice& rows, const std::function<bool(const Column&, Row)>& passes)
{
    const size_t sampled = std::min<size_t>(rows.size(), 9);
    for (const Column& column : rows.table->columns) {
        size_t passed = 0;
        for (size_t at = 0; !column.isFigure() && !column.hasPeriods() && at < sampled; ++at)
            passed += passes(column, rows[at * rows.size() / sampled]) ? 1 : 0;
        if (passed * 2 > sampled)
            return &column;
    }
    return nullptr;
}

} // namespace

AgesAndSexes AgesAndSexes::in(const ChartInput& input)
{
    AgesAndSexes found{
        columnWhere(input.slice, [](const Column& column, Row row) { return ageAt(column, row).has_value(); }),
        columnWhere(input.slice, [](const Column& column, Row row) {
            return textOf(column, row).size() <= 8 && sexIn(textOf(column, row));
        })};
    if (found.ages != nullptr && found.sexes != nullptr) {
        found.figures = {{input.measures.front().first}};
        return found;
    }
    // The ticked series come first, since a table may give each band twice: as a count and as a share.
    std::vector<const Column*> columns(std::from_range, input.measures | std::views::keys);
    for (const Column& column : input.slice.table->columns)
        columns.push_back(&column);
    std::set<std::pair<double, std::optional<Sex>>> taken;
    for (const Column* column : columns) {
        const QString heading = column->info.name.in(Language::Chinese);
        Figure figure{column, found.ages != nullptr || !column->isFigure() ? std::nullopt : ageIn(heading, "age")};
        const bool hasAge = found.ages != nullptr || (figure.age && column->info.parts.isEmpty());
        figure.sex = hasAge && found.sexes == nullptr ? sexIn(heading) : std::nullopt;
        if (column->isFigure() && hasAge && (found.sexes != nullptr || figure.sex) &&
            taken.emplace(figure.age.value_or(AgeBand()).start, figure.sex).second)
            found.figures.push_back(figure);
    }
    constexpr size_t fewestBands = 3;
    const size_t needed = (found.ages != nullptr ? 1 : fewestBands) * (found.sexes != nullptr ? 1 : 2);
    if (found.figures.size() < needed)
        found.figures.clear();
    return found;
}

Name AgesAndSexes::measure() const
{

    static const QRegularExpression loose(R"(^[\W_]+|[\W_]+$)", QRegularExpression::UseUnicodePropertiesOption);
    return inBothLanguages([this] {
        QString rest = figures.front().column->info.name.text().normalized(QString::NormalizationForm_KC);
        for (const char* word : {"age", "men", "women"})
            rest.remove(patternOf(word));
        const bool saysMore =
            !rest.remove(loose).isEmpty() && rest != figures.front().age.value_or(AgeBand()).name.english;
        return saysMore ? Tr::tr("%1, by age and sex").arg(rest.simplified()) : Tr::tr("By age and sex");
    });
}

std::optional<AgeBand> AgesAndSexes::ageOf(const Figure& figure, Row row) const
{
    return ages != nullptr ? ageAt(*ages, row) : figure.age;
}

std::optional<Sex> AgesAndSexes::sexOf(const Figure& figure, Row row) const
{
    return sexes != nullptr ? sexIn(textOf(*sexes, row)) : figure.sex;
}

} // namespace twstats
