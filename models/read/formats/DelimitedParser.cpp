#include "models/read/formats/DelimitedParser.h"

#include "models/base/Error.h"

#include <QtEndian>

#include <algorithm>
#include <bit>

namespace twstats {
namespace {

bool isLineBreak(char c)
{
    return c == '\n' || c == '\r';
}

class Parser {
public:
    Parser(std::string_view text, char separator, Grid& grid)
        : m_text(text), m_end(text.data() + text.size()), m_separator(separator), m_grid(grid)
    {
    }

    ParsedBlock run()
    {
        const char* at = m_text.data();
        while (at != m_end) {
            const qint64 linesBefore = m_lines;
            const char* next = record(at);
            if (next == nullptr) {
                for (RawColumn& column : m_grid.columns)
                    column.cells.resize(std::min<size_t>(column.cells.size(), m_grid.rowCount));
                m_lines = linesBefore;
                break;
            }
            at = next;
        }
        return {size_t(at - m_text.data()), m_lines};
    }

    qint64 line() const { return m_lines + 1; }

private:
    /// Returns the start of the next record, or null if this one does not end.
    const char* record(const char* at)
    {
        const Row row = m_grid.rowCount;
        size_t column = 0;
        for (;; ++at) {
            std::string_view field;
            if (const char* quote = openingQuote(at)) {
                at = quotedField(quote, field);
                if (at == nullptr)
                    return nullptr;
            } else {
                const char* end = fieldEnd(at);
                field = {at, end};
                at = end;
            }
            m_grid.put(row, column++, field);
            if (*at != m_separator)
                break;
        }
        m_grid.noteWidth(m_grid.rowCount++, column);
        ++m_lines;
        return at + (at[0] == '\r' && at + 1 != m_end && at[1] == '\n' ? 2 : 1);
    }

    /// Allows spaces before the quote, and the = with which ="0001" keeps its zeros in Excel.
    const char* openingQuote(const char* at) const
    {
        if (uchar(*at) > '"' && *at != '=')
            return nullptr;
        while (*at == ' ' && m_separator != ' ')
            ++at;
        at += *at == '=';
        return *at == '"' ? at : nullptr;
    }

    /// Looks at eight bytes at a time, so that the length of a short field costs no branch.
    const char* fieldEnd(const char* at) const
    {
        constexpr uint64_t ones = 0x0101010101010101;
        const auto zeroBytes = [](uint64_t word) { return (word - ones) & ~word & (ones << 7); };
        for (; m_end - at >= 8; at += 8) {
            const auto word = qFromLittleEndian<quint64>(at);
            const uint64_t found = zeroBytes(word ^ (ones * uchar(m_separator))) | zeroBytes(word ^ (ones * '\n')) |
                                   zeroBytes(word ^ (ones * '\r'));
            if (found != 0)
                return at + std::countr_zero(found) / 8;
        }
        while (*at != m_separator && !isLineBreak(*at))
            ++at;
        return at;
    }

    const char* quotedField(const char* quote, std::string_view& field)
    {
        const char* close = quote + 1;
        bool doubled = false;
        qint64 breaks = 0;
        for (;; ++close) {
            if (close == m_end)
                return nullptr;
            if (*close == '"') {
                if (close[1] != '"')
                    break;
                doubled = true;
                ++close;
            }
            breaks += *close == '\n';
        }
        const bool endsHere = close[1] == m_separator || isLineBreak(close[1]);
        const char* end = endsHere ? close + 1 : fieldEnd(close + 1);
        if (endsHere || trimmed({close + 1, end}).empty()) {
            field = doubled ? undoubled({quote + 1, close}) : std::string_view(quote + 1, close);
        } else if (breaks == 0) {
            field = {quote, end}; // The quotation marks belong to the text: "Big" Tree.
        } else {
            fail({[] { return Tr::tr("A quotation mark opens a cell here and is not closed."); },
                  [] { return Tr::tr("Close it, or remove it."); }, line()});
        }
        m_lines += breaks;
        return end;
    }

    std::string_view undoubled(std::string_view text)
    {
        m_scratch.clear();
        for (size_t at = 0; at < text.size(); at += text[at] == '"' ? 2 : 1)
            m_scratch += text[at];
        return m_scratch;
    }

    std::string_view m_text;
    const char* m_end;
    char m_separator;
    Grid& m_grid;
    std::string m_scratch;
    qint64 m_lines = 0;
};

} // namespace

ParsedBlock parseDelimited(std::string_view text, char separator, Grid& grid)
{
    Parser parser(text, separator, grid);
    try {
        return parser.run();
    } catch (Failure& failure) {
        failure.error.line = parser.line();
        throw;
    }
}

} // namespace twstats
