#include "models/steps/Join.h"

#include "models/engine/Describe.h"
#include "models/engine/Requirements.h"
#include "models/engine/StepContext.h"
#include "models/table/Grouping.h"

#include <algorithm>

namespace twstats {
namespace {

QString keyText(const std::vector<const Column*>& keys, Row row)
{
    QStringList cells;
    for (const Column* key : keys)
        cells << toQString(key->plain(row, Language::Chinese));
    return cells.join(' ');
}

} // namespace

QString JoinStep::describe(const Table& input) const
{
    return Tr::tr("Join %1 by %2").arg(source.name(), columnNames(input, keys));
}

Stage JoinStep::run(const Stage& input, const StepContext& context) const
{
    const Slice other = context.load(source);
    const auto here = columnsNamed(input.table(), keys);
    const auto there = columnsNamed(*other.table, otherKeys);
    if (here.empty() || here.size() != there.size())
        fail({[] { return Tr::tr("A join needs as many key columns on one side as on the other."); }});

    requireRoom(input.table().rowCount(), other.table->columns.size() - there.size());

    const Grouping groups = groupTogether(here, input.rows(), there, *other.rows);
    const auto isKeyed = [&](Row row) {
        return std::ranges::all_of(there, [&](const Column* key) { return key->hasValue(row); });
    };

    Rows matchOfGroup(groups.count, noRow);
    std::vector<uint32_t> matchCount(groups.count);
    for (Row row = 0; row < other.size(); ++row) {
        if (isKeyed(row)) {
            matchOfGroup[groups.groupOf[input.size() + row]] = row;
            ++matchCount[groups.groupOf[input.size() + row]];
        }
    }
    Rows matches(input.table().rowCount(), noRow);
    Rows unmatched;
    std::vector<uint32_t> uses(other.size());
    for (Row at = 0; at < input.size(); ++at) {
        const uint32_t group = groups.groupOf[at];
        if (matchCount[group] > 1)
            fail({[key = keyText(here, input.slice[at]), count = matchCount[group]] {
                      return Tr::tr("\"%1\" is in %L2 rows of the other table, which would multiply rows.")
                          .arg(key)
                          .arg(count);
                  },
                  [] { return Tr::tr("Add another key, or group the other table and join its saved view."); }});
        matches[input.slice[at]] = matchOfGroup[group];
        if (matchOfGroup[group] == noRow)
            unmatched.push_back(input.slice[at]);
        else
            ++uses[matchOfGroup[group]];
    }

    const bool repeatsValues = std::ranges::any_of(uses, [](uint32_t count) { return count > 1; });
    Table table = input.table();
    for (const Column& column : other.table->columns) {
        if (std::ranges::find(there, &column) != there.end())
            continue;
        context.progress.check();
        Column joined = column.gathered(matches);
        if (repeatsValues && joined.info.addsUp())
            joined.info.kind = Kind::Average;
        table.add(std::move(joined));
        // "Unemployment rate: Total" says more than "Total (2)".
        if (ColumnInfo& added = table.columns.back().info; added.id != column.info.id && !other.table->title.isEmpty())
            added.name = inBothLanguages(
                [&] { return Tr::tr("%1: %2").arg(other.table->title.text(), column.info.name.text()); });
    }
    Stage stage = input.withColumns(std::move(table));
    if (!unmatched.empty())
        stage.note([count = int(unmatched.size()), example = keyText(here, unmatched.front())] {
            return Tr::tr("%Ln row(s) found no match, such as \"%1\".", nullptr, count).arg(example);
        });
    if (const auto unused = int(std::ranges::count(uses, 0)); unused > 0)
        stage.note([unused] { return Tr::tr("%Ln row(s) of the other table matched nothing here.", nullptr, unused); });
    if (repeatsValues)
        stage.note([] {
            return Tr::tr("The other table's numbers repeat over several rows here, so they are not added up.");
        });
    return stage;
}

} // namespace twstats
