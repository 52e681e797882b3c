#include "models/read/structure/Heading.h"

#include "models/read/meaning/Words.h"
#include "models/read/structure/Look.h"

#include <algorithm>
#include <set>

namespace twstats {
namespace {

struct Line {
    Row row = 0;
    std::vector<Look> looks;
    size_t filled = 0;
};

/// The first rows that hold anything, then rows from all over the rest, to learn what the columns hold.
std::vector<Line> sampleLines(const Grid& grid)
{
    constexpr size_t headLines = 60;
    std::vector<Line> lines;
    for (Row row = 0; row < grid.rowCount; row += lines.size() < headLines ? 1 : 1 + grid.rowCount / 40) {
        if (std::ranges::all_of(grid.columns, [&](const RawColumn& column) { return column.at(row) == emptyCell; }))
            continue;
        Line line{row, {}};
        for (const RawColumn& column : grid.columns)
            line.looks.push_back(lookOf(column, row));
        line.filled = line.looks.size() - size_t(std::ranges::count(line.looks, Look::Empty));
        lines.push_back(std::move(line));
    }
    return lines;
}

class Finder {
public:
    Finder(const Grid& grid, ReadContext& context) : m_grid(grid), m_context(context), m_lines(sampleLines(grid)) {}

    Heading find()
    {
        if (m_lines.empty())
            return {};
        const auto& skipRows = m_context.options.skipRows;
        size_t anchor = m_grid.keyed ? 0 : firstWideLine();
        if (skipRows)
            anchor =
                std::min(size_t(std::ranges::lower_bound(m_lines, Row(*skipRows), {}, &Line::row) - m_lines.begin()),
                         m_lines.size() - 1);
        learnColumns(anchor + 1);
        if (!m_grid.keyed && !skipRows)
            anchor = afterPreamble(anchor);

        const bool hasHeading = m_grid.keyed || namesColumns(anchor);
        if (!hasHeading && !skipRows && anchor > 0 && headsSection(anchor - 1)) {
            size_t top = --anchor;
            while (top > 0 && !followsGap(top) && !isFilled(top - 1, 0))
                --top;
            return {m_lines[top].row, m_lines[anchor].row};
        }
        size_t top = anchor;
        while (!skipRows && top > 0 && belongsAbove(top - 1, hasHeading))
            --top;
        size_t end = anchor + (hasHeading ? 1 : 0);
        while (hasHeading && end < m_lines.size() && continuesHeading(end))
            ++end;

        const Heading heading{m_lines[top].row, end > top ? m_lines[end - 1].row + 1 : m_lines[top].row};
        if (!m_context.options.headingRows)
            reportDoubts(anchor, end - top);
        return heading;
    }

private:
    std::string text(size_t line, size_t column) const { return m_grid.columns[column].text(m_lines[line].row); }
    bool isFilled(size_t line, size_t column) const { return m_lines[line].looks[column] != Look::Empty; }
    bool followsGap(size_t line) const { return line > 0 && m_lines[line].row > m_lines[line - 1].row + 1; }
    size_t width() const { return m_grid.columns.size(); }

    /// A period alone in a first column that the row below leaves blank.
    bool headsSection(size_t line) const
    {
        return m_lines[line].filled == 1 && !isFilled(line + 1, 0) && parsePeriod(text(line, 0)).period.isValid();
    }

    /// "單位：人", "Exported:,2024-01-31".
    bool isAnnotation(size_t line) const
    {
        for (size_t column = 0; column < width() && m_lines[line].filled <= 3; ++column) {
            const std::string cell = folded(text(line, column), Case::Keep);
            const bool hasColon = m_lines[line].looks[column] == Look::Text && cell.find(':') != std::string::npos;
            if (cell.ends_with(':') || cell.starts_with("# ") ||
                (hasColon && (m_lines[line].filled < width() || beginsNote(cell))))
                return true;
        }
        return false;
    }

    size_t firstWideLine()
    {
        std::vector<size_t> fills;
        for (const Line& line : m_lines) {
            if (line.filled > 1)
                fills.push_back(line.filled);
        }
        std::ranges::sort(fills);
        m_wide = fills.empty() ? 1 : std::max<size_t>(2, (fills[fills.size() / 2] * 3 + 4) / 5);
        for (size_t line = 0; line < m_lines.size(); ++line) {
            if (m_lines[line].filled >= m_wide && !isAnnotation(line))
                return line;
        }
        return 0;
    }

