#include "models/read/structure/LineContent.h"

#include "models/read/meaning/Words.h"
#include "models/values/PeriodParser.h"

#include <set>

namespace twstats {
namespace {

/// What a column holds below the current line. Nearer lines count more, since another table may follow.
struct ColumnBelow {
    float figures = 0;
    float periods = 0;
    float texts = 0;

    void add(CellShape shape, float weight)
    {
        const float kept = 1 - 0.2F * weight;
        figures = figures * kept + (shape == CellShape::Figure || shape == CellShape::Mark ? weight : 0);
        periods = periods * kept + (shape == CellShape::Period ? weight : 0);
        texts = texts * kept + (shape == CellShape::Text ? weight : 0);
    }
    bool holdsValues() const { return figures + periods > texts; }
    bool holdsFigures() const { return holdsValues() && figures >= periods; }
};

bool isValue(const Line::Item& item)
{
    return item.shape == CellShape::Figure || item.shape == CellShape::Mark;
}

class Measurer {
public:
    Measurer(const Grid& grid, const std::vector<Line>& lines) : m_grid(grid), m_below(grid.columns.size())
    {
        // The last lines have nothing below them, and are measured against those above.
        constexpr size_t seedLines = 60;
        for (size_t at = lines.size() - std::min(lines.size(), seedLines); at < lines.size(); ++at)
            learnFrom(lines[at]);
    }

    LineContent measure(const Line& line) const
    {
        LineContent content{.names = {}, .width = std::max(m_width, line.items.size())};
        const bool isFew = line.items.size() <= 4 || line.items.size() * 2 < content.width;
        const bool isUnitLine =
            isFew && std::ranges::any_of(line.items, [&](const Line::Item& item) {
                return item.shape == CellShape::Text && isWord("unit-line", squeezed(text(line, item)));
            });
        // Beside the unit, a number is the table's year.
        const bool hasFigures = !isUnitLine && std::ranges::contains(line.items, CellShape::Figure, &Line::Item::shape);
        findFigureColumns(content);
        if (isHeadOfForm(line)) {
            content.captions = line.items.size();
            return content;
        }
        const uint32_t firstColumn = line.items.front().column;
        // Years may stand left of the labels, and pass for figures.
        const bool isAmongNames =
            hasFigures && line.items.front().shape == CellShape::Text && !m_below[firstColumn].holdsValues();
        content.hasLabel = (firstColumn < content.firstFigureColumn || firstColumn == 0 || isAmongNames) &&
                           (hasFigures || text(line, line.items.front()) != "-");
        const bool isDated = isFew && !hasFigures && hasOneDate(line, content);
        size_t marks = 0;
        for (const Line::Item& item : line.items) {
            const ColumnBelow& below = m_below[item.column];
            const bool isDate =
                (isUnitLine && item.shape == CellShape::Figure) || (isDated && item.shape == CellShape::Period);
            const bool mayBeCaption =
                item.shape == CellShape::Text && !hasFigures && (line.items.size() < content.width || isFew);
            if (isDate || (mayBeCaption && isCaption(text(line, item)))) {
                ++content.captions;
            } else if (isValue(item)) {
                ++(item.shape == CellShape::Mark ? marks : content.values);

            } else if (item.shape == CellShape::Period && (!below.holdsFigures() || item.column == 0)) {
                content.values +=
                    below.holdsValues() && line.items.size() > 1 && (hasFigures || content.figureColumns == 0);

            } else if (below.holdsValues() && !standsForValue(line, item, hasFigures)) {
                content.names.push_back(item.column);
            }
        }
        // Among names or units, a dash stands for no name.
        if (content.values > 0 || (content.names.empty() && content.hasLabel))
            content.values += marks;
        content.hasOnlyDashes = marks > 0 && !hasFigures && content.values == 0 && !content.hasLabel;
        content.isLabelOnly = content.width > 1 && isLabelOnly(line, content.width);
        if (content.isLabelOnly)
            content.values = 0;
        return content;
    }

