#include "models/write/Csv.h"

#include "models/base/Parallel.h"

#include <QIODevice>

#include <algorithm>
#include <bit>
#include <cstring>

namespace twstats {
namespace {

void appendText(std::string& out, std::string_view text, char separator)
{
    uchar special = 0;
    for (const char c : text)
        special |= uchar(c == separator) | uchar(c == '"') | uchar(c == '\n') | uchar(c == '\r');
    if (special != 0)
        out += '"';
    if (wouldRunAsFormula(text))
        out += '\'';
    if (special == 0) {
        out += text;
        return;
    }
    for (const char c : text)
        out.append(c == '"' ? 2 : 1, c);
    out += '"';
}

/// Spells rows. Cells repeat, so each column keeps its short spellings until others take their slots.
class LineWriter {
public:
    LineWriter(const Slice& rows, const std::vector<size_t>& columns, const CsvStyle& style)
        : m_rows(rows), m_style(style),
          m_slotsEach(std::bit_floor(std::clamp<size_t>(std::min(rows.size(), 65536 / columns.size()), 1, 2048))),
          m_slots(m_slotsEach * columns.size())
    {
        for (const size_t index : columns)
            m_columns.push_back(&rows.table->columns[index]);
    }

    /// The lines of these positions, which last until the next call.
    std::string_view lines(size_t begin, size_t end)
    {
        const size_t roomForLine = m_columns.size() * sizeof(Slot) + 8;
        const auto makeRoom = [&](size_t size) {
            if (m_text.size() < size + roomForLine)
                m_text.resize(2 * (size + roomForLine));
            return m_text.data();
        };
        const size_t mask = m_slotsEach - 1;
        const char separator = m_style.separator;
        const std::string_view lineEnd = m_style.lineEnd;
        size_t used = 0;
        for (size_t at = begin; at < end; ++at) {
            char* text = makeRoom(used);
            const size_t start = used;
            const Row row = m_rows[at];
            Slot* kept = m_slots.data();
            for (const Column* column : m_columns) {
                const Cell cell = column->cells()[row];
                Slot& slot = kept[(cell ^ decimal::bitsIf(cell)) & mask];
                if (slot.cell == cell) {
                    std::memcpy(text + used, slot.text.data(), slot.text.size());
                    used += slot.length;
                } else {
                    const std::string_view field = spell(*column, row, slot);
                    text = makeRoom(used + field.size());
                    used += field.copy(text + used, field.size());
                }
                text[used++] = separator;
                kept += mask + 1;
            }
            // An empty line would be no row at all.
            if (--used == start)
                used += std::string_view("\"\"").copy(text + used, 2);
            used += lineEnd.copy(text + used, lineEnd.size());
        }
        return {m_text.data(), used};
    }

private:
    struct Slot {
        Cell cell = emptyCell;
        uint8_t length = 0;
        std::array<char, 32> text{};
    };

    std::string_view spell(const Column& column, Row row, Slot& slot)
    {
        m_field.clear();
        if (column.type() == ColumnType::Text)
            appendText(m_field, column.dictionary().text(column.cells()[row], currentLanguage()), m_style.separator);
        else if (column.isNumber() && column.hasValue(row))
            m_field = column.plain(row, Language::English);
        else
            appendText(m_field, column.exported(row, m_style.calendar), m_style.separator);
        if (m_field.size() <= slot.text.size()) {
            slot.cell = column.cells()[row];
            slot.length = uint8_t(m_field.copy(slot.text.data(), m_field.size()));
        }
        return m_field;
    }

    const Slice& m_rows;
    const CsvStyle& m_style;
    std::vector<const Column*> m_columns;
    size_t m_slotsEach;
    std::vector<Slot> m_slots;
    std::string m_field;
    std::string m_text;
};

std::string headingLine(const Table& table, const std::vector<size_t>& columns, const CsvStyle& style)
{
    std::string line;
    for (size_t at = 0; at < columns.size(); ++at) {
        line.append(at > 0 ? 1 : 0, style.separator);
        appendText(line, table.columns[columns[at]].info.name.text().toStdString(), style.separator);
    }
    return (line.empty() ? "\"\"" : line).append(style.lineEnd);
}

} // namespace

bool wouldRunAsFormula(std::string_view text)
{
    const auto starts = [&](std::string_view sign) { return text.starts_with(sign) && text.size() > sign.size(); };
    if (text.empty() || (text.front() > '@' && uchar(text.front()) != 0xEF))
        return false;
    const bool hasSign = starts("+") || starts("-") || starts("＋") || starts("－");
    // A signed number and a row of dashes are harmless.
    return starts("=") || starts("@") || starts("＝") || starts("＠") ||
           (hasSign && parseNumber(text).reading != Reading::Value &&
            text.find_first_not_of('-') != std::string_view::npos);
}

void writeCsv(const Slice& rows, const std::vector<size_t>& columns, const CsvStyle& style, QIODevice& out,
              Progress& progress)
{
    const auto write = [&](std::string_view text) { out.write(text.data(), qint64(text.size())); };
    write(style.byteOrderMark ? "\uFEFF" : "");
    write(style.heading ? headingLine(*rows.table, columns, style) : "");
    if (columns.empty())
        return;

    // Each core spells a batch, and writes it when its turn comes.
    const size_t batchRows = 1 + 100'000 / columns.size();
    const size_t batches = (rows.size() + batchRows - 1) / batchRows;
    std::atomic<size_t> next = 0;
    std::atomic<size_t> written = 0;
    parallelFor(std::min<size_t>(batches, 8), [&](size_t) {
        LineWriter writer(rows, columns, style);
        for (size_t batch = next++; batch < batches; batch = next++) {
            const auto text = attempt([&] {
                progress.check();
                return writer.lines(batch * batchRows, std::min(rows.size(), (batch + 1) * batchRows));
            });
            for (size_t turn = written; turn != batch; turn = written)
                written.wait(turn);
            write(text ? *text : "");
            progress.report(qint64(batch), qint64(batches));
            ++written;
            written.notify_all();
            if (!text)
                fail(text.error());
        }
    });
}

} // namespace twstats
