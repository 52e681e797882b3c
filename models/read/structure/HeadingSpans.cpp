#include "models/read/structure/HeadingSpans.h"

#include "models/read/meaning/Words.h"
#include "models/read/structure/CellShape.h"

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

class Spanner {
public:
    Spanner(const Grid& grid, const SheetTable& table)
        : m_width(table.right - table.left), m_startsSpan(m_width + 1), m_isLabel(m_width)
    {
        const Page& page = table.pages.front();
        for (const Row row : page.heading) {
            auto& cells = m_rows.emplace_back(m_width);
            for (size_t column = 0; column < m_width; ++column) {
                const std::string text = grid.columns[table.left + column].text(row);
                const bool isUnitLine = !grid.keyed && isWord("unit-line", squeezed(text));
                cells[column] = {isUnitLine ? QString() : tidied(text), column, column};
            }
        }
        m_isCovered.assign(m_rows.size(), std::vector<uint8_t>(m_width));
        m_isMerged = m_isCovered;
        for (size_t column = 0; column < m_width && m_rows.size() > 1; ++column)
            m_isLabel[column] = column == 0 || holdsLabels(grid.columns[table.left + column], page);
        for (const MergedRange& range : grid.merges) {
            if (!page.heading.empty() && range.top <= page.heading.back() && range.left >= table.left &&
                range.left < table.right)
                applyMerge(page.heading, {range.top, range.bottom, range.left - table.left,
                                          std::min(range.right, table.right - 1) - table.left});
        }
    }

    HeadingRows span()
    {
        for (size_t level = 0; level + 1 < m_rows.size(); ++level) {
            joinSpreadCharacters(level);
            for (size_t first = 0, end = 1; first < m_width; first = end++) {
                while (end < m_width && m_startsSpan[end] == 0)
                    ++end;
                spanWithin(level, first, end);
            }
            for (size_t column = 0; column < m_width; ++column) {
                if (const HeadingCell& cell = m_rows[level][column]; !cell.text.isEmpty())
                    m_startsSpan[cell.left] = m_startsSpan[cell.right + 1] = 1;
            }
        }
        return std::move(m_rows);
    }

private:
    static bool holdsLabels(const RawColumn& column, const Page& page)
    {
        constexpr Row sample = 40;
        int balance = 0;
        for (Row row = page.begin; row < std::min(page.end, page.begin + sample); ++row) {
            const CellShape shape = shapeOf(column, row);
            if (shape != CellShape::Empty)
                balance += shape == CellShape::Text || shape == CellShape::Period ? 1 : -1;
        }
        return balance > 0;
    }

    void applyMerge(const Rows& heading, const MergedRange& range)
    {
        const auto top = std::ranges::lower_bound(heading, range.top);
        if (top == heading.end() || *top != range.top)
            return;
        const auto first = size_t(top - heading.begin());
        m_hasMerges = m_hasMerges || range.right > range.left;
        reach(first, range.left, range.left, range.right + 1);
        for (size_t level = first; level < heading.size() && heading[level] <= range.bottom; ++level) {
            for (size_t column = range.left; column <= range.right; ++column) {
                m_isCovered[level][column] = m_isMerged[level][column] = 1;
                // A merge hides whatever its other cells still hold.
                if (level > first)
                    m_rows[level][column].text.clear();
            }
        }
    }

    /// Puts the name in `from` over the columns from `first` to before `end`.
    void reach(size_t level, size_t from, size_t first, size_t end)
    {
        const HeadingCell cell{m_rows[level][from].text, first, end - 1};
        for (size_t column = first; column < end; ++column) {
            m_rows[level][column] = cell;
            m_isCovered[level][column] = 1;
        }
    }

    bool isNamed(size_t level, size_t column) const { return !m_rows[level][column].text.isEmpty(); }
    bool isFree(size_t level, size_t column) const
    {
        return !isNamed(level, column) && m_isCovered[level][column] == 0;
    }

    /// The nearest name further down.
    QString nameBelow(size_t level, size_t column) const
    {
        while (++level < m_rows.size()) {
            if (isNamed(level, column))
                return m_rows[level][column].text;
        }
        return {};
    }

    /// 人 | 口 | 數, typed a character to a cell over three columns.
    void joinSpreadCharacters(size_t level)
    {
        const auto isCharacter = [&](size_t column) {
            const QString& text = m_rows[level][column].text;
            const std::string word = text.toStdString();
            return text.size() == 1 && hasChinese(text) && m_isCovered[level][column] == 0 && !m_isLabel[column] &&
                   !nameBelow(level, column).isEmpty() && nameBelow(level, column) != text &&
                   !isWord("whole-name", word);
        };
        for (size_t first = 0; first < m_width; ++first) {
            size_t end = first;
            QString joined;
            QSet<QString> below;
            for (; end < m_width && isCharacter(end); ++end) {
                joined += m_rows[level][end].text;
                below << nameBelow(level, end);
            }
            if (end - first > 1 && size_t(below.size()) == end - first) {
                m_rows[level][first].text = joined;
                reach(level, first, first, end);
            }
            first = std::max(first, end);
        }
    }

