#include "models/base/Match.h"
#include "models/read/formats/Readers.h"
#include "models/read/formats/RecordTree.h"
#include "models/read/formats/XmlParser.h"

namespace twstats {
namespace {

/// An element with only text is a field of its parent. That is known only once it closes, so until it shows
/// an attribute or a child it is pending.
class RecordHandler : public XmlHandler {
public:
    RecordTree tree;

    void open(std::string_view name, const XmlAttributes& attributes) override
    {
        openPending();
        m_pending = name;
        // <Col name="縣市">甲</Col>
        if (const std::string_view label = attributes["name"];
            !label.empty() && isAnyOf(squeezed(name), {"col", "column", "field", "cell"})) {
            m_pending = label;
            text.clear();
            return;
        }
        attributes.forEach([this](std::string_view attribute, std::string_view value) {
            openPending();
            tree.field(attribute, value, true);
        });
        text.clear();
    }

    void close(std::string_view /*name*/) override
    {
        if (!m_pending.empty()) {
            tree.field(m_pending, text);
        } else {
            if (!trimmed(text).empty())
                tree.field({}, text);
            tree.close();
        }
        m_pending.clear();
        text.clear();
    }

private:
    void openPending()
    {
        if (!m_pending.empty())
            tree.open(m_pending);
        m_pending.clear();
    }

    std::string m_pending;
};

} // namespace

Grid readXml(TextStream& text, ReadContext& context)
{
    RecordHandler handler;
    parseXml(text, handler);
    return handler.tree.takeGrid(context.report);
}

} // namespace twstats
