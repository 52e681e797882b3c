#include "models/engine/Together.h"

#include "models/engine/Requirements.h"
#include "models/table/Concatenate.h"
#include "models/table/Mask.h"
#include "models/table/Overlap.h"

#include <QSet>
#include <algorithm>

namespace twstats {
namespace {

void noteColumns(const std::vector<Table>& tables, TablesTogether& together)
{
    std::vector<Name> partial;
    for (const Column& column : together.table.columns) {
        size_t holders = 0;
        bool hadNumbers = false;
        for (const Table& table : tables) {
            const Column* own = counterpartIn(table, column, together.table);
            holders += own != nullptr;
            hadNumbers = hadNumbers || (own != nullptr && own->isNumber());
        }
        if (holders < tables.size())
            partial.push_back(column.info.name);
        if (hadNumbers && column.type() == ColumnType::Text)
            together.notices.push_back({[name = column.info.name] {
                return Tr::tr("\"%1\" holds text in one of the tables, so all of it is text.").arg(name.text());
            }});
    }
    if (!partial.empty())
        together.notices.push_back({[partial] {
            QStringList names;
            for (const Name& name : partial)
                names << name.text();
            return Tr::tr("Not every table has: %1.").arg(listed(names));
        }});
}

} // namespace

TablesTogether putTogether(const std::vector<Table>& tables, const std::vector<Message>& names)
{
    size_t rows = 0;
    QSet<QString> ids;
    for (const Table& table : tables) {
        rows += table.rowCount();
        for (const Column& column : table.columns)
            ids << column.info.id;
    }
    requireRoom(rows, size_t(ids.size()));

    TablesTogether together{concatenate(tables), {}, {}};
    noteColumns(tables, together);
    Mask kept(together.table.rowCount(), 1);
    for (const Overlap& overlap : findOverlaps(together.table, tables)) {
        int count = 0;
        for (const Row row : overlap.rows)
            count += std::exchange(kept[row], 0);
        if (count > 0)
            together.notices.push_back({[count, superseded = names[overlap.superseded], other = names[overlap.kept]] {
                return Tr::tr("%Ln row(s) of %1 left out, because %2 has them too.", nullptr, count)
                    .arg(superseded(), other());
            }});
    }
    together.origins = passing(kept);
    if (together.origins.size() < kept.size())
        together.table = gathered(together.table, together.origins);
    return together;
}

size_t countSharedColumns(const Table& table, const Table& other)
{
    return size_t(std::ranges::count_if(
        other.columns, [&](const Column& column) { return counterpartIn(table, column, other) != nullptr; }));
}

} // namespace twstats
