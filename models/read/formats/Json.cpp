#include "models/read/formats/Readers.h"
#include "models/read/formats/RecordTree.h"

#include <rapidjson/reader.h>

#include <algorithm>

namespace twstats {
namespace {

// RapidJSON dictates the names of these classes' members.
// NOLINTBEGIN(readability-identifier-naming)

class Input {
public:
    using Ch = char;

    explicit Input(TextStream& text) : m_text(text) { refill(); }

    char Peek() const { return m_block[m_at]; }
    char Take()
    {
        const char c = m_block[m_at];
        if (!m_block.empty() && ++m_at == m_block.size())
            refill();
        return c;
    }
    size_t Tell() const { return m_before + m_at; }
    static char* PutBegin() { return nullptr; }
    static void Put(char /*c*/) {}
    static size_t PutEnd(char* /*begin*/) { return 0; }

    bool atEnd() const { return m_block.empty(); }
    qint64 line() const { return m_line + std::count(m_block.data(), m_block.data() + m_at, '\n'); }

private:
    void refill()
    {
        m_line = line();
        m_before += std::exchange(m_at, 0);
        m_block.clear();
        while (m_block.empty() && m_text.read(m_block)) {
        }
    }

    TextStream& m_text;
    std::string m_block;
    size_t m_at = 0;
    size_t m_before = 0;
    qint64 m_line = 1;
};

class Handler : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, Handler> {
public:
    RecordTree tree;

    bool Null() { return scalar({}); }
    bool Bool(bool value) { return scalar(value ? "true" : "false"); }
    bool String(const char* text, rapidjson::SizeType length, bool /*copy*/) { return scalar({text, length}); }
    bool Key(const char* text, rapidjson::SizeType length, bool /*copy*/)
    {
        m_levels.back().key.assign(text, length);
        return true;
    }
    bool StartObject() { return push(false, true); }
    /// A list in a list is a row; any other list only repeats the key that it stands under.
    bool StartArray() { return push(true, m_levels.back().isList); }
    bool EndObject(rapidjson::SizeType /*count*/) { return pop(); }
    bool EndArray(rapidjson::SizeType /*count*/) { return pop(); }

private:
    struct Level {
        std::string key;
        bool isList = false;
        bool isRecord = false;
    };

    bool scalar(std::string_view value)
    {
        tree.field(m_levels.back().key, value);
        return true;
    }
    bool push(bool isList, bool isRecord)
    {
        if (m_levels.size() > size_t(limits::nesting))
            limits::refuse(limits::Limit::Nesting);
        if (isRecord)
            tree.open(m_levels.back().key, m_levels.back().isList);
        m_levels.push_back({isRecord ? std::string() : m_levels.back().key, isList, isRecord});
        return true;
    }
    bool pop()
    {
        if (m_levels.back().isRecord)
            tree.close();
        m_levels.pop_back();
        return true;
    }

    std::vector<Level> m_levels{1};
};

// NOLINTEND(readability-identifier-naming)

} // namespace

Grid readJson(TextStream& text, ReadContext& context)
{
    using namespace rapidjson;
    constexpr unsigned flags = kParseNumbersAsStringsFlag | kParseStopWhenDoneFlag | kParseValidateEncodingFlag |
                               kParseCommentsFlag | kParseTrailingCommasFlag | kParseNanAndInfFlag;
    Input input(text);
    Handler handler;
    Reader reader;
    // One value after another is JSON Lines. A backtick closes the fence around text copied from a page.
    for (SkipWhitespace(input); !input.atEnd() && input.Peek() != '`'; SkipWhitespace(input)) {
        if (reader.Parse<flags>(input, handler))
            continue;
        if (reader.GetParseErrorCode() == kParseErrorStringInvalidEncoding && !input.atEnd())
            Decoder("UTF-8").failToDecode(input.line());
        if (input.atEnd())
            fail({[] { return Tr::tr("The JSON stops before it is complete."); },
                  [] { return Tr::tr("The file may be cut off: download or save it again."); }, input.line()});
        fail({[] { return Tr::tr("This is not valid JSON."); }, [] { return Tr::tr("Download or save it again."); },
              input.line()});
    }
    return handler.tree.takeGrid(context.report);
}

} // namespace twstats
