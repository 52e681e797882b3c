#include "models/read/formats/JsonDialects.h"
#include "models/read/formats/JsonShapes.h"
#include "models/read/formats/JsonTables.h"
#include "models/read/formats/Readers.h"
#include "models/read/formats/RecordTree.h"

#include <QScopeGuard>

namespace twstats {
namespace {

using namespace json;

constexpr qsizetype mostEnvelopeNotes = 100;

size_t cellsIn(const FoundTable& table)
{
    return table.grid.rowCount * table.grid.columns.size();
}

/// Takes out the objects that have the shape of a table, and gives everything else to a tree of records.
class Walker {
public:
    Walker(Shapes shapes, const Progress& progress) : m_shapes(std::move(shapes)), m_progress(progress) {}

    /// Where a value stands.
    struct Place {
        std::string_view key;
        int depth = 1;
        bool isListItem = false;
        /// Some list or map holds it, however deep.
        bool isInRecords = false;

        Place member(std::string_view name) const { return {name, depth + 1, false, isInRecords}; }
    };

    void walk(Value& value, const Place& place)
    {
        const Type type = typeOf(value);
        if (type == Type::Scalar) {
            const std::string_view text = scalarOf(value);
            m_tree.field(place.key, text);
            if (place.isInRecords)
                ++m_recordCells;
            else
                noteEnvelope(place.key, text);
        } else {
            walkContainer(value, type, place);
        }
    }

    std::vector<FoundTable> takeTables()
    {
        const bool recordsComeFirst =
            std::ranges::all_of(m_tables, [&](const FoundTable& table) { return cellsIn(table) < m_recordCells; });
        if (m_tables.empty() || m_recordCells > 0) {
            FoundTable records;
            records.grid = m_tree.takeGrid(records.report);
            records.name = records.report.recordName;
            m_tables.insert(recordsComeFirst ? m_tables.begin() : m_tables.end(), std::move(records));
        } else {
            for (FoundTable& table : m_tables)
                table.report.notes = m_envelope + table.report.notes;
        }
        return std::move(m_tables);
    }

private:
    void noteEnvelope(std::string_view key, std::string_view text)
    {
        if (!text.empty() && m_envelope.size() < mostEnvelopeNotes)
            m_envelope << toQString(key) + ": " + toQString(text);
    }

    void walkContainer(Value& value, Type type, const Place& place)
    {
        m_progress.check();
        if (place.depth > limits::nesting)
            limits::refuse(limits::Limit::Nesting);
        if (type == Type::Object) {
            walkObject(value, place);
            return;
        }
        // A list in a list is a row; any other list only repeats the key that it stands under.
        if (place.isListItem)
            m_tree.open(place.key, true);
        forEachItem(value.get_array(), [&](Value& item) {
            const bool isRecord = place.isInRecords || typeOf(item) != Type::Scalar;
            walk(item, {place.isListItem ? std::string_view() : place.key, place.depth + 1, true, isRecord});
        });
        if (place.isListItem)
            m_tree.close();
    }

    void walkObject(Value& value, const Place& place)
    {
        const auto found = m_shapes.empty() ? m_shapes.end() : m_shapes.find(value.raw_json_token().data());
        const Shape shape = found != m_shapes.end() ? found->second : Shape::Other;
        if ((shape == Shape::ListColumns || shape == Shape::KeyedColumns) && !place.isInRecords) {
            m_tables.push_back(
                columnsIn(value.get_object(), shape == Shape::ListColumns ? Type::List : Type::Object, place.key));
            return;
        }
        m_tree.open(place.key, place.isListItem);
        if (shape == Shape::NamedRows) {
            const auto leftover = [&](std::string_view key, Value& object, Type memberType) {
                const bool isListItem = memberType == Type::List;
                walk(object, {key, place.depth + 1, isListItem, isListItem});
            };
            std::ranges::move(namedRowsIn(value.get_object(), leftover), std::back_inserter(m_tables));
            if (m_tables.size() > limits::archiveEntries)
                limits::refuse(limits::Limit::ArchiveEntries);
        } else if (shape == Shape::Keyed && !place.isInRecords) {
            forEachMember(value.get_object(),
                          [&](std::string_view key, Value& member) { walkKeyed(key, member, place.depth + 1); });
        } else {
            forEachMember(value.get_object(),
                          [&](std::string_view key, Value& member) { walk(member, place.member(key)); });
        }
        m_tree.close();
    }

