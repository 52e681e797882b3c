#include "models/read/formats/RecordShapes.h"

#include <algorithm>
#include <set>

namespace twstats {
namespace {

using Path = RecordTree::Path;
using Paths = std::deque<Path>;

Path& childOf(Path& parent, const std::string& name, Paths& paths)
{
    Path*& child = parent.children[name];
    if (child == nullptr)
        child = &paths.emplace_back(Path{name, &parent, parent.depth + 1});
    return *child;
}

/// Sets a cell in the field that is the `occurrence`th of its name.
void put(Path& path, Row row, const RecordTree::Field& field, size_t occurrence, std::string_view text)
{
    std::vector<size_t>& columns = path.columnsOfName[field.name];
    if (occurrence == columns.size()) {
        columns.push_back(path.fields.size());
        path.fields.push_back(field);
    }
    path.grid.put(row, columns[occurrence], text);
    ++path.filledCells;
}

void empty(Path& path)
{
    path = {path.name, path.parent, path.depth};
}

/// Moves the instances of `from`, and all below them, behind those of `into`.
void absorb(Path& into, Path& from, Row parentOffset, Paths& paths)
{
    const auto offset = Row(into.parentRows.size());
    for (const Row parent : from.parentRows)
        into.parentRows.push_back(parentOffset + parent);
    into.repeats = into.repeats || from.repeats;
    std::map<std::string, size_t> seen;
    for (size_t field = 0; field < from.fields.size(); ++field) {
        const size_t occurrence = seen[from.fields[field].name]++;
        const RawColumn& column = from.grid.columns[field];
        for (Row row = 0; row < column.cells.size(); ++row)
            put(into, offset + row, from.fields[field], occurrence, column.text(row));
    }
    for (const auto& [name, child] : from.children)
        absorb(childOf(into, name, paths), *child, offset, paths);
    empty(from);
}

std::set<std::string> namesIn(const Path& path)
{
    std::set<std::string> names;
    for (const RecordTree::Field& field : path.fields)
        names.insert(field.name);
    for (const auto& [name, child] : path.children)
        names.insert(name);
    return names;
}

bool areAlike(const std::vector<Path*>& siblings)
{
    const std::set<std::string> first = namesIn(*siblings.front());
    return std::ranges::all_of(siblings, [&](const Path* path) {
        const std::set<std::string> names = namesIn(*path);
        const auto shared =
            size_t(std::ranges::count_if(names, [&](const std::string& name) { return first.contains(name); }));
        return shared * 2 > std::min(names.size(), first.size());
    });
}

Path& newRecords(Path& parent, Paths& paths)
{
    Path& records = childOf(parent, "*", paths);
    records.repeats = true;
    return records;
}

void gatherSiblings(Path& parent, const std::vector<Path*>& siblings, Paths& paths)
{
    parent.children.clear();
    Path& records = newRecords(parent, paths);
    for (Path* sibling : siblings) {
        for (Row row = 0; row < sibling->parentRows.size(); ++row)
            put(records, Row(records.parentRows.size()) + row, {"_key"}, 0, sibling->name);
        absorb(records, *sibling, 0, paths);
    }
}

/// {"name": ["a", "b"], "count": [1, 2]}
void gatherLists(Path& path, Paths& paths)
{
    const size_t length = path.columnsOfName.begin()->second.size();
    if (length < 2 || path.columnsOfName.size() * length != path.fields.size() ||
        std::ranges::any_of(path.columnsOfName, [&](const auto& item) { return item.second.size() != length; }))
        return;
    Path& records = newRecords(path, paths);
    records.parentRows.resize(length);
    std::map<std::string, Row> rows;
    for (size_t field = 0; field < path.fields.size(); ++field)
        put(records, rows[path.fields[field].name]++, path.fields[field], 0, path.grid.columns[field].text(0));
    path.fields.clear();
    path.columnsOfName.clear();
    path.filledCells = 0;
}

} // namespace

void gatherRecords(Paths& paths)
{
    std::map<const Path*, std::vector<Path*>> childrenInOrder;
    for (Path& path : paths)
        childrenInOrder[path.parent].push_back(&path);
    for (size_t index = 0, count = paths.size(); index < count; ++index) {
        Path& path = paths[index];
        const std::vector<Path*>& children = childrenInOrder[&path];
        if (path.parentRows.size() != 1 || path.repeats)
            continue;
        if (children.size() > 1 && areAlike(children))
            gatherSiblings(path, children, paths);
        else if (children.empty() && path.columnsOfName.size() > 1)
            gatherLists(path, paths);
    }
}

} // namespace twstats
