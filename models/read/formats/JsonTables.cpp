#include "models/read/formats/JsonTables.h"

#include "models/read/formats/JsonShapes.h"

namespace twstats::json {
namespace {

/// All the scalars in a value, for the rare cell that holds a list or an object.
void appendScalars(Value& value, std::string& out, int depth)
{
    if (depth > limits::nesting)
        limits::refuse(limits::Limit::Nesting);
    if (const Type type = typeOf(value); type == Type::Object)
        forEachMember(value.get_object(),
                      [&](std::string_view, Value& member) { appendScalars(member, out, depth + 1); });
    else if (type == Type::List)
        forEachItem(value.get_array(), [&](Value& item) { appendScalars(item, out, depth + 1); });
    else
        out.append(out.empty() ? "" : "; ").append(scalarOf(value));
}

std::string textOf(Value& value)
{
    std::string text;
    appendScalars(value, text, 1);
    return text;
}

/// A column is named by a text, or by an object such as {"id": "a", "type": "text"}.
std::string columnNameOf(Value& value)
{
    if (typeOf(value) != Type::Object)
        return textOf(value);
    std::string name;
    forEachMember(value.get_object(), [&](std::string_view key, Value& member) {
        if (name.empty() && isAnyOf(key, {"id", "name", "title", "label", "text", "field"}))
            name = textOf(member);
    });
    return name;
}

std::string_view numberOf(std::string_view key)
{
    return key.substr(key.find_last_not_of("0123456789") + 1);
}

/// A scalar, or a list of them.
struct Texts {
    std::string_view key;
    std::vector<std::string> items = {};
    bool isUsed = false;
};

struct RowList {
    std::string_view key;
    /// Its first row is kept free for the heading.
    Grid grid = {};
};

void setHeading(Grid& grid, size_t column, std::string_view name)
{
    if (column >= grid.columns.size() || grid.columns[column].cells.empty())
        grid.put(0, column, name);
    else
        grid.columns[column].cells.front() = grid.columns[column].cellFor(name);
}

void nameColumns(RowList& rows, std::vector<Texts>& lists)
{
    const auto fitOf = [&](const Texts& list) {
        const bool isNamed = namesColumns(list.key);
        return std::tuple(isNamed && numberOf(list.key) == numberOf(rows.key),
                          list.items.size() == rows.grid.columns.size(), isNamed);
    };
    const auto names = std::ranges::max_element(lists, {}, fitOf);
    if (names == lists.end() || !(std::get<0>(fitOf(*names)) || std::get<1>(fitOf(*names))))
        return;
    names->isUsed = rows.grid.keyed = true;
    for (size_t column = 0; column < names->items.size(); ++column)
        setHeading(rows.grid, column, names->items[column]);
}

/// pandas keeps the rows' labels in a list beside them.
void labelRows(Grid& grid, std::vector<Texts>& lists)
{
    const auto index = std::ranges::find(lists, "index", &Texts::key);
    if (index == lists.end() || index->isUsed || index->items.size() + 1 != grid.rowCount)
        return;
    index->isUsed = true;
    if (index->items.front() == "0" && index->items.back() == std::to_string(index->items.size() - 1))
        return;
    RawColumn labels;
    labels.cells.push_back(labels.cellFor("_key"));
    for (const std::string& label : index->items)
        labels.cells.push_back(labels.cellFor(label));
    grid.columns.insert(grid.columns.begin(), std::move(labels));
}

void addNotes(FoundTable& table, std::string_view rowsKey, const std::vector<Texts>& lists)
{
    for (const Texts& list : lists) {
        const std::string_view number = numberOf(list.key);
        if (list.isUsed || namesColumns(list.key) || (!number.empty() && number != numberOf(rowsKey)))
            continue;
        const std::string_view word = list.key.substr(0, list.key.size() - number.size());
        for (const std::string& text : list.items) {
            if (text.empty())
                continue;
            if (isAnyOf(word, {"title", "subtitle", "name"}))
                table.name = toQString(text);
            if (isAnyOf(word, {"title", "subtitle", "hints"}))
                table.report.notes << toQString(text);
            else if (list.items.size() > 1 || word.starts_with("note"))
                table.grid.footnotes << toQString(text);
            else
                table.report.notes << toQString(std::string(list.key) + ": " + text);
        }
    }
}

} // namespace

std::vector<FoundTable> namedRowsIn(Object object, const Leftover& leftover)
{
    std::vector<Texts> lists;
    std::vector<RowList> rowLists;
    forEachMember(object, [&](std::string_view key, Value& member) {
        if (lists.size() + rowLists.size() >= limits::columns)
            limits::refuse(limits::Limit::Columns);
        const Type type = typeOf(member);
        if (type != Type::List) {
            if (type == Type::Object)
                leftover(key, member, type);
            else
                lists.push_back({key, {textOf(member)}});
            return;
        }
        Texts list{key};
        RowList rows{key};
        rows.grid.rowCount = 1;
        forEachItem(member.get_array(), [&](Value& item) {
            if (const Type itemType = typeOf(item); itemType == Type::Scalar || namesColumns(key)) {
                list.items.push_back(columnNameOf(item));
            } else if (itemType == Type::Object) {
                leftover(key, item, type);
            } else {
                size_t column = 0;
                forEachItem(item.get_array(),
                            [&](Value& cell) { rows.grid.put(rows.grid.rowCount, column++, textOf(cell)); });
                ++rows.grid.rowCount;
            }
        });
        if (!list.items.empty())
            lists.push_back(std::move(list));
        if (!rows.grid.columns.empty())
            rowLists.push_back(std::move(rows));
    });

    for (RowList& rows : rowLists) {
        nameColumns(rows, lists);
        labelRows(rows.grid, lists);
    }
    std::vector<FoundTable> tables;
    for (RowList& rows : rowLists) {
        FoundTable& table = tables.emplace_back(FoundTable{toQString(rows.key), std::move(rows.grid)});
        table.report.recordName = toQString(rows.key);
        addNotes(table, rows.key, lists);
    }
    return tables;
}

FoundTable columnsIn(Object object, Type columnType, std::string_view name)
{
    FoundTable table{toQString(name), {}};
    Grid& grid = table.grid;
    grid.keyed = true;
    // The first column is for the keys, in the order in which they first come. It stays empty if they only count.
    std::unordered_map<std::string_view, Row> rowOfKey;
    std::vector<std::string_view> keys;
    size_t column = 0;
    forEachMember(object, [&](std::string_view key, Value& member) {
        const Type type = typeOf(member);
        if (type != columnType) {
            if (const std::string text = textOf(member); !text.empty())
                table.report.notes << toQString(std::string(key) + ": " + text);
            return;
        }
        grid.put(0, ++column, key);
        Row row = 0;
        if (type == Type::List) {
            forEachItem(member.get_array(), [&](Value& item) { grid.put(++row, column, textOf(item)); });
        } else {
            forEachMember(member.get_object(), [&](std::string_view rowKey, Value& item) {
                const auto [place, isNew] = rowOfKey.try_emplace(rowKey, Row(keys.size() + 1));
                if (isNew)
                    keys.push_back(rowKey);
                if (RawColumn& cells = grid.columns[column]; place->second < cells.cells.size())
                    cells.cells[place->second] = cells.cellFor(textOf(item));
                else
                    grid.put(place->second, column, textOf(item));
            });
        }
        grid.rowCount = std::max(grid.rowCount, Row(grid.columns[column].cells.size()));
    });
    Row row = 0;
    if (!std::ranges::all_of(keys, [&](std::string_view key) { return key == std::to_string(row++); })) {
        grid.put(row = 0, 0, "_key");
        for (const std::string_view key : keys)
            grid.put(++row, 0, key);
    }
    return table;
}

} // namespace twstats::json
