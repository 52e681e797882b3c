#include "models/read/formats/XmlParser.h"

#include "models/base/Error.h"
#include "models/read/Limits.h"
#include "models/read/TextStream.h"

#include <expat.h>

#include <charconv>
#include <memory>

namespace twstats {
namespace {

std::string_view localName(std::string_view name)
{
    return name.substr(name.find(':') + 1);
}

struct XmlRun {
    XmlHandler& handler;
    XML_Parser parser;
    int depth = 0;
    std::exception_ptr failure = nullptr;
    /// Bytes fed since the last event, to bound the memory that one endless tag can take.
    size_t silentBytes = 0;
};

/// An exception must not pass through Expat's C frames.
template <class Work>
void guardedForExpat(void* data, const Work& work)
{
    XmlRun& run = *static_cast<XmlRun*>(data);
    if (run.failure)
        return;
    run.silentBytes = 0;
    try {
        work(run);
    } catch (...) {
        run.failure = std::current_exception();
        XML_StopParser(run.parser, XML_FALSE);
    }
}

void onOpen(void* data, const char* name, const char** attributes)
{
    guardedForExpat(data, [&](XmlRun& run) {
        if (++run.depth > limits::nesting)
            limits::refuse(limits::Limit::Nesting, qint64(XML_GetCurrentLineNumber(run.parser)));
        run.handler.open(localName(name), XmlAttributes(attributes));
    });
}

void onClose(void* data, const char* name)
{
    guardedForExpat(data, [&](XmlRun& run) {
        --run.depth;
        run.handler.close(localName(name));
    });
}

void onText(void* data, const char* text, int length)
{
    guardedForExpat(data, [&](XmlRun& run) {
        if (!run.handler.ignoresText && run.handler.text.append(text, size_t(length)).size() > 2 * limits::cellBytes)
            limits::refuse(limits::Limit::CellBytes, qint64(XML_GetCurrentLineNumber(run.parser)));
    });
}

void refuseEntity(void* data)
{
    guardedForExpat(data, [](XmlRun& run) {
        fail({[] { return Tr::tr("It uses XML entities of its own, which are not read."); },
              [] { return Tr::tr("Save it again without a DOCTYPE."); }, qint64(XML_GetCurrentLineNumber(run.parser))});
    });
}

[[noreturn]] void failToParse(XML_Parser parser, bool atEnd)
{
    Error error{[] { return Tr::tr("The XML stops before it is complete."); },
                [] { return Tr::tr("The file may be cut off: download or save it again."); },
                qint64(XML_GetCurrentLineNumber(parser)), qint64(XML_GetCurrentColumnNumber(parser)) + 1};
    if (XML_GetErrorCode(parser) == XML_ERROR_TAG_MISMATCH) {
        error.what = [] { return Tr::tr("A closing XML tag does not match its opening tag."); };
        error.advice = [] { return Tr::tr("Download or save it again."); };
    } else if (!atEnd) {
        error.what = [] { return Tr::tr("A character here is not allowed in XML."); };
        error.advice = [] { return Tr::tr("Download it again, or choose another encoding (--encoding)."); };
        error.cause = Error::Cause::Encoding;
    }
    fail(error);
}

/// With no `encoding`, the document names its own.
void parse(const ByteSource& source, XmlHandler& handler, const char* encoding)
{
    const std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser(XML_ParserCreate(encoding),
                                                                              XML_ParserFree);
    XmlRun run{handler, parser.get()};
    XML_SetUserData(run.parser, &run);
    XML_SetElementHandler(run.parser, onOpen, onClose);
    XML_SetCharacterDataHandler(run.parser, onText);
    XML_SetEntityDeclHandler(run.parser, [](void* data, auto...) { refuseEntity(data); });
    XML_SetSkippedEntityHandler(run.parser, [](void* data, auto...) { refuseEntity(data); });

    std::string block;
    for (bool more = true, first = true; more; first = false) {
        block.clear();
        more = source(block);
        if (first) // XML allows nothing before its declaration, but an editor may leave an empty line there.
            block.erase(0, block.find_first_not_of(" \t\r\n"));
        run.silentBytes += block.size();
        const XML_Status status = XML_Parse(run.parser, block.data(), int(block.size()), more ? 0 : 1);
        if (run.failure)
            std::rethrow_exception(run.failure);
        if (status != XML_STATUS_OK)
            failToParse(run.parser, !more);
        if (run.silentBytes > 16 * limits::cellBytes)
            limits::refuse(limits::Limit::CellBytes, qint64(XML_GetCurrentLineNumber(run.parser)));
    }
}

} // namespace

std::string_view XmlAttributes::operator[](std::string_view name) const
{
    for (const char** pair = m_pairs; *pair != nullptr; pair += 2) {
        if (localName(pair[0]) == name)
            return pair[1];
    }
    return {};
}

int XmlAttributes::number(std::string_view name, int fallback) const
{
    const std::string_view text = (*this)[name];
    std::from_chars(text.data(), text.data() + text.size(), fallback);
    return fallback;
}

bool XmlAttributes::isTrue(std::string_view name) const
{
    const std::string_view text = (*this)[name];
    return text == "1" || text == "true";
}

void XmlAttributes::forEach(const std::function<void(std::string_view, std::string_view)>& visit) const
{
    for (const char** pair = m_pairs; *pair != nullptr; pair += 2) {
        const std::string_view name = pair[0];
        if (!name.starts_with("xmlns") && !name.starts_with("xsi:") && !name.starts_with("xml:"))
            visit(localName(name), pair[1]);
    }
}

void parseXml(const ByteSource& source, XmlHandler& handler)
{
    parse(source, handler, nullptr);
}

void parseXml(TextStream& text, XmlHandler& handler)
{
    parse([&](std::string& block) { return text.read(block); }, handler, "UTF-8");
}

} // namespace twstats
