#include "models/chart/AgesAndSexes.h"

#include "models/base/Files.h"
#include "models/base/Text.h"

#include <QRegularExpression>
#include <set>

namespace twstats {
namespace {

QRegularExpressionMatch matchOf(const QString& word, const QString& text)
{
    static const auto patterns = [] {
        std::map<QString, QRegularExpression> all;
        for (const QStringList& line : readResourceTable(":/words/pyramid.tsv"))
            all.emplace(line[0], QRegularExpression(line[1], QRegularExpression::CaseInsensitiveOption));
        return all;
    }();
    return patterns.at(word).match(text.normalized(QString::NormalizationForm_KC));
}

std::optional<Sex> sexIn(const QString& text)
{
    const bool namesMen = matchOf("men", text).hasMatch();
    return namesMen == matchOf("women", text).hasMatch() ? std::nullopt
                                                         : std::optional(namesMen ? Sex::Men : Sex::Women);
}

std::optional<AgeBand> ageIn(const QString& text, const QString& pattern)
{
    const QRegularExpressionMatch match = matchOf(pattern, text);
    if (!match.hasMatch())
        return {};
    // A heading also names the sex, and has no English of its own, so the band is written as numbers alone.
    static const QRegularExpression number(R"(\d+)");
    QStringList numbers;
    for (const QRegularExpressionMatch& found : number.globalMatch(match.captured()))
        numbers << found.captured();
    const bool isUnder = match.capturedLength(1) > 0;
    const bool isOver = matchOf("and-over", match.captured()).hasMatch();
    return AgeBand{match.captured(2).toDouble() - (isUnder ? 0.5 : 0),
                   Name::same((isUnder ? "<" : "") + numbers.join("–") + (isOver ? "+" : ""))};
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
    std::vector<const Column*> columns;
    for (const auto& [column, colour] : input.measures)
        columns.push_back(column);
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

std::optional<AgeBand> AgesAndSexes::ageOf(const Figure& figure, Row row) const
{
    return ages != nullptr ? ageAt(*ages, row) : figure.age;
}

std::optional<Sex> AgesAndSexes::sexOf(const Figure& figure, Row row) const
{
    return sexes != nullptr ? sexIn(textOf(*sexes, row)) : figure.sex;
}

} // namespace twstats
