#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace twstats {

class TextStream;

/// The attributes of an element, valid during the call that is given them.
class XmlAttributes {
public:
    explicit XmlAttributes(const char** pairs) : m_pairs(pairs) {}

    /// By name without its prefix; empty if there is none.
    std::string_view operator[](std::string_view name) const;
    int number(std::string_view name, int fallback) const;
    /// Whether it is "1" or "true".
    bool isTrue(std::string_view name) const;
    void forEach(const std::function<void(std::string_view name, std::string_view value)>& visit) const;

private:
    const char** m_pairs;
};

class XmlHandler {
public:
    virtual ~XmlHandler() = default;
    /// Names come without their prefix.
    virtual void open(std::string_view name, const XmlAttributes& attributes) = 0;
    virtual void close(std::string_view /*name*/) {}

    /// The characters seen since the handler last cleared it.
    std::string text;
    /// Set while the characters are of no use, so that an embedded picture does not count as an overlong cell.
    bool ignoresText = false;
};

/// Appends the next bytes; false at the end.
using ByteSource = std::function<bool(std::string&)>;

/// Parses with Expat, which is several times faster than QXmlStreamReader. A document that declares entities
/// is refused.
void parseXml(const ByteSource& source, XmlHandler& handler);
/// The text is decoded already, so its declaration is ignored.
void parseXml(TextStream& text, XmlHandler& handler);

} // namespace twstats
