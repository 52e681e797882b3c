#pragma once

#include "models/read/Evidence.h"
#include "models/read/Limits.h"
#include "models/table/Cell.h"
#include "models/table/TextPool.h"

#include <QStringList>

#include <span>

namespace twstats {

/// False if the text certainly starts with no space, full-width space or no-break space.
inline bool mayBeIndented(std::string_view text)
{
    return !text.empty() && (text[0] == ' ' || text[0] == '\xE3' || text[0] == '\xC2');
}

/// One column of cells as they stand in the file, less their padding, before they have a type.
struct RawColumn {
    std::vector<Cell> cells;
    TextPool texts;
    TextIndex index;
    /// By row, up to the last cell that has a style. Most columns of a text file have none.
    std::vector<CellStyle> styles;
    /// The column's place in the file, from 0, counting the empty columns that Grid::finish() drops.
    size_t place = 0;
    bool isHidden = false;
    Declaration declared;

    RawColumn() { index.intern(texts, {}); }

    Cell cellFor(std::string_view text)
    {
        const Cell number = decimal::from(text);
        return number != emptyCell ? number : entryFor(text);
    }
    /// Rows past the last cell are empty.
    Cell at(Row row) const { return row < cells.size() ? cells[row] : emptyCell; }
    std::string text(Row row) const;
    CellStyle style(Row row) const { return row < styles.size() ? styles[row] : CellStyle(); }
    /// Gives the cell this style, indented further by the spaces that `text` starts with.
    void setStyle(Row row, CellStyle style, std::string_view text);

    /// Appends every `stride`th field. Eight bytes must be readable from the start of each.
    void appendFields(std::span<const std::string_view> fields, size_t stride);
    /// Turns every decimal into an entry.
    void spellOut();
    /// Brings the entries to NFC.
    void compose();

    /// Takes the cells of a block that was read beside others, and leaves it empty.
    void take(RawColumn& block);
    /// Makes this empty block use the entries that `whole` has so far, which must not change until it takes the block.
    void continueFrom(const RawColumn& whole);

private:
    Cell entryFor(std::string_view text);
    bool showsRepeats() const;

    const RawColumn* m_whole = nullptr;
    /// In a block, the last entry that belongs to the whole. Those of `texts` are numbered on from it.
    Cell m_lastShared = 0;
    bool m_looksForRepeats = true;
};

/// What every reader yields: the cells of a file, with no notion of headings or types.
class Grid {
public:
    std::vector<RawColumn> columns;
    Row rowCount = 0;
    /// The first row holds the keys of records, so it is certain to be a heading.
    bool keyed = false;

    /// The format can merge cells, so a blank cell outside `merges` is not part of its neighbour.
    bool canMerge = false;
    /// Those that hold text and span more than one cell, by top row and then left column.
    std::vector<MergedRange> merges;
    /// The rows with content that the sheet hides or filters out, in order. Their cells are in the grid.
    Rows hiddenRows;
    /// Notes that the file keeps apart from the cells, and that are no part of the title.
    QStringList footnotes;

    /// For delimited text: how many fields each row had, noted where that changes.
    struct Width {
        Row from;
        size_t fields;
    };
    std::vector<Width> widths;
    /// The file's last line, if no line break ends it.
    qint64 unfinishedLine = 0;

    /// Each column must be filled from the top down.
    void put(Row row, size_t column, std::string_view text, CellStyle style = {})
    {
        if (column >= columns.size() || columns[column].cells.size() != row)
            makeRoom(row, column);
        columns[column].cells.push_back(columns[column].cellFor(text));
        if (style != CellStyle() || mayBeIndented(text))
            columns[column].setStyle(row, style, text);
        ++m_filled;
    }
    /// Adds rows of `width` fields each, which are padded as RawColumn::appendFields() needs.
    void appendRows(std::span<const std::string_view> fields, size_t width);
    /// Puts the rows of `blocks` below this grid's, and empties the blocks for reuse.
    void append(std::span<Grid> blocks, size_t expectedRows);
    /// Drops the columns that hold nothing, gives the others rowCount cells, and fits the merges to what is left.
    /// A reader's grid is finished once.
    void finish();

    /// The row's filled cells with spaces between them.
    QString line(Row row) const;

private:
    void noteWidth(Row row, size_t fields);
    void fitMerges();
    void makeRoom(Row row, size_t column);
    void countEmptyCells(size_t more);

    size_t m_filled = 0;
    size_t m_empty = 0;
};

} // namespace twstats