    /// Makes a record of a map's entry, with the key as its first field.
    void walkKeyed(std::string_view key, Value& value, int depth)
    {
        m_tree.open("*", true);
        m_tree.field("_key", key);
        const Place place{"value", depth, false, true};
        if (const Type type = typeOf(value); type == Type::Object) {
            forEachMember(value.get_object(),
                          [&](std::string_view name, Value& member) { walk(member, place.member(name)); });
        } else {
            walk(value, place);
        }
        m_tree.close();
    }

    Shapes m_shapes;
    const Progress& m_progress;
    RecordTree m_tree;
    size_t m_recordCells = 0;
    std::vector<FoundTable> m_tables;
    /// The scalars around the tables.
    QStringList m_envelope;
};

using Tables = std::optional<std::vector<FoundTable>>;

/// Parses texts that have simdjson's padding behind them, one at a time.
class JsonParser {
public:
    Value rootOf(std::string_view text)
    {
        const simdjson::error_code error =
            m_parser.iterate(text.data(), text.size(), text.size() + simdjson::SIMDJSON_PADDING).get(m_document);
        if (error == simdjson::MEMALLOC)
            throw std::bad_alloc();
        m_hasDocument = error == simdjson::SUCCESS;
        if (!m_hasDocument)
            throw simdjson::simdjson_error(error);
        return m_document.get_value();
    }

    Value rootAgain()
    {
        m_document.rewind();
        return m_document.get_value();
    }

    /// Null after the last token.
    const char* place()
    {
        const char* at = nullptr;
        return m_hasDocument && m_document.current_location().get(at) == simdjson::SUCCESS ? at : nullptr;
    }

    void requireEnd()
    {
        if (place() != nullptr)
            throw simdjson::simdjson_error(simdjson::TRAILING_CONTENT);
    }

private:
    simdjson::ondemand::parser m_parser;
    simdjson::ondemand::document m_document;
    bool m_hasDocument = false;
};

bool startsAsJsonLines(std::string_view text)
{
    const size_t end = text.find('\n');
    return end != std::string_view::npos && text.starts_with('{') && trimmed(text.substr(0, end)).ends_with('}') &&
           text.substr(end + 1).starts_with('{');
}

std::vector<FoundTable> tablesInLines(std::string_view text, JsonParser& parser, const Progress& progress)
{
    Walker walker({}, progress);
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        if (!line.starts_with('{') && trimmed(line).empty())
            continue;
        Value root = parser.rootOf(line);
        walker.walk(root, {.isListItem = true, .isInRecords = true});
        parser.requireEnd();
    }
    return walker.takeTables();
}

/// Nothing if the text is neither plain JSON nor JSON Lines; `faultAt` is then near the place of the fault.
Tables tablesIn(std::string& text, size_t& faultAt, const Progress& progress)
{
    const size_t size = text.size();
    text.append(simdjson::SIMDJSON_PADDING, '\0');
    const auto unpad = qScopeGuard([&] { text.resize(size); });
    const std::string_view whole(text.data(), size);
    JsonParser parser;
    try {
        if (startsAsJsonLines(whole))
            return tablesInLines(whole, parser, progress);
        Value root = parser.rootOf(whole);
        Walker walker(shapesIn(root), progress);
        root = parser.rootAgain();
        walker.walk(root, {});
        parser.requireEnd();
        return walker.takeTables();
    } catch (const simdjson::simdjson_error&) {
        faultAt = parser.place() != nullptr ? size_t(parser.place() - text.data()) : size;
        return {};
    }
}

} // namespace

std::vector<Sheet> jsonSheets(TextStream& stream, const Progress& progress)
{
    std::string text = stream.readAll();
    size_t faultAt = 0;
    Tables tables = tablesIn(text, faultAt, progress);
    if (!tables) {
        text = asPlainJson(text);
        tables = tablesIn(text, faultAt, progress);
    }
    if (!tables) {
        stream.requireUtf8(text);
        fail({[] { return Tr::tr("This is not valid JSON."); }, [] { return Tr::tr("Download or save it again."); },
              1 + std::ranges::count(std::string_view(text).substr(0, faultAt), '\n')});
    }
    std::vector<Sheet> sheets;
    for (FoundTable& found : *tables) {
        const QString name = found.name.isEmpty() ? QString::number(sheets.size() + 1) : found.name;
        const auto table = std::make_shared<const FoundTable>(std::move(found));
        sheets.push_back({tables->size() > 1 ? name : QString(), [table](ReadContext& context) {
                              ReadReport& report = context.report;
                              report.recordName = table->report.recordName;
                              report.notes += table->report.notes;
                              std::ranges::copy(table->report.warnings, std::back_inserter(report.warnings));
                              std::ranges::copy(table->report.doubts, std::back_inserter(report.doubts));
                              return table->grid;
                          }});
    }
    return sheets;
}

} // namespace twstats
