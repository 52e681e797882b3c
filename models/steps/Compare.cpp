#include "models/steps/Compare.h"

#include "models/engine/Describe.h"
#include "models/engine/GroupInput.h"
#include "models/engine/Kinds.h"
#include "models/engine/Question.h"
#include "models/engine/Requirements.h"
#include "models/engine/Rules.h"
#include "models/engine/Succession.h"

#include <algorithm>
#include <set>

namespace twstats {
namespace {

using Span = std::pair<Period, Period>;

QString newStatus()
{
    return Tr::tr("New");
}

/// The rows of one frequency: that of the periods named, else the usual one.
Stage inComparedFrequency(const CompareStep& step, const Stage& input)
{
    const QString named = step.from.isEmpty() ? step.to : step.from;
    return named.isEmpty() ? keepOneFrequency(input)
                           : input.filtered(passing(frequencyMask(input.slice, periodNamed(named).frequency)));
}

Span choosePeriods(const CompareStep& step, const std::vector<Period>& all, const std::vector<Period>& allowed)
{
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
    return from.key() <= to.key() ? Span(from, to) : Span(to, from);
}

/// The rows in which the two periods are found, and those periods.
std::pair<Stage, Span> findPeriods(const CompareStep& step, const Stage& input, const StepContext& context)
{
    const Stage own = inComparedFrequency(step, input);
    const std::vector<Period> allowed = allowedPeriods(own);
    Period horizon = allowed.empty() ? Period() : allowed.back();
    if (!step.to.isEmpty())
        horizon = periodNamed(step.to);
    if (!step.from.isEmpty() && periodNamed(step.from).key() > horizon.key())
        horizon = periodNamed(step.from);

    Stage rows = own;
    if (const std::optional<Stage> known = context.lookUp({.pastPeriodFilters = true, .mergersUpTo = horizon})) {
        rows = horizon.isValid() ? known->filtered(passing(frequencyMask(known->slice, horizon.frequency))) : *known;
        rows.facts = own.facts;
        rows.notices = own.notices;
    }
    const Span span = choosePeriods(step, periodsOfTable(rows.slice), allowed);
    return {std::move(rows), span};
}

/// The value of each group in one of the two periods. A rate must be published for the group, or follow from its parts.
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
    const Slice rows = both.selected(std::move(positions));
    const std::vector<double> counts = aggregate({Aggregate::Function::Count, column.info.id}, rows, side);
    const bool addsRows = std::ranges::any_of(counts, [](double count) { return count > 1; });
    if (!column.info.addsUp() &&
        settledFor({Aggregate::Function::Overall, column.info.id}, rows, side).function == Aggregate::Function::Mean)
        fail({[name = column.info.name] {
                  return Tr::tr("\"%1\" is a rate or an average, and adding those up means nothing.").arg(name.text());
              },
              [] { return Tr::tr("Tick more columns, so that each row has one value in each period."); }});
    if (addsRows && column.info.addsUp() && !column.info.isKnownToAddUp())
        fail(errorAsking(questionAboutKind(column)));
    return aggregate({column.info.addsUp() ? Aggregate::Function::Sum : Aggregate::Function::Overall, column.info.id},
                     rows, side);
}

/// What happened to the thing of each of the `labels`' rows between the two periods. Nothing if nothing did.
std::vector<std::optional<Lineage::Event>> eventsOfGroups(const Column& labels, const Slice& both, const Span& span)
{
    std::map<Lineage::Thing, Lineage::Event> ofThing;
    for (const Lineage::Event& event : eventsAmong(both, *both.table->lineageColumn(), span.first, span.second)) {
        for (const Lineage::Thing thing : {event.thing, event.heir}) {
            // A closure says more than a merger, and that more than a new name.
            if (const auto known = ofThing.find(thing); known == ofThing.end() || known->second.change <= event.change)
                ofThing.insert_or_assign(thing, event);
        }
    }
    ofThing.erase(Lineage::noThing);
    std::vector<std::optional<Lineage::Event>> events(labels.size());
    for (Row group = 0; group < labels.size(); ++group) {
        if (const auto found = ofThing.find(labels.thing(group)); found != ofThing.end())
            events[group] = found->second;
    }
    return events;
}

/// Merged, renamed, closed or new, and when.
std::vector<Column> statusColumns(const Column& labels, const std::vector<std::optional<Lineage::Event>>& events,
                                  const Span& span)
{
    std::vector<Name> statuses;
    std::vector<Name> periods;
    std::vector<Cell> cells(labels.size(), emptyCell);
    const auto add = [&](Row group, const Message& status, const Period& period) {
        statuses.push_back(inBothLanguages(status));
        periods.push_back(Name::same(period.code()));
        cells[group] = Cell(statuses.size());
    };
    for (Row group = 0; group < labels.size(); ++group) {
        const Lineage::Thing thing = labels.thing(group);
        if (const auto& event = events[group])
            add(group, [&] { return changeName(event->change); }, event->period);
        else if (thing != Lineage::noThing && labels.lineage()->firstSeen(thing).key() > span.first.key())
            add(group, newStatus, labels.lineage()->firstSeen(thing));
    }
    const auto remark = [&](const char* id, const Message& name, const std::vector<Name>& texts) {
        return Column::ofNames({.id = id, .name = inBothLanguages(name), .role = Role::Remark}, texts, cells);
    };
    return {remark(
                "status", [] { return Tr::tr("Status"); }, statuses),
            remark("since", [] { return Tr::tr("Since"); }, periods)};
}

/// The two periods, the change, and for anything but a percentage the change in percent.
std::vector<Column> figureColumns(const ColumnInfo& compared, const Span& span, const std::vector<double>& before,
                                  const std::vector<double>& after)
{
    std::vector<double> changes;
    std::vector<double> percents;
    for (size_t group = 0; group < before.size(); ++group) {
        changes.push_back(compared.cleaned(after[group] - before[group]));
        percents.push_back(100 * changes.back() / std::abs(before[group]));
    }
    const auto figure = [&](const char* id, const Message& name, const Unit& unit, const std::vector<double>& values) {
        return Column::ofNumbers({.id = id,
                                  .name = inBothLanguages(name),
                                  .kind = compared.kind,
                                  .unit = unit,
                                  .places = compared.places,
                                  .isRounded = compared.isRounded},
                                 values);
    };
    std::vector<Column> columns{figure(
                                    "before", [&] { return span.first.text(); }, compared.unit, before),
                                figure("after", [&] { return span.second.text(); }, compared.unit, after)};
    if (compared.changesInPoints()) {
        const Unit points = Unit::percentagePoints();
        columns.push_back(
            figure("change", [&] { return Tr::tr("%1 (%2)").arg(Tr::tr("Change"), points.text()); }, points, changes));
        return columns;
    }
    columns.push_back(figure("change", [] { return Tr::tr("Change"); }, compared.unit, changes));
    columns.push_back(Column::ofNumbers({.id = "percent",
                                         .name = inBothLanguages([] { return Tr::tr("Change (%)"); }),
                                         .kind = Kind::Rate,
                                         .unit = Unit::percent(),
                                         .places = 1,
                                         .isRounded = true},
                                        percents));
    return columns;
}

/// Where months stand in a column beside their years, the latest year is often unfinished.
void requireSameMonths(const Slice& both, const Mask& isLater, const std::vector<const Column*>& keys)
{
    if (both.size() == 0)
        return;
    for (const Column& column : both.table->columns) {
        if (column.role() != Role::Month || both.table->periodColumn()->period(both[0]).frequency != Frequency::Year ||
            std::ranges::find(keys, &column) != keys.end())
            continue;
        std::array<std::set<double>, 2> months;
        for (size_t at = 0; at < both.size(); ++at)
            months[isLater[at]].insert(orZero(column.number(both[at])));
        if (months[0] != months[1])
            fail({[name = column.info.name] {
                return Tr::tr("The two years do not have the same months. Filter \"%1\" to compare like with like.")
                    .arg(name.text());
            }});
    }
}

} // namespace

