#include "models/read/Grid.h"

#include "models/base/Match.h"
#include "models/base/Parallel.h"

#include <QHash>
#include <QStringList>
#include <QtEndian>
#include <unicode/normalizer2.h>

#include <algorithm>
#include <numeric>

namespace twstats {
namespace {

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
        others |= uint8_t(uchar(c) >= 0xC0) & uint8_t(!beginsIdeograph(c));
    return others == 0;
}

int leadingSpaces(std::string_view text)
{
    for (int width = 0;;) {
        if (takePrefix(text, {" ", "\u00A0"}))
            width += 1;
        else if (takePrefix(text, {"\u3000"}))
            width += 2;
        else
            return width;
    }
}

} // namespace

void RawColumn::setStyle(Row row, CellStyle style, std::string_view text)
{
    style.indentBy(leadingSpaces(text));
    if (style == CellStyle() || at(row) == emptyCell)
        return;
    if (row >= styles.size())
        styles.resize(size_t(row) + 1);
    styles[row] = style;
}

void RawColumn::appendFields(std::span<const std::string_view> fields, size_t stride)
{
    const size_t first = cells.size();
    cells.resize(first + (fields.size() + stride - 1) / stride);
    Cell* out = &cells[first];
    const auto putSpelledOut = [&](std::string_view text) {
        *out = cellFor(text);
        // Spaces before a number or a dash only line it up with those above.
        if (mayBeIndented(text) && !decimal::is(*out) && trimmed(text).size() > 1)
            setStyle(Row(out - cells.data()), {}, text);
        return *out;
    };
    // The mark that stands among the numbers is remembered, so that both take the same branch.
    uint64_t mark = 0;
    Cell markCell = emptyCell;
    for (size_t at = 0; at < fields.size(); at += stride, ++out) {
        const std::string_view text = fields[at];
        if (text.size() > 8) {
            putSpelledOut(text);
            continue;
        }
        const size_t half = 32 - 4 * text.size();
        const uint64_t word = qFromLittleEndian<quint64>(text.data()) << half << half;
        Cell cell = wholeNumber(word, text.size()) | (markCell & -Cell(word == mark));
        if ((cell | Cell(word == 0)) == 0) {
            cell = putSpelledOut(text);
            if (text.size() <= 2) {
                mark = word;
                markCell = cell;
            }
        }
        *out = cell;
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
    if (text.empty())
        return emptyCell;
    if (!m_looksForRepeats)
        return m_lastShared + texts.add(text);
    const uint32_t sharedPlusOne = m_whole != nullptr ? m_whole->index.find(m_whole->texts, text) : 0;
    if (sharedPlusOne != 0)
        return sharedPlusOne - 1;
    m_looksForRepeats = showsRepeats();
    return m_lastShared + index.intern(texts, text);
}

/// Looking for repeats in text that has shown few would cost more than it saves.
bool RawColumn::showsRepeats() const
{
    return texts.size() < 50'000 || size_t(texts.size()) * 2 < cells.size();
}

void RawColumn::take(RawColumn& block)
{
    m_looksForRepeats = showsRepeats();
    if (block.texts.size() > 1) {
        std::vector<Cell> entries(block.texts.size());
        if (m_looksForRepeats) {
            for (uint32_t entry = 0; entry < entries.size(); ++entry)
                entries[entry] = index.intern(texts, block.texts[entry]);
        } else {
            std::iota(entries.begin(), entries.end(), texts.size());
            texts.reserveFor(cells.capacity());
            texts.append(block.texts);
        }
        for (Cell& cell : block.cells) {
            // Decimals are negative.
            if (int32_t(cell) > int32_t(block.m_lastShared))
                cell = entries[cell - block.m_lastShared];
        }
        block.texts.clear();
        block.index = {};
        block.index.intern(block.texts, {});
    }
    if (!block.styles.empty()) {
        styles.resize(cells.size());
        styles.insert(styles.end(), block.styles.begin(), block.styles.end());
        block.styles.clear();
    }
    cells.insert(cells.end(), block.cells.begin(), block.cells.end());
    block.cells.clear();
}

void RawColumn::continueFrom(const RawColumn& whole)
{
    m_whole = &whole;
    m_lastShared = whole.texts.size() - 1;
    m_looksForRepeats = whole.m_looksForRepeats;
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
            columns[column].take(blocks[at].columns[column]);
        }
        for (Grid& block : blocks) {
            if (column < block.columns.size())
                block.columns[column].continueFrom(columns[column]);
        }
    });
}

void Grid::fitMerges()
{
    const auto firstFrom = [&](size_t place) {
        return size_t(std::ranges::lower_bound(columns, place, {}, &RawColumn::place) - columns.begin());
    };
    std::vector<MergedRange> fitted;
    for (const MergedRange& merge : merges) {
        const size_t left = firstFrom(merge.left);
        if (left == columns.size() || columns[left].place != merge.left || columns[left].at(merge.top) == emptyCell)
            continue;
        const MergedRange range{merge.top, std::min(merge.bottom, rowCount - 1), left, firstFrom(merge.right + 1) - 1};
        if (range.bottom > range.top || range.right > range.left)
            fitted.push_back(range);
    }
    std::ranges::stable_sort(fitted, {}, [](const MergedRange& merge) { return std::pair(merge.top, merge.left); });
    // Only a faulty file has merges that overlap; the first of them holds.
    Rows freeFrom(columns.size());
    merges.clear();
    for (const MergedRange& merge : fitted) {
        const std::span covered = std::span(freeFrom).subspan(merge.left, merge.right - merge.left + 1);
        if (std::ranges::max(covered) > merge.top)
            continue;
        std::ranges::fill(covered, merge.bottom + 1);
        merges.push_back(merge);
    }
}

void Grid::finish()
{
    for (size_t column = 0; column < columns.size(); ++column)
        columns[column].place = column;
    std::erase_if(columns, [](const RawColumn& column) {
        return std::ranges::all_of(column.cells, [](Cell cell) { return cell == emptyCell; });
    });
    for (size_t column = 0; column < columns.size(); ++column)
        makeRoom(rowCount, column);
    fitMerges();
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
