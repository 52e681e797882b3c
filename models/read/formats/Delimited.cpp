#include "models/base/Parallel.h"
#include "models/read/formats/DelimitedParser.h"
#include "models/read/formats/Readers.h"

#include <algorithm>
#include <map>

namespace twstats {
namespace {

/// Whether nearly all lines have as many words as each other, and a column of them is numbers.
bool isLinedUpWithSpaces(std::string sample)
{
    Grid grid;
    if (!attempt([&] { return parseDelimited(sample, ' ', grid); }) || grid.columns.size() < 2 ||
        grid.widths.size() > 4)
        return false;
    const std::vector<Cell>& last = grid.columns.back().cells;
    const auto numbers = size_t(std::ranges::count_if(last, decimal::is));
    return numbers > 1 && numbers * 2 > last.size() && !decimal::is(last.front()) && last.front() != emptyCell;
}

/// The separator that splits most lines, and most of them alike.
char likeliestSeparator(std::string_view head)
{
    constexpr size_t sampleLines = 200;
    size_t length = 0;
    for (size_t line = 0; line < sampleLines && length < head.size(); ++line)
        length = std::min(head.find('\n', length), head.size()) + 1;
    std::string sample = std::string(head.substr(0, length)) + '\n';

    char best = ',';
    std::pair<size_t, size_t> bestScore;
    for (const char separator : {'\t', ';', ',', '|'}) {
        Grid grid;
        if (!sample.contains(separator) || !attempt([&] { return parseDelimited(sample, separator, grid); }))
            continue;
        std::map<size_t, size_t> rowsWithWidth;
        size_t split = 0;
        for (size_t at = 0; at < grid.widths.size(); ++at) {
            const Row end = at + 1 < grid.widths.size() ? grid.widths[at + 1].from : grid.rowCount;
            if (grid.widths[at].fields > 1) {
                rowsWithWidth[grid.widths[at].fields] += end - grid.widths[at].from;
                split += end - grid.widths[at].from;
            }
        }
        for (const auto& [width, rows] : rowsWithWidth) {
            // A stray tab or semicolon does not split a file of one column.
            const bool isStray = separator != ',' && split * 10 < grid.rowCount;
            if (const std::pair score(split + rows, width); score > bestScore && !isStray) {
                best = separator;
                bestScore = score;
            }
        }
    }
    // A comma may be there only to mark thousands.
    return (bestScore.first == 0 || sample.find(best) > sample.find('\n')) && isLinedUpWithSpaces(sample) ? ' ' : best;
}

char chooseSeparator(TextStream& text, const ReadOptions& options)
{
    char named = 0;
    if (const std::string_view head = text.head(); head.size() > 5 && squeezed(head.substr(0, 4)) == "sep=") {
        named = head[4];
        text.skipLine();
    }
    if (!options.separator.isEmpty())
        named = options.separator.front().toLatin1();
    const bool isUsable = named > 0 && named != '"' && named != '\n' && named != '\r';
    return isUsable ? named : likeliestSeparator(text.head());
}

/// Cuts the text into blocks that end in a line break, and very probably at the end of a record.
class BlockCutter {
public:
    explicit BlockCutter(TextStream& text) : m_text(text) {}

    bool next(std::string& block)
    {
        block.assign(m_rest);
        m_rest.clear();
        while (m_text.read(block)) {
            if (const size_t cut = cutPoint(block); cut > 0) {
                m_rest.assign(block, cut);
                block.resize(cut);
                return true;
            }
            if (block.size() > longestRecord)
                limits::refuse(limits::Limit::CellBytes);
        }
        if (!block.empty() && block.back() != '\n' && block.back() != '\r') {
            endedInsideLine = true;
            block += '\n';
        }
        return !block.empty();
    }