    void learnColumns(size_t firstLine)
    {
        for (size_t column = 0; column < width(); ++column) {
            std::array<size_t, 5> counts{};
            for (size_t line = firstLine; line < m_lines.size(); ++line) {
                if (m_lines[line].filled >= std::min<size_t>(m_wide, 2))
                    ++counts[size_t(m_lines[line].looks[column])];
            }
            const size_t figures = counts[size_t(Look::Figure)] + counts[size_t(Look::Mark)];
            const size_t periods = counts[size_t(Look::Period)];
            if (figures + periods < std::max<size_t>(1, counts[size_t(Look::Text)]))
                m_holds.push_back(Look::Text);
            else
                m_holds.push_back(periods > figures ? Look::Period : Look::Figure);
        }
    }

    /// Among the columns that do not hold text: how many of the line's cells fit, and how many do not.
    std::pair<size_t, size_t> fitOf(size_t line) const
    {
        std::pair<size_t, size_t> counts;
        for (size_t column = 0; column < width(); ++column) {
            const Look look = m_lines[line].looks[column];
            if (m_holds[column] == Look::Text || look == Look::Empty)
                continue;
            const bool leadsRow = look == Look::Period && column == 0;
            ++(look == Look::Text || (look == Look::Period && m_holds[column] == Look::Figure && !leadsRow)
                   ? counts.second
                   : counts.first);
        }
        return counts;
    }

    /// The line's figures if they are whole numbers that rise or fall throughout, as years and ages across do.
    std::vector<int> series(size_t line) const
    {
        std::vector<int> numbers;
        for (size_t column = 0; column < width(); ++column) {
            if (m_lines[line].looks[column] != Look::Figure)
                continue;
            bool isWhole = false;
            numbers.push_back(toQString(text(line, column)).toInt(&isWhole));
            if (!isWhole)
                return {};
        }
        if (!numbers.empty() && numbers.front() > numbers.back())
            std::ranges::reverse(numbers);
        return std::ranges::adjacent_find(numbers, std::greater_equal()) == numbers.end() ? numbers
                                                                                          : std::vector<int>();
    }

    static bool areYears(const std::vector<int>& numbers)
    {
        return numbers.size() > 1 && numbers.front() >= 1900 && numbers.back() <= 2100;
    }
    static bool areConsecutive(const std::vector<int>& numbers)
    {
        return numbers.size() > 2 && qint64(numbers.back()) - numbers.front() + 1 == qint64(numbers.size());
    }
    static bool areRocYears(const std::vector<int>& numbers)
    {
        return numbers.size() > 1 && numbers.front() >= 60 && numbers.back() <= 130;
    }

    bool namesColumns(size_t line) const
    {
        const auto [fitting, misfits] = fitOf(line);
        if (misfits > fitting || fitting == 0 ||
            (misfits > 0 && m_lines[line].looks[0] == Look::Text && m_holds[0] != Look::Text))
            return true;
        const std::vector<int> numbers = series(line);
        const bool nextIsAlike = line + 1 < m_lines.size() && areYears(series(line + 1));
        return (areYears(numbers) && !nextIsAlike) || areConsecutive(numbers) || areRocYears(numbers) ||
               misfits == fitting;
    }

    /// Export details in two columns can pass for the start of a narrow table. A gap and a heading give them away.
    size_t afterPreamble(size_t anchor) const
    {
        constexpr size_t longestPreamble = 12;
        for (size_t line = anchor + 1; line + 1 < std::min(m_lines.size(), anchor + longestPreamble); ++line) {
            if (m_lines[line - 1].filled > 2)
                break;
            const auto [fitting, misfits] = fitOf(line);
            const bool isWider = m_lines[line].filled > 2 && m_lines[line + 1].filled > 2;
            const auto endsInFigure = [](const Line& other) { return other.looks.back() == Look::Figure; };
            const auto above = std::span(m_lines).subspan(anchor + 1, line - anchor - 1);
            const bool aboveIsTable = above.size() > 1 && std::ranges::all_of(above, endsInFigure);
            if (followsGap(line) && !aboveIsTable && m_lines[line].filled >= m_wide && fitting == 0 &&
                (misfits > 0 || (isWider && line > anchor + 1)))
                return line;
        }
        return anchor;
    }

    /// Whether the line names groups of the columns below it, or is a heading with few names.
    bool belongsAbove(size_t line, bool hasHeading) const
    {
        if (isAnnotation(line))
            return false;
        const auto& looks = m_lines[line].looks;
        const bool reachesRight = std::any_of(looks.begin() + std::min<qsizetype>(2, qsizetype(looks.size())),
                                              looks.end(), [](Look look) { return look != Look::Empty; });
        std::set<std::string> names;
        for (size_t column = 0; column < width(); ++column)
            names.insert(text(line + 1, column));
        const bool belowIsIncomplete = names.size() < width() || names.contains({});
        // Only names that cannot stand alone reach across an empty row.
        if (followsGap(line + 1))
            return hasHeading && m_lines[line].filled > 1 && names.size() - names.count({}) < m_lines[line + 1].filled;
        if (m_lines[line].filled > 1)
            return !hasHeading || reachesRight || belowIsIncomplete;
        // One name over the figures, with nothing above the labels, or a title set in the middle?
        const auto column =
            size_t(std::ranges::find_if(looks, [](Look look) { return look != Look::Empty; }) - looks.begin());
        return column > 0 && m_holds[column] == Look::Figure && m_holds[column - 1] != Look::Figure &&
               belowIsIncomplete && looks[column] == Look::Text;
    }

