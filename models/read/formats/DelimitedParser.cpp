#include "models/read/formats/DelimitedParser.h"

#include "models/base/Bytes.h"
#include "models/base/Error.h"

#include <QScopeGuard>

#include <algorithm>
#include <bit>

namespace twstats {
namespace {

constexpr size_t padding = 64;

/// Yields the places of the separators, line breaks and quotation marks of a padded text, and then its end.
class Marks {
public:
    Marks(std::string_view text, char separator)
        : m_start(text.data()), m_end(text.data() + text.size()), m_separator(separator), m_places(find())
    {
    }

    const char* next()
    {
        while (m_places == 0) {
            if (m_end - m_start <= 64)
                return m_end;
            m_start += 64;
            m_places = find();
        }
        const char* mark = m_start + std::countr_zero(m_places);
        m_places &= m_places - 1;
        return mark;
    }

    const char* nextButQuotes()
    {
        const char* mark = next();
        while (*mark == '"')
            mark = next();
        return mark;
    }

private:
    uint64_t find() const { return placesOf(m_start, m_separator, '\n', '\r', '"'); }

    const char* m_start;
    const char* m_end;
    char m_separator;
    uint64_t m_places;
};

/// Gathers records of one width and hands them to the grid together, which then fills a column at a time.
class Parser {
public:
    Parser(std::string_view text, char separator, Grid& grid)
        : m_text(text), m_end(text.data() + text.size()), m_separator(separator), m_grid(grid)
    {
    }

    ParsedBlock run()
    {
        constexpr size_t fieldsAtOnce = 4096;
        Marks marks(m_text, m_separator);
        const char* at = m_text.data();
        while (at != m_end) {
            const size_t before = m_fields.size();
            const qint64 linesBefore = m_lines;
            const char* next = record(at, marks);
            if (next == nullptr) {
                m_fields.resize(before);
                m_lines = linesBefore;
                break;
            }
            if (m_separator == ' ')
                dropEmptyFields(before);
            if (const size_t width = m_fields.size() - before; width != m_width) {
                handOver(before);
                m_width = width;
            }
            // A record that may pass a limit goes at once, so that the failure has its line.
            if (m_fields.size() >= fieldsAtOnce || size_t(next - at) > limits::cellBytes)
                handOver(m_fields.size());
            ++m_lines;
            at = next;
        }
        handOver(m_fields.size());
        return {size_t(at - m_text.data()), m_lines};
    }

    qint64 line() const { return m_lines + 1; }

private:
    /// Spaces line columns up, so a run of them is one separator.
    void dropEmptyFields(size_t first)
    {
        const auto end = std::remove(m_fields.begin() + qsizetype(first), m_fields.end(), std::string_view());
        m_fields.resize(std::max(first + 1, size_t(end - m_fields.begin())));
    }

    void handOver(size_t count)
    {
        if (count > 0)
            m_grid.appendRows(std::span(m_fields).first(count), m_width);
        m_fields.erase(m_fields.begin(), m_fields.begin() + qsizetype(count));
    }

    /// Returns the start of the next record, or null if this one does not end.
    const char* record(const char* at, Marks& marks)
    {
        const char separator = m_separator;
        for (;; ++at) {
            const char* end = marks.next();
            std::string_view field(at, end);
            if (*end == '"') [[unlikely]] {
                if (field.empty() || mayPrecedeQuote(field)) {
                    end = quotedField(end, marks, field);
                    if (end == nullptr)
                        return nullptr;
                } else {
                    end = marks.nextButQuotes();
                    field = {at, end};
                }
            }
            m_fields.emplace_back(field.data(), field.size());
            at = end;
            if (*at != separator)
                break;
        }
        return (at[0] == '\r' && at[1] == '\n' ? marks.next() : at) + 1;
    }

    /// Spaces, and the = with which ="0001" keeps its zeros in Excel.
    static bool mayPrecedeQuote(std::string_view text)
    {
        text.remove_suffix(text.ends_with('='));
        return text.find_first_not_of(' ') == std::string_view::npos;
    }

    const char* quotedField(const char* quote, Marks& marks, std::string_view& field)
    {
        bool doubled = false;
        qint64 breaks = 0;
        const char* close = marks.next();
        for (; *close != '"' || close[1] == '"'; close = marks.next()) {
            if (close == m_end)
                return nullptr;
            if (*close == '"') {
                doubled = true;
                marks.next();
            }
            breaks += *close == '\n';
        }
        const char* end = marks.nextButQuotes();
        if (end == close + 1 || trimmed({close + 1, end}).empty()) {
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

    /// Written at the same place in a second buffer, where it lasts as long as the other fields.
    std::string_view undoubled(std::string_view text)
    {
        m_undoubled.resize(m_text.size() + padding);
        char* const start = m_undoubled.data() + (text.data() - m_text.data());
        char* out = start;
        for (size_t at = 0; at < text.size(); at += text[at] == '"' ? 2 : 1)
            *out++ = text[at];
        return {start, out};
    }

    std::string_view m_text;
    const char* m_end;
    char m_separator;
    Grid& m_grid;
    std::vector<std::string_view> m_fields;
    size_t m_width = 0;
    std::string m_undoubled;
    qint64 m_lines = 0;
};

} // namespace

ParsedBlock parseDelimited(std::string& text, char separator, Grid& grid)
{
    const size_t size = text.size();
    text.resize(size + padding);
    const auto unpad = qScopeGuard([&] { text.resize(size); });
    Parser parser({text.data(), size}, separator, grid);
    try {
        return parser.run();
    } catch (Failure& failure) {
        failure.error.line = parser.line();
        throw;
    }
}

} // namespace twstats
