#pragma once

#include "models/read/structure/Lines.h"

namespace twstats {

/// What a line holds, measured against the lines below it.
struct LineContent {
    /// Its figures and marks, and its periods in columns of periods.
    size_t values = 0;
    /// Its words and periods in columns that hold values further down.
    std::vector<uint32_t> names;
    /// Its cells that are a title, a unit or the table's date.
    size_t captions = 0;
    /// Its first cell stands left of the figures below.
    bool hasLabel = false;
    /// It has one text, perhaps with a translation, and nothing else.
    bool isLabelOnly = false;
    /// It has marks for no value, but no figure and no label: a row of units, where a dash stands for none.
    bool hasOnlyDashes = false;
    /// The number of columns in use around it, and those of figures.
    size_t width = 0;
    size_t figureColumns = 0;
    uint32_t firstFigureColumn = 0;
};

std::vector<LineContent> measureLines(const Grid& grid, const std::vector<Line>& lines);

/// 單位：人, 表3 …, "Exported: today".
bool isCaption(std::string_view text);

} // namespace twstats
