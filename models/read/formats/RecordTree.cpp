#include "models/read/formats/RecordTree.h"

#include "models/read/formats/RecordShapes.h"
#include "models/table/Table.h"

#include <algorithm>
#include <numeric>

namespace twstats {
namespace {

using Path = RecordTree::Path;

size_t cellsWithSingleChildren(const Path& path)
{
    size_t cells = path.filledCells;
    for (const auto& [name, child] : path.children)
        cells += child->repeats ? 0 : cellsWithSingleChildren(*child);
    return cells;
}

/// A list that describes the columns, as in CKAN's replies, can be longer than a short table.
bool describesColumns(const Path& path)
{
    return path.name == "fields" || path.name == "columns" || path.name == "schema";
}

Path& recordPath(std::deque<Path>& paths)
{
    return *std::ranges::max_element(paths, {}, [](const Path& path) {
        const size_t cells = path.repeats ? cellsWithSingleChildren(path) : path.filledCells;
        return std::tuple(cells > 0 && path.repeats && !describesColumns(path), cells);
    });
}

/// Adds a field's column to the grid, under its name, with the cell of instance `instances[row]` in each row.
void takeColumn(Path& path, size_t field, const Rows& instances, const std::string& name, Grid& grid)
{
    if (grid.columns.size() >= limits::columns)
        limits::refuse(limits::Limit::Columns);
    RawColumn& column = grid.columns.emplace_back(std::move(path.grid.columns[field]));
    std::vector<Cell> cells;
    cells.reserve(instances.size() + 1);
    cells.push_back(column.cellFor(name));
    for (const Row instance : instances)
        cells.push_back(column.at(instance));
    column.cells = std::move(cells);
}

void takeWithSingleChildren(Path& path, const Rows& instances, const std::string& prefix, Grid& grid)
{
    for (size_t field = 0; field < path.fields.size(); ++field) {
        // The text of an element goes under the name of the element.
        const bool isOwnText = path.fields[field].name.empty() && prefix.empty() && grid.keyed;
        const std::string& name = isOwnText ? path.name : path.fields[field].name;
        takeColumn(path, field, instances,
                   std::string(prefix).append(prefix.empty() || name.empty() ? "" : " ").append(name), grid);
    }
    for (const auto& [name, child] : path.children) {
        if (child->repeats)
            continue;
        Rows childOf(path.parentRows.size(), noRow);
        for (Row instance = 0; instance < child->parentRows.size(); ++instance)
            childOf[child->parentRows[instance]] = instance;
        Rows childInstances;
        for (const Row instance : instances)
            childInstances.push_back(instance == noRow ? noRow : childOf[instance]);
        takeWithSingleChildren(*child, childInstances, prefix.empty() ? name : (prefix + ' ').append(name), grid);
    }
}

/// Takes the inherited fields of `path` and its ancestors, outermost first; the rest become notes.
void takeAncestors(Path& path, const Path& towards, const Rows& instances, Grid& grid, ReadReport& report)
{
    if (path.parent != nullptr) {
        Rows parents;
        for (const Row instance : instances)
            parents.push_back(path.parentRows[instance]);
        takeAncestors(*path.parent, path, parents, grid, report);
    }
    if (path.parentRows.size() > 1) {
        std::vector<uint8_t> used(path.parentRows.size());
        for (const Row instance : instances)
            used[instance] = 1;
        if (const auto childless = int(std::ranges::count(used, 0)); childless > 0)
            report.warnings.emplace_back([childless, name = toQString(path.name)] {
                return Tr::tr("Left out %Ln \"%1\" with no records inside.", nullptr, childless).arg(name);
            });
        path.children.erase(towards.name);
        takeWithSingleChildren(path, instances, {}, grid);
        return;
    }
    for (size_t field = 0; field < path.fields.size(); ++field) {
        const std::string value = path.grid.columns[field].text(0);
        if (path.fields[field].isAttribute && path.depth > 1)
            takeColumn(path, field, instances, path.fields[field].name, grid);
        else if (!value.empty())
            report.notes << toQString(path.fields[field].name + ": " + value);
    }
}

} // namespace

RecordTree::RecordTree() : m_paths(1), m_current(&m_paths.front())
{
    m_current->parentRows = {0};
}

void RecordTree::open(std::string_view name, bool isListItem)
{
    auto found = m_current->children.find(name);
    if (found == m_current->children.end()) {
        if (m_paths.size() >= limits::columns)
            limits::refuse(limits::Limit::Columns);
        m_paths.push_back({std::string(name), m_current, m_current->depth + 1});
        found = m_current->children.emplace(name, &m_paths.back()).first;
    }
    Path& path = *found->second;
    const auto parentRow = Row(m_current->parentRows.size() - 1);
    path.repeats = path.repeats || isListItem || (!path.parentRows.empty() && path.parentRows.back() == parentRow);
    path.parentRows.push_back(parentRow);
    path.nextColumn = 0;
    m_current = &path;
}

size_t RecordTree::columnFor(std::string_view name, bool isAttribute)
{
    Path& path = *m_current;
    const auto isFree = [&](size_t column) { return path.grid.columns[column].cells.size() < path.parentRows.size(); };
    // Records nearly always list their fields in the same order.
    if (path.nextColumn < path.fields.size() && path.fields[path.nextColumn].name == name && isFree(path.nextColumn))
        return path.nextColumn;
    std::vector<size_t>& columns = path.columnsOfName[std::string(name)];
    if (const auto found = std::ranges::find_if(columns, isFree); found != columns.end())
        return *found;
    columns.push_back(path.fields.size());
    path.fields.push_back({std::string(name), isAttribute});
    return columns.back();
}

void RecordTree::field(std::string_view name, std::string_view value, bool isAttribute)
{
    const size_t column = columnFor(name, isAttribute);
    m_current->grid.put(Row(m_current->parentRows.size() - 1), column, value);
    m_current->nextColumn = column + 1;
    ++m_current->filledCells;
}

void RecordTree::close()
{
    m_current = m_current->parent;
}

Grid RecordTree::takeGrid(ReadReport& report)
{
    gatherRecords(m_paths);
    Path& records = recordPath(m_paths);
    report.recordName = toQString(records.name);

    std::vector<const Path*> lineage;
    for (const Path* path = &records; path != nullptr; path = path->parent)
        lineage.push_back(path);
    for (const Path& path : m_paths) {
        const bool isUsed = std::ranges::find(lineage, &path) != lineage.end();
        if (path.repeats && !isUsed && !describesColumns(path) && cellsWithSingleChildren(path) > 0)
            report.warnings.emplace_back([name = toQString(path.name)] {
                return Tr::tr("The list \"%1\" is not part of the table.").arg(name);
            });
    }
    // With no list, one object is taken as the record, and those beside it would vanish.
    const auto isLeftOut = [&](const Path& path) {
        return path.parent == records.parent && &path != &records && !path.repeats && path.filledCells > 0;
    };
    if (const auto other = std::ranges::find_if(m_paths, isLeftOut); !records.repeats && other != m_paths.end())
        report.doubts.emplace_back([name = toQString(other->name)] {
            return Tr::tr("There is no list of records, and \"%1\" is not part of the table.").arg(name);
        });
    const size_t fields = std::min(
        limits::columns, std::accumulate(m_paths.begin(), m_paths.end(), size_t(0),
                                         [](size_t sum, const Path& path) { return sum + path.fields.size(); }));
    if (records.parentRows.size() * fields > limits::freeEmptyCells + 17 * cellsWithSingleChildren(records))
        limits::refuse(limits::Limit::EmptyCells);

    Grid grid;
    grid.rowCount = Row(records.parentRows.size() + 1);
    // Fields that all have one name are told apart only by their order.
    grid.keyed = records.fields.size() < 2 || records.columnsOfName.size() > 1;
    if (!grid.keyed) {
        for (Field& field : records.fields)
            field.name.clear();
    }
    if (records.parent != nullptr)
        takeAncestors(*records.parent, records, records.parentRows, grid, report);
    takeWithSingleChildren(records, firstRows(records.parentRows.size()), {}, grid);
    return grid;
}

} // namespace twstats