    void learnFrom(const Line& line)
    {
        if (line.items.size() < std::min<size_t>(2, m_below.size()))
            return;
        const auto values = size_t(std::ranges::count_if(line.items, isValue));
        // A line without figures is more likely a heading or a note than a row.
        const float weight = values > 0 ? 1 : 0.05F;
        for (const Line::Item& item : line.items)
            m_below[item.column].add(item.shape, item.shape == CellShape::Period ? std::max(weight, 0.2F) : weight);
        if (values > 0 || !m_hasSeenValues)
            m_width = std::max(line.items.size(), m_width - m_width / 4);
        m_hasSeenValues = m_hasSeenValues || values > 0;
    }

private:
    std::string text(const Line& line, const Line::Item& item) const
    {
        return m_grid.columns[item.column].text(line.row);
    }

    void findFigureColumns(LineContent& content) const
    {
        // Numbers in the first column are years or codes more often than figures.
        for (auto column = uint32_t(m_below.size()); column-- > 1;) {
            if (m_below[column].holdsFigures()) {
                ++content.figureColumns;
                content.firstFigureColumn = column;
            }
        }
    }

    /// Official returns open with two boxed lines: 公開類 … 編製機關, and 年報 … 表號.
    bool isHeadOfForm(const Line& line) const
    {
        constexpr size_t mostBoxes = 6;
        const bool hasHoles = line.items.size() <= line.items.back().column;
        return line.items.size() <= mostBoxes && hasHoles &&
               std::ranges::any_of(line.items, [&](const Line::Item& item) {
                   return item.shape == CellShape::Text && isWord("form", squeezed(text(line, item)));
               });
    }

    /// 未調查 among figures, and 合計 among the years that name the rows.
    bool standsForValue(const Line& line, const Line::Item& item, bool hasFigures) const
    {
        const std::string label = text(line, item);
        return isWord("no-value", squeezed(label)) || (hasFigures && totalWord(label) == TotalWord::Certain);
    }

    /// One period, in one language or two, away from the labels and with no names around it.
    bool hasOneDate(const Line& line, const LineContent& content) const
    {
        std::set<int> years;
        size_t others = 0;
        size_t dates = 0;
        for (const Line::Item& item : line.items) {
            const std::string cell = text(line, item);
            if (item.shape == CellShape::Period) {
                years.insert(parsePeriod(cell).period.year);
                dates += hasIdeographs(cell) || !isLatin(cell);
            } else {
                others += !isCaption(cell) && !isLatin(cell);
            }
        }
        const bool isRowLabel = line.items.size() == 1 && content.hasLabel;
        return years.size() == 1 && dates <= 1 && others == 0 && !isRowLabel && line.items.size() < content.width;
    }

    bool isLabelOnly(const Line& line, size_t width) const
    {
        if (line.items.size() == 1)
            return true;
        if (line.items.size() * 2 >= width || std::ranges::any_of(line.items, isValue))
            return false;
        // A block beside the first may repeat the label.
        const std::string label = text(line, line.items.front());
        return line.items.front().column < m_below.size() / 2 && !m_below[line.items.front().column].holdsFigures() &&
               std::ranges::all_of(
                   line.items,
                   [&](const Line::Item& item) {
                       const std::string other = text(line, item);
                       return other == label || (isLatin(other) && !isLatin(label));
                   });
    }

    const Grid& m_grid;
    std::vector<ColumnBelow> m_below;
    size_t m_width = 1;
    bool m_hasSeenValues = false;
};

} // namespace

bool isCaption(std::string_view text)
{
    constexpr size_t longestName = 36;
    const std::string plain = squeezed(text);
    const size_t colon = plain.find(':');
    const bool isNamedValue = colon > 0 && colon <= longestName && !isDigit(plain[colon - 1]) &&
                              plain.find_first_of("([") > colon && !plain.starts_with("http");
    return isNamedValue || isWord("unit-line", plain) || isTitle(text);
}

std::vector<LineContent> measureLines(const Grid& grid, const std::vector<Line>& lines)
{
    Measurer measurer(grid, lines);
    std::vector<LineContent> contents(lines.size());
    for (size_t at = lines.size(); at-- > 0;) {
        contents[at] = measurer.measure(lines[at]);
        measurer.learnFrom(lines[at]);
    }
    return contents;
}

} // namespace twstats
