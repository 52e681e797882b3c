#include "models/read/Grid.h"

#include "models/base/Parallel.h"

#include <QHash>
#include <QStringList>
#include <QtEndian>
#include <unicode/normalizer2.h>

#include <algorithm>
#include <numeric>

namespace twstats {
namespace {

void appendColumn(RawColumn& column, RawColumn& block)
{
    const bool nearlyUnique = column.texts.size() > 50'000 && size_t(column.texts.size()) * 2 > column.cells.size();
    std::vector<Cell> entries(block.texts.size());
    if (nearlyUnique) {
        std::iota(entries.begin(), entries.end(), column.texts.size());
        entries[emptyCell] = emptyCell;
        column.texts.reserveFor(column.cells.capacity());
        column.texts.append(block.texts);
    } else {
        for (uint32_t entry = 0; entry < entries.size(); ++entry)
            entries[entry] = column.index.intern(column.texts, block.texts[entry]);
    }
    if (entries.size() == 2) { // Numbers and one mark, which this loop renumbers in vectors.
        std::ranges::transform(block.cells, block.cells.begin(),
                               [mark = entries[1]](Cell cell) { return cell == 1 ? mark : cell; });
    } else if (entries.size() > 2) {
        for (Cell& cell : block.cells)
            cell = (cell & decimal::bitsIf(cell)) | entries[decimal::entryOr0(cell)];
    }
    column.cells.insert(column.cells.end(), block.cells.begin(), block.cells.end());

    block.isNearlyUnique = nearlyUnique;
    block.cells.clear();
    block.texts.clear();
    if (nearlyUnique)
        block.index = {};
    block.index.clear();
    block.index.intern(block.texts, {});
}

/// False if trimmed() would certainly leave the text as it is.
bool mayBePadded(std::string_view text)
{
    static constexpr auto beginsPadding = [] {
        std::array<uint8_t, 256> table{};
        for (size_t byte = 0; byte < table.size(); ++byte)
            table[byte] = byte <= ' ' || byte == 0xC2 || byte == 0xE2 || byte == 0xE3 || byte == 0xEF;
        return table;
    }();
    const auto begins = [&](size_t at) { return beginsPadding[uchar(text[at])]; };
    const size_t size = text.size();
    return size < 3 || (begins(0) | begins(size - 1) | begins(size - 2) | begins(size - 3)) != 0;
}

/// What decimal::from() gives for plain digits, and else emptyCell, with no branch. The text is in the high bytes.
Cell wholeNumber(uint64_t word, size_t length)
{
    constexpr uint64_t ones = 0x0101010101010101;
    const uint64_t digits = word ^ (ones * '0') << (64 - 8 * length) % 64;
    const bool areDigits = (((digits + ones * 6) | digits) & (ones * 0xF0)) == 0;
    uint64_t value = (digits * (1 + (10 << 8)) >> 8) & 0x00FF00FF00FF00FF;
    value = (value * (1 + (100 << 16)) >> 16) & 0x0000FFFF0000FFFF;
    value = value * (1 + (10000ULL << 32)) >> 32;
    static constexpr std::array<uint32_t, 9> smallest{0, 0, 10, 100, 1000, 10'000, 100'000, 1'000'000, 10'000'000};
    return (decimal::flag | Cell(value)) & -Cell(int(areDigits) & int(value >= smallest[length]));
}

/// ASCII and the common ideographs, which are all that most files hold, are composed already.
bool isPlainlyComposed(std::string_view text)
{
    uint8_t others = 0;
    for (const char c : text)
        others |= uint8_t(uchar(c) >= 0xC0) & uint8_t(uint8_t(c - 0xE4) >= 6);
    return others == 0;
}

} // namespace

void RawColumn::appendFields(std::span<const std::string_view> fields, size_t stride)
{
    const size_t first = cells.size();
    cells.resize(first + (fields.size() + stride - 1) / stride);
    Cell* out = &cells[first];
    // The mark that stands among the numbers is remembered, so that both take the same branch.
    uint64_t mark = 0;
    Cell markCell = emptyCell;
    for (size_t at = 0; at < fields.size(); at += stride) {
        const std::string_view text = fields[at];
        if (text.size() > 8) {
            *out++ = cellFor(text);
            continue;
        }
        const size_t half = 32 - 4 * text.size();
        const uint64_t word = qFromLittleEndian<quint64>(text.data()) << half << half;
        Cell cell = wholeNumber(word, text.size()) | (markCell & -Cell(word == mark));
        if ((cell | Cell(word == 0)) == 0) {
            cell = cellFor(text);
            if (text.size() <= 2) {
                mark = word;
                markCell = cell;
            }
        }
        *out++ = cell;
    }
}

Cell RawColumn::entryFor(std::string_view text)
{
    if (mayBePadded(text)) {
        text = trimmed(text);
        if (const Cell number = decimal::from(text); number != emptyCell)
            return number;
    }
    if (text.size() > limits::cellBytes)
        limits::refuse(limits::Limit::CellBytes);
    return text.empty() ? emptyCell : isNearlyUnique ? texts.add(text) : index.intern(texts, text);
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
    if (isPlainlyComposed(texts.bytes()) || isComposed(texts.bytes()))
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

void Grid::appendRows(std::span<const std::string_view> fields, size_t width)
{
    for (size_t column = 0; column < width; ++column) {
        makeRoom(rowCount, column);
        columns[column].appendFields(fields.subspan(column), width);
    }
    noteWidth(rowCount, width);
    rowCount += Row(fields.size() / width);
    m_filled += fields.size();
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

    parallelFor(columns.size(), [&](size_t fromEnd) {
        const size_t column = columns.size() - 1 - fromEnd;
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
