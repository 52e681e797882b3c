#include "models/read/meaning/Words.h"
#include "models/read/structure/RowFeatures.h"
#include "models/values/PeriodParser.h"

#include <optional>
#include <set>

namespace twstats {
namespace {

/// The line's figures, if all are whole numbers.
std::vector<int> wholeNumbers(const MeasuredLines& sheet, size_t at)
{
    std::vector<int> numbers;
    for (const Line::Item& item : sheet.lines[at].items) {
        const Cell cell = sheet.grid.columns[item.column].at(sheet.lines[at].row);
        if (item.shape != CellShape::Figure)
            continue;
        bool isWhole = decimal::isCount(cell) && !decimal::hasCommas(cell);
        numbers.push_back(decimal::is(cell) ? int(decimal::value(cell))
                                            : toQString(sheet.text(at, item.column)).toInt(&isWhole));
        if (!isWhole || numbers.back() < 0)
            return {};
    }
    return numbers;
}

/// Whether the line's numbers could name columns: they rise or fall throughout, once or in several equal rounds.
std::optional<RowFeature> seriesAcross(const MeasuredLines& sheet, size_t at)
{
    std::vector<int> numbers = wholeNumbers(sheet, at);
    numbers.erase(std::unique(numbers.begin(), numbers.end()), numbers.end());
    if (numbers.size() < 2)
        return {};
    const auto again = std::find(numbers.begin() + 1, numbers.end(), numbers.front());
    if (!std::equal(again, numbers.end(), numbers.begin()))
        return {};
    numbers.erase(again, numbers.end());
    if (numbers.front() > numbers.back())
        std::ranges::reverse(numbers);
    if (std::ranges::adjacent_find(numbers, std::greater_equal()) != numbers.end())
        return {};
    if (numbers.front() >= 1900 && numbers.back() <= 2100)
        return RowFeature::YearsAcross;
    const bool couldBeRocYears = numbers.front() >= 60 && numbers.back() <= 130;
    const int step = numbers[1] - numbers[0];
    const bool isEven =
        std::ranges::adjacent_find(numbers, [&](int a, int b) { return b - a != step; }) == numbers.end();
    if (isEven && numbers.size() > (step == 1 ? (couldBeRocYears ? 1 : 2) : 3))
        return RowFeature::CountsAcross;
    // Ages and the like are small. Counts by age often fall throughout as well.
    constexpr int largestClass = 200;
    if (couldBeRocYears || (numbers.size() > 3 && numbers.back() <= largestClass))
        return RowFeature::RisesAcross;
    return {};
}

/// 年 names a column of years, but 104年 is one of them.
bool isCornerWord(const std::string& label)
{
    return isWord("corner", keyword(label)) && !parsePeriod(label).period.isValid();
}

/// Walks down the lines, remembering the run of lines without figures that each one ends.
class HeadingWalk {
public:
    explicit HeadingWalk(const MeasuredLines& sheet) : m_sheet(sheet) {}

    void score(size_t at, RoleScores& scores)
    {
        const LineContent& content = m_sheet.contents[at];
        const bool followsValues = at > 0 && m_sheet.contents[at - 1].values > 0 && !m_isSeries;
        if (followsValues || m_sheet.lines[at].followsData)
            m_run = {};
        const bool hasCorner = content.hasLabel && !content.isLabelOnly && (content.values == 0 || !followsValues) &&
                               isCornerWord(m_sheet.label(at));
        const bool subdivides = m_run.lines > 0 && fillsBlanksAbove(at);
        const bool mayBeSeries = content.values > 0 && (!followsValues || m_sheet.lines[at].followsGap) &&
                                 (m_run.lines == 0 || subdivides || !content.hasLabel);
        RowFeature series = mayBeSeries ? ownSeries(at).value_or(RowFeature::Figures) : RowFeature::Figures;
        if (m_run.lines > 0 && numbersColumns(at))
            series = RowFeature::CountsAcross;
        m_isSeries = series != RowFeature::Figures &&
                     (series != RowFeature::RisesAcross || m_run.lines == 0 || !content.hasLabel);
        const bool numbersAreNames = m_isSeries || (hasCorner && !m_run.hasLabel && !m_hasSeenValues);
        if (m_isSeries)
            scores.add(series, 1);

        const auto names = float(content.names.size());
        const float judged = names + (numbersAreNames ? 0 : float(content.values));
        // One text says less about a row than a line of them does.
        const float strength = content.isLabelOnly && content.figureColumns > 1 ? 0.5F : 1;
        if (judged > 0) {
            // A note may quote a figure or two, but a row fills a good part of its columns.
            const float fullness = std::min(1.0F, 3 * judged / float(std::max<size_t>(1, content.figureColumns)));
            scores.add(RowFeature::Figures, std::max(fullness, 0.3F) * (1 - names / judged));
            scores.add(RowFeature::Names, strength * names / judged);
        }
        if (content.values > 0 && !numbersAreNames) {
            m_hasSeenValues = true;
            if (content.values >= content.names.size())
                return;
        }
        const bool translates = m_run.lines > 0 && translatesAbove(at);
        scores.addIf(RowFeature::CornerWord, hasCorner);
        scores.addIf(RowFeature::Subdivides, subdivides);
        scores.addIf(RowFeature::Translates, translates);
        scores.addIf(RowFeature::UnderMergedHeading,
                     m_run.lines > 0 && m_sheet.mergedFromAbove(at, CellShape::Text) > 0);
        scores.addIf(RowFeature::NewLabel, m_run.hasLabel && !hasCorner && !translates && hasNewLabel(at));
        scores.addIf(RowFeature::HeadsFigures, headsFigures(at));
        scores.addIf(RowFeature::HeadingWords, m_run.lines > 0 && content.hasOnlyDashes);
        addNames(at, scores);
        if (content.isLabelOnly || content.captions * 2 >= m_sheet.lines[at].items.size()) {
            m_run = content.hasLabel && m_run.lines > 0 ? m_run : Run();
            return;
        }
        ++m_run.lines;
        m_run.hasLabel = m_run.hasLabel || content.hasLabel;
    }

private:
    struct Run {
        size_t lines = 0;
        /// One of them names the column of labels.
        bool hasLabel = false;
    };

