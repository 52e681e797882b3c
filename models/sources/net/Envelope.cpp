#include "models/sources/net/Envelope.h"

#include "models/read/formats/JsonShapes.h"
#include "models/read/formats/JsonValues.h"

namespace twstats {
namespace {

using JsonType = simdjson::ondemand::json_type;

void collect(json::Value value, const QString& path, int depth, Envelope& envelope)
{
    constexpr int deepest = 3;
    const JsonType type = value.type();
    const QString key = path.section('/', -1);
    if (type == JsonType::object && depth < deepest) {
        for (auto member : value.get_object()) {
            const QString name = plainKey(toQString(member.unescaped_key()));
            collect(member.value(), path + '/' + name, depth + 1, envelope);
        }
    } else if (type == JsonType::array && !json::namesColumns(key.toStdString())) {
        envelope.lists.insert(path, qint64(size_t(value.count_elements())));
    } else if (type == JsonType::string || type == JsonType::number || type == JsonType::boolean) {
        envelope.values.insert(
            key, toQString(type == JsonType::string ? std::string_view(value.get_string()) : value.raw_json_token())
                     .trimmed());
    }
}

} // namespace

QString plainKey(const QString& key)
{
    return key.toLower().removeIf([](QChar c) { return !c.isLetterOrNumber(); });
}

const QStringList& pageSizeKeys()
{
    static const QStringList keys{"limit", "top", "pagesize", "perpage", "resultrecordcount", "size", "rows"};
    return keys;
}

const QStringList& offsetKeys()
{
    static const QStringList keys{"offset", "skip", "resultoffset"};
    return keys;
}

const QStringList& pageNumberKeys()
{
    static const QStringList keys{"page", "pageno", "pagenum", "pagenumber", "pageindex", "currentpage"};
    return keys;
}

Envelope Envelope::of(const QByteArray& body)
{
    const std::string_view text = trimmed(viewOf(body));
    if (!text.starts_with('{') && !text.starts_with('['))
        return {};
    Envelope envelope;
    try {
        const simdjson::padded_string padded(text);
        simdjson::ondemand::parser parser;
        simdjson::ondemand::document document = parser.iterate(padded);
        collect(document.get_value(), {}, 0, envelope);
    } catch (const simdjson::simdjson_error&) {
        return {}; // The reader will say what is wrong with it.
    }
    return envelope;
}

std::optional<qint64> Envelope::number(const QStringList& keys) const
{
    for (const QString& key : keys) {
        bool isNumber = false;
        if (const qint64 found = values.value(key).toLongLong(&isNumber); isNumber)
            return found;
    }
    return {};
}

std::optional<QString> Envelope::records() const
{
    const auto longest = std::max_element(lists.begin(), lists.end());
    return longest != lists.end() ? std::optional(longest.key()) : std::nullopt;
}

std::optional<qint64> Envelope::statedRows() const
{
    if (const auto rows = number(
            {"totaldatasize", "totalcount", "totalrows", "totalrecords", "totalitems", "totalelements", "odatacount"}))
        return rows;
    // With no sign of pages beside them, these may as well be the sum of a column.
    const bool isPaged =
        number(offsetKeys() + pageNumberKeys() + QStringList{"limit", "pagesize"}) || !nextAddress().isEmpty();
    return isPaged ? bareTotal() : std::nullopt;
}

std::optional<bool> Envelope::statesMore() const
{
    for (const char* key : {"hasmore", "hasnext", "hasnextpage", "exceededtransferlimit"}) {
        if (values.contains(key))
            return values[key] == "true";
    }
    return {};
}

std::optional<qint64> Envelope::statedPages() const
{
    return number({"totalpage", "totalpages", "pagecount", "lastpage"});
}

QString Envelope::nextAddress() const
{
    for (const char* key : {"next", "nextlink", "odatanextlink", "nextpageurl"}) {
        if (QString address = values.value(key); address.contains('?') || address.contains('/'))
            return address;
    }
    return {};
}

} // namespace twstats
