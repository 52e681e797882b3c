#include "models/read/formats/HtmlParser.h"

#include "models/read/Limits.h"

#include <libxml/HTMLparser.h>

namespace twstats {
namespace {

/// Pages leave many tags open, so they may go deeper than other formats. libxml2 searches the open tags at each end
/// tag.
constexpr int deepest = 16 * limits::nesting;

struct Run {
    std::string_view unread;
    XmlHandler& handler;
    const Progress& progress;
    const htmlParserCtxt* parser = nullptr;
    int depth = 0;
    std::vector<const char*> attributes = {};
    std::exception_ptr failure = nullptr;
};

const char* charactersOf(const xmlChar* text)
{
    return text != nullptr ? reinterpret_cast<const char*>(text) : "";
}

/// An exception must not pass through libxml2's C frames. After one, the parser is given no more of the page.
template <class Work>
void guarded(void* data, const Work& work)
{
    Run& run = *static_cast<Run*>(data);
    try {
        if (!run.failure)
            work(run);
    } catch (...) {
        run.failure = std::current_exception();
        run.unread = {};
    }
}

void onOpen(void* data, const xmlChar* name, const xmlChar** attributes)
{
    guarded(data, [&](Run& run) {
        run.progress.check();
        if (++run.depth > deepest)
            limits::refuse(limits::Limit::Nesting);
        run.attributes.clear();
        for (const xmlChar** pair = attributes; pair != nullptr && *pair != nullptr; pair += 2)
            run.attributes.insert(run.attributes.end(), {charactersOf(pair[0]), charactersOf(pair[1])});
        run.attributes.push_back(nullptr);
        run.handler.open(charactersOf(name), XmlAttributes(run.attributes.data()));
    });
}

void onClose(void* data, const xmlChar* name)
{
    guarded(data, [&](Run& run) {
        --run.depth;
        run.handler.close(charactersOf(name));
    });
}

void onText(void* data, const xmlChar* text, int length)
{
    guarded(data, [&](Run& run) { run.handler.text.append(charactersOf(text), size_t(length)); });
}

int readInto(void* data, char* buffer, int size)
{
    guarded(data, [](Run& run) {
        // libxml2 compares each attribute of a tag with all those before it.
        constexpr int mostAttributes = 4096;
        if (run.parser->maxatts > 2 * mostAttributes)
            limits::refuse(limits::Limit::CellBytes);
    });
    std::string_view& unread = static_cast<Run*>(data)->unread;
    const size_t count = unread.copy(buffer, size_t(size));
    unread.remove_prefix(count);
    return int(count);
}

} // namespace

void parseHtml(std::string_view page, XmlHandler& handler, const Progress& progress)
{
    [[maybe_unused]] static const bool isReady = (xmlInitParser(), true);
    htmlSAXHandler events{};
    events.startElement = onOpen;
    events.endElement = onClose;
    events.characters = events.ignorableWhitespace = events.cdataBlock = onText;

    Run run{page, handler, progress};
    const std::unique_ptr<htmlParserCtxt, decltype(&htmlFreeParserCtxt)> parser(htmlNewParserCtxt(),
                                                                                htmlFreeParserCtxt);
    if (!parser)
        throw std::bad_alloc();
    *parser->sax = events;
    parser->userData = &run;
    run.parser = parser.get();
    htmlCtxtReadIO(parser.get(), readInto, nullptr, &run, nullptr, "UTF-8",
                   HTML_PARSE_RECOVER | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING | HTML_PARSE_NONET |
                       HTML_PARSE_IGNORE_ENC);
    if (run.failure)
        std::rethrow_exception(run.failure);
}

} // namespace twstats