    static constexpr size_t longestRecord = 8 * limits::cellBytes;
    bool endedInsideLine = false;

private:
    /// Prefers a line break with an even number of quotes before it. A stray quote can mislead this; the
    /// caller notices, and only loses time.
    static size_t cutPoint(std::string_view block)
    {
        // A carriage return at the very end may yet be followed by its line feed.
        const size_t last = block.substr(0, block.size() - block.ends_with('\r')).find_last_of("\r\n");
        if (last == std::string_view::npos)
            return 0;
        uchar quotes = 0;
        for (const char c : block.substr(0, last))
            quotes += uchar(c == '"');
        constexpr size_t reach = 16384;
        for (size_t at = last; at > 0 && last - at < reach; --at) {
            if (block[at] == '\n' && quotes % 2 == 0)
                return at + 1;
            quotes -= uchar(block[at - 1] == '"');
        }
        return last + 1;
    }

    TextStream& m_text;
    std::string m_rest;
};

bool isUtf8(std::string_view text)
{
    return QByteArrayView(text.data(), qsizetype(text.size())).isValidUtf8();
}

ParsedBlock parseAndCheck(std::string& bytes, char separator, Grid& grid, const TextStream& text)
{
    const ParsedBlock parsed = parseDelimited(bytes, separator, grid);
    if (!std::ranges::all_of(grid.columns, [](const RawColumn& column) { return isUtf8(column.texts.bytes()); }))
        text.requireUtf8(bytes);
    return parsed;
}

} // namespace

Grid readDelimited(TextStream& text, ReadContext& context)
{
    const char separator = chooseSeparator(text, context.options);
    context.report.separator = QChar(separator);

    // The same on every machine, so that the result cannot depend on the number of threads.
    constexpr size_t blocksAtOnce = 16;
    std::vector<std::string> blocks(blocksAtOnce);
    std::vector<Grid> parts(blocksAtOnce);
    std::vector<Result<ParsedBlock>> results(blocksAtOnce, ParsedBlock{});
    const auto parse = [&](size_t at) {
        results[at] = attempt([&] { return parseAndCheck(blocks[at], separator, parts[at], text); });
    };

    BlockCutter cutter(text);
    Grid grid;
    std::string unfinished;
    qint64 lines = 0;
    size_t bytes = 0;
    std::vector<std::string> nextBlocks(blocksAtOnce);
    size_t nextCount = 0;
    const auto readAhead = [&] {
        for (nextCount = 0; nextCount < blocksAtOnce && cutter.next(nextBlocks[nextCount]);)
            ++nextCount;
    };
    for (readAhead(); nextCount > 0;) {
        blocks.swap(nextBlocks);
        const size_t count = std::exchange(nextCount, 0);
        const size_t readers = count == blocksAtOnce ? 1 : 0;
        parallelFor(readers + count, [&](size_t task) { task < readers ? readAhead() : parse(task - readers); });
        for (size_t at = 0; at < count; ++at) {
            bytes += blocks[at].size();
            if (!unfinished.empty()) { // The block began inside a quotation, so its first reading was wrong.
                blocks[at].insert(0, unfinished);
                parts[at] = {};
                parse(at);
            }
            if (!results[at]) {
                Error error = results[at].error();
                error.line += lines;
                fail(error);
            }
            lines += results[at]->lines;
            unfinished.assign(blocks[at], results[at]->consumed);
            if (unfinished.size() > BlockCutter::longestRecord)
                limits::refuse(limits::Limit::CellBytes, lines + 1);
        }
        const double expectedRows = 1.1 * double(lines) * double(text.fileSize()) / double(std::max<size_t>(bytes, 1));
        grid.append(std::span(parts).first(count), size_t(expectedRows));
    }
    if (!unfinished.empty())
        fail({[] { return Tr::tr("A quotation mark opens a cell here and is not closed."); },
              [] { return Tr::tr("The file may be cut off: download or save it again."); }, lines + 1});
    grid.unfinishedLine = cutter.endedInsideLine ? lines : 0;
    return grid;
}

} // namespace twstats