    /// Rows of data may all rise across, but a heading differs from the row below it.
    std::optional<RowFeature> ownSeries(size_t at) const
    {
        const std::optional<RowFeature> series = seriesAcross(m_sheet, at);
        if (!series || at + 1 == m_sheet.lines.size())
            return {};
        const std::optional<RowFeature> next = seriesAcross(m_sheet, at + 1);
        const bool isNextLabelled = m_sheet.contents[at + 1].hasLabel && m_sheet.contents[at].hasLabel;
        const bool isCorner = isCornerWord(m_sheet.label(at));
        return next == series && isNextLabelled && !isCorner ? std::nullopt : series;
    }

    /// (1), (2), (3)=(1)+(2)
    bool numbersColumns(size_t at) const
    {
        const auto has = [&](std::string_view mark) {
            return std::ranges::any_of(m_sheet.lines[at].items, [&](const Line::Item& item) {
                return item.shape != CellShape::Figure && squeezed(m_sheet.text(at, item.column)).starts_with(mark);
            });
        };
        return has("(1)") && has("(2)");
    }

    bool fillsBlanksAbove(size_t at) const
    {
        return std::ranges::any_of(m_sheet.lines[at].items, [&](const Line::Item& item) {
            const std::string above = m_sheet.text(at - 1, item.column);
            return item.column > 0 && (above.empty() || above == m_sheet.text(at - 1, item.column - 1));
        });
    }

    bool translatesAbove(size_t at) const
    {
        const auto& items = m_sheet.lines[at].items;
        const bool isEnglish = isLatin(m_sheet.label(at));
        const auto translated = size_t(std::ranges::count_if(items, [&](const Line::Item& item) {
            const std::string own = m_sheet.text(at, item.column);
            const std::string above = m_sheet.text(at - 1, item.column);
            return isEnglish ? isLatin(own) && hasIdeographs(above) : hasIdeographs(own) && isLatin(above);
        }));
        // Rows of Chinese text under English names are data, unless they name figures or sound like names.
        const bool namesColumns = isEnglish || !m_sheet.contents[at].names.empty();
        return items.size() > 1 && translated * 4 >= items.size() * 3 && namesColumns;
    }

    bool hasNewLabel(size_t at) const
    {
        const std::string label = m_sheet.label(at);
        const bool repeatsAbove = label == m_sheet.text(at - 1, m_sheet.lines[at].items.front().column);
        const LineContent& content = m_sheet.contents[at];
        return content.hasLabel && !content.isLabelOnly && !repeatsAbove &&
               (content.names.size() < 3 || content.values > 0);
    }

    /// Over the figures, a heading of one name starts where they do, and the line below cannot stand alone.
    bool headsFigures(size_t at) const
    {
        const LineContent& content = m_sheet.contents[at];
        const uint32_t column = m_sheet.lines[at].items.front().column;
        if (!content.isLabelOnly || content.captions > 0 || content.names.empty() || column == 0 ||
            at + 1 == m_sheet.lines.size() || m_sheet.lines[at + 1].followsGap)
            return false;
        // Below the title, a few characters right above a name are its first line.
        constexpr qsizetype longestFirstLine = 6;
        if (column != content.firstFigureColumn)
            return at > 0 && toQString(squeezed(m_sheet.label(at))).size() <= longestFirstLine &&
                   !m_sheet.text(at + 1, column).empty() && m_sheet.contents[at + 1].values == 0;
        return content.figureColumns == 1
                   ? !m_sheet.contents[at + 1].hasLabel || m_sheet.contents[at + 1].names.empty()
                   : !m_sheet.contents[at + 1].hasLabel || m_sheet.mergeAt(at, column) != nullptr;
    }

    void addNames(size_t at, RoleScores& scores) const
    {
        const std::vector<uint32_t>& columns = m_sheet.contents[at].names;
        std::set<std::string> different;
        size_t known = 0;
        constexpr size_t sample = 40;
        for (const uint32_t column : std::span(columns).first(std::min(sample, columns.size()))) {
            const std::string name = m_sheet.text(at, column);
            known += isWord("measure", keyword(name)) || !unitNamedBy(toQString(name)).isEmpty();
            different.insert(name);
        }
        scores.addIf(RowFeature::ManyNames, different.size() >= 3);
        if (known > 0 && !m_sheet.contents[at].isLabelOnly)
            scores.add(RowFeature::HeadingWords, float(known) / float(std::min(sample, columns.size())));
    }

    const MeasuredLines& m_sheet;
    Run m_run;
    bool m_isSeries = false;
    bool m_hasSeenValues = false;
};

} // namespace

void addHeadingFeatures(const MeasuredLines& sheet, std::vector<RoleScores>& scores)
{
    HeadingWalk walk(sheet);
    for (size_t at = 0; at < scores.size(); ++at)
        walk.score(at, scores[at]);
}

} // namespace twstats
