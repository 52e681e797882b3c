#include "models/engine/Aggregate.h"
#include "models/engine/Rules.h"

#include <algorithm>
#include <set>

namespace twstats {
namespace {

std::pair<Period, Period> choosePeriods(const CompareStep& step, const Slice& input, const StepContext& context)
{
    const std::vector<Period> all = allowedPeriods(input, {});
    const std::vector<Period> allowed = allowedPeriods(input, context.periodFilters);
    const auto existing = [&](const QString& typed) {
        const auto found = std::ranges::find(all, periodNamed(typed).key(), &Period::key);
        if (found == all.end())
            fail({[typed] { return Tr::tr("There are no rows for %1.").arg(typed); },
                  [] { return Tr::tr("Choose another period."); }});
        return *found;
    };
    if (all.size() < 2 || (allowed.empty() && (step.from.isEmpty() || step.to.isEmpty())))
        fail({[] { return Tr::tr("A comparison needs two periods."); }});
    // A filter down to one period says where to end, and must not take the start away.
    const Period from = !step.from.isEmpty() ? existing(step.from) : (allowed.size() > 1 ? allowed : all).front();
    const Period to = !step.to.isEmpty() ? existing(step.to) : allowed.back();
    return from.key() <= to.key() ? std::pair(from, to) : std::pair(to, from);
}

/// The column with each school that is gone by `to` replaced by the school that it became.
Column followMergers(const Column& schools, const Column& periods, const Period& to)
{
    const Dictionary& dictionary = schools.dictionary();
    std::set<uint32_t> surviving;
    for (Row row = 0; row < schools.size(); ++row) {
        if (periods.period(row).key() == to.key())
            surviving.insert(dictionary.identities[schools.cells()[row]]);
    }
    auto followed = std::make_shared<Dictionary>(dictionary);
    for (uint32_t& identity : followed->identities) {
        for (size_t hops = 0; hops < dictionary.successors.size() && !surviving.contains(identity) &&
                              dictionary.successors.contains(identity);
             ++hops)
            identity = dictionary.successors.at(identity);
    }
    return schools.withDictionary(ColumnType::Text, followed);
}

/// Merged, renamed, new or closed. `isLater` tells the two periods apart by position.
Column statusColumn(const Column& schools, const Slice& both, const Grouping& groups, const Mask& isLater)
{
    enum Status : Cell { Same, Merged, Renamed, New, Closed };
    const Dictionary& dictionary = schools.dictionary();
    struct Seen {
        std::set<uint32_t> earlierSchools;
        std::array<std::string_view, 2> names;
    };
    std::vector<Seen> seen(groups.count);
    for (size_t at = 0; at < both.size(); ++at) {
        const Cell cell = schools.cells()[both[at]];
        seen[groups.groupOf[at]].names[isLater[at]] = dictionary.texts[cell];
        if (isLater[at] == 0)
            seen[groups.groupOf[at]].earlierSchools.insert(dictionary.identities[cell]);
    }
    std::vector<Cell> cells;
    cells.reserve(seen.size());
    for (const auto& [earlier, names] : seen)
        cells.push_back(names[1].empty()       ? Closed
                        : earlier.empty()      ? New
                        : earlier.size() > 1   ? Merged
                        : names[0] != names[1] ? Renamed
                                               : Same);
    return Column::ofNames(
        {.id = "status", .name = inBothLanguages([] { return Tr::tr("Status"); }), .role = Role::Remark},
        {inBothLanguages([] { return Tr::tr("Merged"); }), inBothLanguages([] { return Tr::tr("Renamed"); }),
         inBothLanguages([] { return Tr::tr("New"); }), inBothLanguages([] { return Tr::tr("Closed"); })},
        std::move(cells));
}

/// The value of each group in one of the two periods. A rate can only be taken as it is, from a single row.
std::vector<double> valuesIn(const Column& column, const Slice& both, const Grouping& groups, const Mask& isLater,
                             uint8_t later)
{
    Rows positions;
    Grouping side{{}, groups.count};
    for (Row at = 0; at < both.size(); ++at) {
        if (isLater[at] == later) {
            positions.push_back(at);
            side.groupOf.push_back(groups.groupOf[at]);
        }
    }
    const Slice rows = Stage::select(both, std::move(positions)).slice;
    if (!column.info.addsUp() &&
        std::ranges::any_of(aggregate({Aggregate::Function::Count, column.info.id}, rows, side),
                            [](double count) { return count > 1; }))
        fail({[name = column.info.name] {
                  return Tr::tr("\"%1\" is a rate or an average, and adding those up means nothing.").arg(name.text());
              },
              [] { return Tr::tr("Tick more columns, so that each row has one value in each period."); }});
    return aggregate({column.info.addsUp() ? Aggregate::Function::Sum : Aggregate::Function::Max, column.info.id}, rows,
                     side);
}

/// Where months stand in a column beside their years, the latest year is often unfinished.
void noteUnequalMonths(const Slice& both, const Mask& isLater, const std::vector<const Column*>& keys,
                       StepContext& context)
{
    for (const Column& column : both.table->columns) {
        if (column.role() != Role::Month || std::ranges::find(keys, &column) != keys.end())
            continue;
        std::array<std::set<double>, 2> months;
        for (size_t at = 0; at < both.size(); ++at)
            months[isLater[at]].insert(orZero(column.number(both[at])));
        if (months[0] != months[1])
            context.note([name = column.info.name] {
                return Tr::tr("The two years do not have the same months. Filter \"%1\" to compare like with like.")
                    .arg(name.text());
            });
    }
}

} // namespace

Stage run(const CompareStep& step, const Slice& input, StepContext& context)
{
    const Column& periods = periodColumn(*input.table);
    const Column& column = numberColumn(*input.table, step.column);
    const auto [from, to] = choosePeriods(step, input, context);
    Rows positions;
    Mask isLater;
    for (Row at = 0; at < input.size(); ++at) {
        if (const int64_t key = periods.period(input[at]).key(); key == from.key() || key == to.key()) {
            positions.push_back(at);
            isLater.push_back(key == to.key());
        }
    }
    const Slice both = Stage::select(input, positions).slice;

    std::vector<const Column*> keys = columnsNamed(*input.table, step.keys);
    std::erase(keys, &periods);
    const auto merging =
        std::ranges::find_if(keys, [](const Column* key) { return !key->dictionary().identities.empty(); });
    const Column* schools = merging != keys.end() ? *merging : nullptr;
    std::optional<Column> followed;
    if (schools != nullptr)
        *merging = &followed.emplace(followMergers(*schools, periods, to));
    const Grouping groups = groupRows(keys, *both.rows);

    Table table;
    QStringList keyIds;
    for (Column& label : groupLabels(keys, both, groups)) {
        table.add(std::move(label));
        keyIds << table.columns.back().info.id;
    }
    const std::vector<double> before = valuesIn(column, both, groups, isLater, 0);
    const std::vector<double> after = valuesIn(column, both, groups, isLater, from.key() == to.key() ? 0 : 1);
    std::vector<double> changes;
    std::vector<double> percents;
    for (size_t group = 0; group < groups.count; ++group) {
        changes.push_back(column.info.cleaned(after[group] - before[group]));
        percents.push_back(100 * changes.back() / std::abs(before[group]));
    }
    const auto add = [&](const char* id, const Message& name, const std::vector<double>& values) -> ColumnInfo& {
        table.add(Column::ofNumbers({.id = id,
                                     .name = inBothLanguages(name),
                                     .kind = column.info.kind,
                                     .unit = column.info.unit,
                                     .places = column.info.places,
                                     .isRounded = column.info.isRounded},
                                    values));
        return table.columns.back().info;
    };
    add(
        "before", [period = from] { return period.text(); }, before);
    add(
        "after", [period = to] { return period.text(); }, after);
    const bool isRate = column.info.kind == Kind::Rate;
    ColumnInfo& change = add(
        "change",
        [&] {
            return isRate ? Tr::tr("%1 (%2)").arg(Tr::tr("Change"), Unit::percentagePoints().text()) : Tr::tr("Change");
        },
        changes);
    change.unit = isRate ? Unit::percentagePoints() : change.unit;
    context.made = QStringList{change.id};
    if (!isRate)
        table.add(Column::ofNumbers({.id = "percent",
                                     .name = inBothLanguages([] { return Tr::tr("Change (%)"); }),
                                     .kind = Kind::Rate,
                                     .unit = Unit::percent(),
                                     .places = 1,
                                     .isRounded = true},
                                    percents));
    if (schools != nullptr)
        table.add(statusColumn(*schools, both, groups, isLater));
    noteUnusable({Aggregate::Function::Sum, step.column}, both, context);
    noteUndated(input, context);
    noteUnequalMonths(both, isLater, keys, context);
    context.compared = {from, to};

    Rows groupOf(input.size(), noRow);
    Rows columnOf(input.size(), noRow);
    for (size_t at = 0; at < positions.size(); ++at) {
        groupOf[positions[at]] = groups.groupOf[at];
        columnOf[positions[at]] = Row(keys.size()) + isLater[at];
    }
    return {.slice = Slice::whole(std::move(table)),
            .groupOf = std::make_shared<const Rows>(std::move(groupOf)),
            .columnOf = std::make_shared<const Rows>(std::move(columnOf)),
            .keys = keyIds};
}

} // namespace twstats