    /// Where the names below come round again, each round has one name above it, which may stand in its middle.
    void spanRounds(size_t level, size_t first, size_t end)
    {
        QHash<QString, size_t> uses;
        std::vector<QString> below(end - first);
        for (size_t column = first; column < end; ++column)
            ++uses[below[column - first] = nameBelow(level, column)];
        const auto opener =
            std::ranges::find_if(below, [&](const QString& name) { return !name.isEmpty() && uses[name] > 1; });
        std::vector<size_t> starts;
        for (size_t column = first; column < end && opener != below.end(); ++column) {
            if (below[column - first] == *opener)
                starts.push_back(column);
        }
        if (starts.size() < 2)
            return;
        const size_t length = starts.back() - starts[starts.size() - 2];
        starts.push_back(std::min(end, starts.back() + length));
        std::vector<size_t> names;
        for (size_t round = 0; round + 1 < starts.size(); ++round) {
            for (size_t column = starts[round]; column < starts[round + 1]; ++column) {
                if (m_isMerged[level][column] != 0)
                    return;
                if (isNamed(level, column))
                    names.push_back(column);
            }
            if (names.size() != round + 1)
                return;
        }
        // A name at the end of each round, or just before it, heads a column that has no name below: 出口, 年增率.
        for (size_t round = 0; round < names.size(); ++round) {
            if (below[names[round] - first].isEmpty())
                return;
        }
        for (size_t round = 0; round < names.size(); ++round) {
            size_t stop = starts[round + 1];
            while (below[stop - 1 - first].isEmpty())
                --stop;
            reach(level, names[round], starts[round], stop);
        }
    }

    /// A group set one row lower, with nothing above it, is a part of the undivided group to its left.
    void spanOverDetails(size_t level, size_t first, size_t end)
    {
        for (size_t column = first + 1; column < end && level + 2 < m_rows.size(); ++column) {
            const HeadingCell whole = m_rows[level][column - 1];
            const HeadingCell& part = m_rows[level + 1][column];
            const HeadingCell& underWhole = m_rows[level + 1][whole.left];
            const bool isUndivided =
                underWhole.text.isEmpty() || underWhole.right - underWhole.left == part.right - part.left;
            if (isFree(level, column) && !whole.text.isEmpty() && m_isMerged[level][whole.left] != 0 &&
                m_isLabel[whole.left] == 0 && !part.text.isEmpty() && part.left == column && part.right > column &&
                part.right < end && isUndivided)
                reach(level, whole.left, whole.left, part.right + 1);
        }
    }

    void spanWithin(size_t level, size_t first, size_t end)
    {
        spanRounds(level, first, end);
        spanOverDetails(level, first, end);
        // Names that are wrapped over several rows leave blanks above the shorter ones, also at the left. Groups do
        // not.
        bool namesGroups = !m_hasMerges;
        for (size_t column = first; column < end && !isNamed(level, column); ++column)
            namesGroups = namesGroups && (m_isLabel[column] != 0 || nameBelow(level, column).isEmpty());
        for (size_t column = first; column < end && m_isLabel[column] != 0; ++column)
            namesGroups = namesGroups || (!m_hasMerges && isNamed(level, column));
        QHash<QString, size_t> uses;
        for (size_t column = first; column < end; ++column)
            ++uses[nameBelow(level, column)];
        for (size_t column = first; column < end; ++column) {
            if (!isNamed(level, column) || m_isCovered[level][column] != 0)
                continue;
            size_t stop = column + 1;
            for (; stop < end && isFree(level, stop); ++stop) {
                const QString below = nameBelow(level, stop);
                const bool needsIt = uses[below] > 1 && (m_hasMerges || uses[nameBelow(level, column)] > 1) &&
                                     below != nameBelow(level, stop - 1);
                const bool leavesLabels = m_isLabel[column] != 0 && m_isLabel[stop] == 0 &&
                                          (column == 0 || nameBelow(level, column).isEmpty());
                if (below.isEmpty() || !(namesGroups || needsIt) || leavesLabels)
                    break;
            }
            reach(level, column, column, stop);
        }
    }

    size_t m_width;
    HeadingRows m_rows;
    /// The cells whose name is settled, and those of them that a merge settled.
    std::vector<std::vector<uint8_t>> m_isCovered;
    std::vector<std::vector<uint8_t>> m_isMerged;
    /// The columns at which a name further up starts or stops.
    std::vector<uint8_t> m_startsSpan;
    std::vector<uint8_t> m_isLabel;
    bool m_hasMerges = false;
};

} // namespace

HeadingRows spanHeading(const Grid& grid, const SheetTable& table)
{
    return Spanner(grid, table).span();
}

} // namespace twstats
