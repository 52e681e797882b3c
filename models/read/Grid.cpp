#include "models/read/Grid.h"

#include "models/base/Parallel.h"

#include <QHash>
#include <QStringList>
#include <unicode/normalizer2.h>

#include <algorithm>
#include <numeric>

namespace twstats {
namespace {

void appendColumn(RawColumn& column, RawColumn& block)
{
    // Looking for repeats in text that has shown few would cost more than it saves.
    const bool nearlyUnique = column.texts.size() > 50'000 && size_t(column.texts.size()) * 2 > column.cells.size();
    std::vector<Cell> entries(block.texts.size());
    if (nearlyUnique) {
        std::iota(entries.begin(), entries.end(), column.texts.size());
        entries[emptyCell] = emptyCell;
        column.texts.append(block.texts);
    } else {
        for (uint32_t entry = 0; entry < entries.size(); ++entry)
            entries[entry] = column.index.intern(column.texts, block.texts[entry]);
    }
    if (entries.size() > 1) {
        for (Cell& cell : block.cells) {
            // Without a branch: numbers and dashes alternate unpredictably.
            const auto decimalBits = Cell(int32_t(cell) >> 31);
            cell = (cell & decimalBits) | entries[cell & ~decimalBits];
        }
    }
    column.cells.insert(column.cells.end(), block.cells.begin(), block.cells.end());

    block.cells.clear();
    block.texts.clear();
    block.index.clear();
    block.index.intern(block.texts, {});
}

bool isPlainByte(char c)
{
    // Padding starts with C2, E2, E3 or EF, and ends in 80, 8B, A0 or BF.
    const auto byte = uchar(c);
    return byte > ' ' && byte != 0xC2 && byte != 0xE2 && byte != 0xE3 && byte != 0xEF && byte != 0x80 && byte != 0x8B &&
           byte != 0xA0 && byte != 0xBF;
}

} // namespace

Cell RawColumn::entryFor(std::string_view text)
{
    if (!text.empty() && !(isPlainByte(text.front()) && isPlainByte(text.back()))) {
        text = trimmed(text);
        if (const Cell number = decimal::from(text); number != emptyCell)
            return number;
    }
    if (text.size() > limits::cellBytes)
        limits::refuse(limits::Limit::CellBytes);
    return text.empty() ? emptyCell : index.intern(texts, text);
}

std::string RawColumn::text(Row row) const
{
    return decimal::is(at(row)) ? decimal::spelling(at(row)) : std::string(texts[at(row)]);
}

void RawColumn::spellOut()
{
    QHash<Cell, Cell> entries;
    for (Cell& cell : cells) {
        if (!decimal::is(cell))
            continue;
        Cell& entry = entries[cell];
        if (entry == emptyCell)
            entry = texts.add(decimal::spelling(cell));
        cell = entry;
    }
}

void RawColumn::compose()
{
    UErrorCode status = U_ZERO_ERROR;
    const icu::Normalizer2* nfc = icu::Normalizer2::getNFCInstance(status);
    const auto isComposed = [&](std::string_view text) {
        return text.size() <= INT32_MAX && nfc->isNormalizedUTF8({text.data(), int32_t(text.size())}, status) != 0;
    };
    if (isComposed(texts.bytes()))
        return;
    TextPool composed;
    for (uint32_t entry = 0; entry < texts.size(); ++entry) {
        if (isComposed(texts[entry]))
            composed.add(texts[entry]);
        else
            composed.add(toQString(texts[entry]).normalized(QString::NormalizationForm_C).toStdString());
    }
    texts = std::move(composed);
}

void Grid::makeRoom(Row row, size_t column)
{
    if (column >= limits::columns)
        limits::refuse(limits::Limit::Columns);
    if (row >= limits::rows)
        limits::refuse(limits::Limit::Rows);
    if (column >= columns.size())
        columns.resize(column + 1);
    countEmptyCells(row - std::min<size_t>(row, columns[column].cells.size()));
    columns[column].cells.resize(row);
}

void Grid::countEmptyCells(size_t more)
{
    m_empty += more;
    if (m_empty > limits::freeEmptyCells + 16 * m_filled)
        limits::refuse(limits::Limit::EmptyCells);
}

void Grid::noteWidth(Row row, size_t fields)
{
    if (widths.empty() || widths.back().fields != fields)
        widths.push_back({row, fields});
}

void Grid::append(std::span<Grid> blocks, size_t expectedRows)
{
    Rows firstRows;
    for (Grid& block : blocks) {
        firstRows.push_back(rowCount);
        for (const Width& width : std::exchange(block.widths, {}))
            noteWidth(rowCount + width.from, width.fields);
        rowCount += std::exchange(block.rowCount, 0);
        m_filled += std::exchange(block.m_filled, 0);
        block.m_empty = 0;
        columns.resize(std::max(columns.size(), block.columns.size()));
    }
    if (rowCount > limits::rows)
        limits::refuse(limits::Limit::Rows);
    m_empty = 0;
    countEmptyCells(rowCount * columns.size() - std::min(m_filled, rowCount * columns.size()));

    parallelFor(columns.size(), [&](size_t column) {
        std::vector<Cell>& cells = columns[column].cells;
        if (cells.empty())
            cells.reserve(std::min(expectedRows, limits::rows));
        for (size_t at = 0; at < blocks.size(); ++at) {
            if (column >= blocks[at].columns.size())
                continue;
            cells.resize(firstRows[at]);
            appendColumn(columns[column], blocks[at].columns[column]);
        }
    });
}

void Grid::finish()
{
    std::erase_if(columns, [](const RawColumn& column) {
        return std::ranges::all_of(column.cells, [](Cell cell) { return cell == emptyCell; });
    });
    for (size_t column = 0; column < columns.size(); ++column)
        makeRoom(rowCount, column);
}

QString Grid::line(Row row) const
{
    QStringList cells;
    for (const RawColumn& column : columns) {
        if (column.at(row) != emptyCell)
            cells << toQString(column.text(row));
    }
    return cells.join(' ');
}

} // namespace twstats
