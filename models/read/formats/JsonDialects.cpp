#include "models/read/formats/JsonDialects.h"

#include "models/base/Error.h"
#include "models/read/Limits.h"

#include <algorithm>

namespace twstats::json {
namespace {

[[noreturn]] void failAsCutOff(std::string_view text)
{
    fail({[] { return Tr::tr("The JSON stops before it is complete."); },
          [] { return Tr::tr("The file may be cut off: download or save it again."); },
          1 + std::ranges::count(text, '\n')});
}

class Rewriter {
public:
    explicit Rewriter(std::string_view text) : m_text(text) { m_out.reserve(text.size() + text.size() / 8); }

    std::string run() &&
    {
        // Room for the bracket that makes a list of several values.
        m_out += ' ';
        while (m_at < m_text.size() && (m_depth > 0 || m_text[m_at] != '`')) {
            if (const char c = m_text[m_at]; c == '"')
                copyString();
            else if (c == '/' && (m_text.substr(m_at, 2) == "//" || m_text.substr(m_at, 2) == "/*"))
                skipComment();
            else
                copyCharacter(c);
        }
        if (m_depth > 0)
            failAsCutOff(m_text);
        if (m_values > 1) {
            m_out.front() = '[';
            m_out += ']';
        }
        return std::move(m_out);
    }

private:
    void copyCharacter(char c)
    {
        if (c == '{' || c == '[') {
            if (m_depth == 0 && m_values++ > 0)
                m_out += ',';
            if (++m_depth > limits::nesting)
                limits::refuse(limits::Limit::Nesting);
        } else if (c == '}' || c == ']') {
            m_depth = std::max(m_depth - 1, 0);
            if (m_lastComma > 0)
                m_out[m_lastComma] = ' ';
        }
        // DOS ends a file with a control character.
        const bool isSpace = uchar(c) <= ' ' || (c == ',' && m_depth == 0);
        if (!isSpace)
            m_lastComma = c == ',' ? m_out.size() : 0;
        m_out += isSpace && c != '\n' ? ' ' : c;
        if (c == '\n')
            m_out.append(std::exchange(m_breaksOwed, 0), '\n');
        ++m_at;
    }

    void copyString()
    {
        size_t copied = m_at;
        for (++m_at; m_at < m_text.size() && m_text[m_at] != '"'; ++m_at) {
            if (const char c = m_text[m_at]; c == '\\') {
                ++m_at;
            } else if (uchar(c) < ' ') {
                m_out.append(m_text.substr(copied, m_at - copied));
                if (c == '\n' || c == '\t')
                    m_out += c == '\n' ? "\\n" : "\\t";
                m_breaksOwed += size_t(c == '\n');
                copied = m_at + 1;
            }
        }
        if (m_at >= m_text.size())
            failAsCutOff(m_text);
        ++m_at;
        m_out += m_text.substr(copied, m_at - copied);
        m_lastComma = 0;
    }

    void skipComment()
    {
        const bool isLine = m_text[m_at + 1] == '/';
        const size_t end = std::min(m_text.find(isLine ? "\n" : "*/", m_at + 2), m_text.size());
        m_out.append(size_t(std::ranges::count(m_text.substr(m_at, end - m_at), '\n')), '\n') += ' ';
        m_at = isLine ? end : end + 2;
    }

    std::string_view m_text;
    size_t m_at = 0;
    std::string m_out;
    int m_depth = 0;
    size_t m_values = 0;
    /// The place in the output of a comma that nothing has followed yet, or 0.
    size_t m_lastComma = 0;
    /// Line breaks that were taken out of texts, and are put back after their line.
    size_t m_breaksOwed = 0;
};

} // namespace

std::string asPlainJson(std::string_view text)
{
    return Rewriter(text).run();
}

} // namespace twstats::json