    /// A row of units, where a dash stands for none.
    bool isUnlabelledWithoutFigures(size_t line) const
    {
        const auto& looks = m_lines[line].looks;
        for (size_t column = 0; column < width(); ++column) {
            if (looks[column] == Look::Figure || (m_holds[column] != Look::Figure && looks[column] != Look::Empty))
                return false;
        }
        return std::ranges::count(m_holds, Look::Figure) < qsizetype(width()) && m_lines[line].filled > 1;
    }

    bool continuesHeading(size_t line) const
    {
        if (line + 1 == m_lines.size() && line > 0 && fitOf(line).second < 2)
            return false;
        size_t translated = 0;
        size_t underBlanks = 0;
        bool labelIsBlank = false;
        std::set<std::string> names;
        for (size_t column = 0; column < width(); ++column) {
            const std::string cell = text(line, column);
            const std::string above = text(line - 1, column);
            translated += !cell.empty() && hasChinese(toQString(cell)) != hasChinese(toQString(above));
            underBlanks += !cell.empty() && (above.empty() || (column > 0 && above == text(line - 1, column - 1)));
            labelIsBlank =
                labelIsBlank || (m_holds[column] != Look::Figure && !above.empty() && (cell.empty() || cell == above));
            if (m_holds[column] != Look::Text && m_lines[line].looks[column] == Look::Text)
                names.insert(cell);
        }
        const auto [fitting, misfits] = fitOf(line);
        if (!m_grid.keyed && isUnlabelledWithoutFigures(line))
            return true;
        if (fitting > 0 && !m_grid.keyed) {
            const std::vector<int> numbers = series(line);
            const bool isSeries = areYears(numbers) || areConsecutive(numbers) || areRocYears(numbers);
            return (isSeries && underBlanks > 0 && labelIsBlank) || (misfits > 2 * fitting && underBlanks > 0);
        }
        if (misfits == 0 || fitting > 0)
            return false;
        const bool isUnit = !names.empty() && (names.begin()->starts_with('(') || names.begin()->starts_with("（"));
        return translated == width() || names.size() > 1 || isUnit ||
               (!m_grid.keyed && (underBlanks > 0 || labelIsBlank || !isFilled(line, 0)));
    }

    void reportDoubts(size_t anchor, size_t headingLines)
    {
        constexpr size_t mostHeadingLines = 5;
        const qint64 row = m_lines[anchor].row + 1;
        const std::vector<int> numbers = series(anchor);
        const bool couldBeEither = !m_grid.keyed && fitOf(anchor).second == 0 &&
                                   m_lines[anchor].looks[0] == Look::Text && numbers.size() > 1 && !areYears(numbers) &&
                                   !areConsecutive(numbers) &&
                                   (areRocYears(numbers) ? numbers.back() - numbers.front() > 1 : numbers.size() > 3);
        ReadReport& report = m_context.report;
        if (couldBeEither)
            report.doubts.emplace_back([row] { return Tr::tr("Row %1 could be a heading or data.").arg(row); });
        else if (headingLines > mostHeadingLines)
            report.doubts.emplace_back([] { return Tr::tr("It is not clear where the heading ends."); });
        else if (headingLines == 0)
            report.warnings.emplace_back(
                [] { return Tr::tr("There is no heading row, so the columns are numbered."); });
    }

    const Grid& m_grid;
    ReadContext& m_context;
    std::vector<Line> m_lines;
    /// For each column: Text, Figure or Period.
    std::vector<Look> m_holds;
    /// A line with fewer filled cells is no full row of the table.
    size_t m_wide = 1;
};

} // namespace

Heading findHeading(const Grid& grid, ReadContext& context)
{
    Heading heading = Finder(grid, context).find();
    const auto within = [&](qint64 row) { return Row(std::clamp<qint64>(row, 0, grid.rowCount)); };
    if (const auto& skipRows = context.options.skipRows) {
        heading.top = within(*skipRows);
        heading.body = std::max(heading.top, heading.body);
    }
    if (const auto& headingRows = context.options.headingRows)
        heading.body = within(qint64(heading.top) + std::max(0, *headingRows));
    context.report.skipRows = int(heading.top);
    context.report.headingRows = int(heading.body - heading.top);
    return heading;
}

} // namespace twstats
