#include "models/steps/Steps.h"
#include "models/table/Concatenate.h"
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

/// Keeps every row of the input once, in order, so a join can neither lose nor multiply rows.
Stage run(const JoinStep& step, const Slice& input, StepContext& context)
{
    const Slice other = context.load(step.source);
    const auto keys = columnsNamed(*input.table, step.keys);
    const auto otherKeys = columnsNamed(*other.table, step.otherKeys);
    if (keys.empty() || keys.size() != otherKeys.size())
        fail({[] { return Tr::tr("A join needs as many key columns on one side as on the other."); }});

    // With both sides' keys in one column, equal keys fall into one group.
    std::vector<Column> stacked;
    for (size_t at = 0; at < keys.size(); ++at)
        stacked.push_back(concatenate({keys[at]->gathered(*input.rows), *otherKeys[at]}));
    std::vector<const Column*> stackedKeys;
    stackedKeys.reserve(stacked.size());
    for (const Column& column : stacked)
        stackedKeys.push_back(&column);
    const Grouping groups = groupRows(stackedKeys, firstRows(input.size() + other.size()));
    const auto isKeyed = [&](size_t row) {
        return std::ranges::all_of(stacked, [&](const Column& key) { return key.hasValue(Row(row)); });
    };

    Rows matchOfGroup(groups.count, noRow);
    std::vector<uint32_t> matchCount(groups.count);
    for (Row row = 0; row < other.size(); ++row) {
        if (isKeyed(input.size() + row)) {
            matchOfGroup[groups.groupOf[input.size() + row]] = row;
            ++matchCount[groups.groupOf[input.size() + row]];
        }
    }
    Rows matches(input.table->rowCount(), noRow);
    Rows unmatched;
    std::vector<uint32_t> uses(other.size());
    for (Row at = 0; at < input.size(); ++at) {
        const uint32_t group = groups.groupOf[at];
        if (matchCount[group] > 1)
            fail({[key = keyText(keys, input[at]), count = matchCount[group]] {
                      return Tr::tr("\"%1\" is in %L2 rows of the other table, which would multiply rows.")
                          .arg(key)
                          .arg(count);
                  },
                  [] { return Tr::tr("Add another key, or group the other table and join its saved view."); }});
        matches[input[at]] = matchOfGroup[group];
        if (matchOfGroup[group] == noRow)
            unmatched.push_back(input[at]);
        else
            ++uses[matchOfGroup[group]];
    }
    if (!unmatched.empty())
        context.note([count = int(unmatched.size()), example = keyText(keys, unmatched.front())] {
            return Tr::tr("%Ln row(s) found no match, such as \"%1\".", nullptr, count).arg(example);
        });
    if (const auto unused = int(std::ranges::count(uses, 0)); unused > 0)
        context.note(
            [unused] { return Tr::tr("%Ln row(s) of the other table matched nothing here.", nullptr, unused); });

    const bool repeatsValues = std::ranges::any_of(uses, [](uint32_t count) { return count > 1; });
    if (repeatsValues)
        context.note([] {
            return Tr::tr("The other table's numbers repeat over several rows here, so they are not added up.");
        });
    Table table = *input.table;
    for (const Column& column : other.table->columns) {
        if (std::ranges::find(otherKeys, &column) != otherKeys.end())
            continue;
        Column joined = column.gathered(matches);
        if (repeatsValues && joined.info.addsUp())
            joined.info.kind = Kind::Average;
        table.add(std::move(joined));
    }
    return Stage::reshape(input, std::move(table));
}

} // namespace twstats