QString CompareStep::describe(const Table& input) const
{
    return Tr::tr("Compare %1: %2 with %3")
        .arg(columnName(input, column), from.isEmpty() ? Tr::tr("the first period") : from,
             to.isEmpty() ? Tr::tr("the latest period") : to);
}

QStringList CompareStep::madeTexts() const
{
    using enum Lineage::Change;
    QStringList texts;
    for (const Language language : {Language::Chinese, Language::English}) {
        const LanguageScope scope(language);
        texts << newStatus() << changeName(Renamed) << changeName(Merged) << changeName(Closed);
    }
    return texts;
}

Stage CompareStep::run(const Stage& input, const StepContext& context) const
{
    periodColumn(input.table());
    const auto found = findPeriods(*this, input, context);
    const Span span = found.second;
    const Table& source = found.first.table();
    const Column& periods = *source.periodColumn();
    const Column& figures = numberColumn(source, column);
    const Stage usable = dropRepeatedTotals(found.first, {&figures});

    Rows positions;
    Mask isLater;
    for (Row at = 0; at < usable.size(); ++at) {
        if (const int64_t key = periods.period(usable.slice[at]).key();
            key == span.first.key() || key == span.second.key()) {
            positions.push_back(at);
            isLater.push_back(key != span.first.key());
        }
    }
    const Stage both = usable.filtered(std::move(positions));

    std::vector<const Column*> keyColumns = columnsNamed(source, keys);
    std::erase(keyColumns, &periods);
    const auto names = std::ranges::find(keyColumns, source.lineageColumn());
    std::optional<Column> latestNames;
    // Rates cannot be added up, so a merged thing's rate is compared with its own alone.
    if (names != keyColumns.end())
        *names =
            &latestNames.emplace(underLatestNames(both.slice, **names, figures.info.addsUp() ? span.second : Period()));
    requireSameMonths(both.slice, isLater, keyColumns);
    Grouping groups = groupRows(keyColumns, both.rows());
    const std::vector<double> before = valuesIn(figures, both.slice, groups, isLater, 0);
    std::vector<double> after =
        span.first.key() == span.second.key() ? before : valuesIn(figures, both.slice, groups, isLater, 1);

    Table table;
    const QStringList keyIds = addColumns(table, groupLabels(keyColumns, both.slice, groups));
    std::vector<Column> statuses;
    if (latestNames) {
        const Column& labels = *table.lineageColumn();
        const auto events = eventsOfGroups(labels, both.slice, span);
        for (size_t group = 0; group < groups.count; ++group) {
            if (events[group] && events[group]->change == Lineage::Change::Closed && figures.info.addsUp())
                after[group] = orZero(after[group]);
        }
        statuses = statusColumns(labels, events, span);
    }
    const QStringList figureIds = addColumns(table, figureColumns(figures.info, span, before, after));
    addColumns(table, std::move(statuses));

    Rows columnOf;
    for (const uint8_t side : isLater)
        columnOf.push_back(Row(keyColumns.size()) + side);
    Stage stage = both.grouped(std::move(table), std::move(groups.groupOf), keyIds);
    stage.columnOf = std::make_shared<const Rows>(std::move(columnOf));
    stage.facts.made = figureIds.mid(2, 1);
    stage.facts.compared = span;
    // Periods that were named leave no room for any other.
    notePeriodFilter(stage, [span, hasFrom = !from.isEmpty(), hasTo = !to.isEmpty()](const Period& period) {
        return (!hasFrom || period.key() >= span.first.key()) && (!hasTo || period.key() <= span.second.key());
    });
    if (!latestNames && input.facts.picksThings && source.lineageColumn() != nullptr)
        noteEvents(stage, both.slice, *source.lineageColumn());
    noteUnusable(stage, {Aggregate::Function::Sum, column}, both.slice);
    noteUndated(stage, input.slice);
    return stage;
}

} // namespace twstats
