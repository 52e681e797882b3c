#pragma once

#include "models/read/structure/LineContent.h"
#include "models/read/structure/Weights.h"

namespace twstats {

/// How well one line fits each role.
class RoleScores {
public:
    void add(RowFeature feature, float degree);
    void addIf(RowFeature feature, bool isThere) { add(feature, isThere ? 1 : 0); }
    void forbid(RowRole role) { m_scores[size_t(role)] = 10 * weights::impossible; }
    void force(RowRole role);
    float operator[](size_t role) const { return m_scores[role]; }

private:
    weights::ByRole m_scores{};
};

/// A grid's lines, with what each holds.
struct MeasuredLines {
    const Grid& grid;
    std::vector<Line> lines;
    std::vector<LineContent> contents;

    std::string text(size_t line, size_t column) const { return grid.columns[column].text(lines[line].row); }
    /// The line's first cell.
    std::string label(size_t line) const { return text(line, lines[line].items.front().column); }
    /// The merged range that starts in this cell, or null.
    const MergedRange* mergeAt(size_t line, size_t column) const;
    /// How many cells of the line above, of this shape, are merged down into this line.
    size_t mergedFromAbove(size_t line, CellShape shape) const;
};

std::vector<RoleScores> scoreLines(const MeasuredLines& sheet);

/// The features that tell a heading from data, and those of lines that hold only a label.
void addHeadingFeatures(const MeasuredLines& sheet, std::vector<RoleScores>& scores);
void addLabelFeatures(const MeasuredLines& sheet, std::vector<RoleScores>& scores);

} // namespace twstats
