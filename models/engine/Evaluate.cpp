#include "models/engine/Evaluate.h"

#include "models/engine/Aggregate.h"
#include "models/engine/Rules.h"
#include "models/engine/Search.h"

#include <algorithm>

namespace twstats {
namespace {

/// Steps that look at other rows than those they show.
bool needsNeighbours(const Step& step)
{
    return std::holds_alternative<TimeStep>(step) || std::holds_alternative<YearsStep>(step) ||
           std::holds_alternative<CompareStep>(step);
}

class Evaluator {
public:
    Evaluator(const View& view, StepContext& context, Outcome& outcome)
        : m_view(view), m_context(context), m_outcome(outcome)
    {
    }

    void runAll()
    {
        if (!m_view.kinds.isEmpty()) {
            Table table = *current().table;
            for (auto kind = m_view.kinds.begin(); kind != m_view.kinds.end(); ++kind) {
                if (const Column* column = table.find(kind.key()))
                    table.columns[size_t(column - table.columns.data())].info.kind = *kind;
            }
            m_outcome.stages.back() = Stage::reshape(current(), std::move(table));
        }
        if (!m_view.search.trimmed().isEmpty()) {
            m_outcome.found = searchMask(m_view.search, current(), m_context.progress);
            select(m_outcome.found);
        }
        for (m_index = 0; m_index < m_view.steps.size(); ++m_index) {
            m_context.progress.check();
            applyFrequency();
            m_outcome.failedStep = int(m_index);
            m_outcome.inputs.push_back(current());
            std::visit([this](const auto& step) { take(step); }, m_view.steps[m_index]);
            if (needsNeighbours(m_view.steps[m_index]) && !isNeighbourNeededFrom(m_index + 1))
                applyPostponed();
            m_outcome.failedStep = -1;
        }
        applyFrequency();
        if (m_view.frequency != Frequency::None && !m_hasFrequency)
            periodColumn(*current().table);
    }

private:
    Slice current() const { return m_outcome.result(); }

    void push(std::optional<Stage> stage)
    {
        if (!stage)
            return;
        if (m_postponed)
            m_postponed = carried(*m_postponed, *stage);
        if (stage->groupOf) {
            m_outcome.lastGrouping = m_outcome.stages.size();
            m_outcome.firstGrouping = m_outcome.firstGrouping > 0 ? m_outcome.firstGrouping : m_outcome.lastGrouping;
            m_context.lastSort.reset();
        }
        m_outcome.stages.push_back(std::move(*stage));
    }

    /// As soon as there is a column of periods, which a step may have to make first.
    void applyFrequency()
    {
        if (m_view.frequency == Frequency::None || m_hasFrequency || current().table->periodColumn() == nullptr)
            return;
        push(Stage::select(current(), passing(frequencyMask(current(), m_view.frequency))));
        m_hasFrequency = true;
        if (current().size() == 0 && m_outcome.stages.end()[-2].slice.size() > 0)
            m_context.note([frequency = m_view.frequency] {
                return Tr::tr("No rows have this kind of period: %1.").arg(frequencyName(frequency));
            });
    }

    // A filter must not starve a later step of the year before or of a merged school's predecessors. So one that
    // only picks among that step's results is carried along as a mask, and applied after it.

    bool isNeighbourNeededFrom(size_t index) const
    {
        const auto endsLookAhead = [](const Step& step) {
            return needsNeighbours(step) || std::holds_alternative<TopStep>(step) ||
                   std::holds_alternative<OpenStep>(step) || std::holds_alternative<PivotStep>(step) ||
                   std::holds_alternative<AppendStep>(step);
        };
        const auto next = std::find_if(m_view.steps.begin() + qsizetype(index), m_view.steps.end(), endsLookAhead);
        return next != m_view.steps.end() && needsNeighbours(*next);
    }

    /// Whether the mask takes or leaves whole groups of the next step that groups, if there is one.
    bool picksWholeResults(const Mask& mask) const
    {
        const Slice input = current();
        for (size_t index = m_index; isNeighbourNeededFrom(index); ++index) {
            const Step& step = m_view.steps[index];
            const auto* group = std::get_if<GroupStep>(&step);
            const auto* compare = std::get_if<CompareStep>(&step);
            if (group == nullptr && compare == nullptr)
                continue;
            std::vector<const Column*> keys;
            for (const QString& key : group != nullptr ? group->keys : compare->keys)
                keys.push_back(input.table->find(key));
            if (compare != nullptr)
                keys.push_back(input.table->periodColumn());
            std::erase(keys, nullptr);
            const Grouping groups = groupRows(keys, *input.rows);
            const Rows firsts = firstOfGroups(groups);
            return std::ranges::all_of(firstRows(mask.size()),
                                       [&](Row at) { return mask[at] == mask[firsts[groups.groupOf[at]]]; });
        }
        return true;
    }

    static Mask carried(const Mask& mask, const Stage& stage)
    {
        if (!stage.groupOf && !stage.positions)
            return mask;
        Mask result(stage.slice.size());
        for (size_t at = 0; stage.groupOf && at < mask.size(); ++at) {
            if ((*stage.groupOf)[at] != noRow)
                result[(*stage.groupOf)[at]] |= mask[at];
        }
        for (size_t at = 0; !stage.groupOf && at < result.size(); ++at)
            result[at] = mask[(*stage.positions)[at]];
        return result;
    }

    /// Such a total must be seen without its parts, or it would be dropped for repeating them.
    bool picksLoneTotal(const Mask& mask) const
    {
        const Totals& totals = current().table->totals;
        if (totals.isEmpty())
            return false;
        const Slice picked = Stage::select(current(), passing(mask)).slice;
        const Mask repeated = totals.repeatedAmong(*picked.rows);
        return std::ranges::any_of(*picked.rows, [&](Row row) { return totals.contains(row) && repeated[row] == 0; });
    }

    void select(const Mask& mask, bool isOnPeriod = false)
    {
        if (!isNeighbourNeededFrom(m_index) || !picksWholeResults(mask) || (!isOnPeriod && picksLoneTotal(mask)))
            push(Stage::select(current(), passing(mask)));
        else if (m_postponed)
            intersect(*m_postponed, mask);
        else
            m_postponed = mask;
    }

    void applyPostponed()
    {
        if (const std::optional<Mask> mask = std::exchange(m_postponed, std::nullopt)) {
            m_outcome.hasLateFilters = true;
            push(Stage::select(current(), passing(*mask)));
        }
    }

    bool comparesNext() const
    {
        const auto next = std::find_if(m_view.steps.begin() + qsizetype(m_index), m_view.steps.end(), needsNeighbours);
        return isNeighbourNeededFrom(m_index) && std::holds_alternative<CompareStep>(*next);
    }

    void take(const FilterStep& step)
    {
        const Slice input = current();
        const Mask mask = filterMask(step, input);
        const bool isOnPeriod = &input.table->get(step.column) == input.table->periodColumn();
        if (isOnPeriod)
            m_context.periodFilters.push_back(withLatestNamed(step, input));
        // Before a comparison, a filter on periods only says which two to compare.
        if (!isOnPeriod || !comparesNext())
            select(mask, isOnPeriod);
        else
            m_outcome.hasLateFilters = true;
    }

    /// Rules that every step which adds rows up obeys.
    void prepareToAggregate(const std::vector<Aggregate>& aggregates, const QStringList& keyNames)
    {
        const TablePtr table = current().table;
        const auto keys = columnsNamed(*table, keyNames);
        std::vector<const Column*> used;
        std::vector<const Column*> summed;
        for (const Aggregate& aggregate : aggregates) {
            aggregateInfo(aggregate, *table);
            std::ranges::copy(summedColumns(aggregate, *table), std::back_inserter(summed));
            if (const Column* column = table->find(aggregate.column); column != nullptr && column->isNumber())
                used.push_back(column);
        }
        push(keepOneFrequency(current(), m_context));
        const auto hasKind = [&](Kind kind) {
            return std::ranges::any_of(summed, [&](const Column* column) { return column->info.kind == kind; });
        };
        if (std::ranges::find(keys, table->periodColumn()) == keys.end()) {
            if (hasKind(Kind::Stock))
                push(holdLatestPeriod(current(), m_context));
            else if (hasKind(Kind::Unknown) && spansPeriods(current()))
                noteAddedPeriods(m_context);
        }
        push(dropRepeatedTotals(current(), used, m_context));
    }

    template <class S>
    void runHeld(const S& step)
    {
        push(run(step, current(), m_context));
        if (m_context.heldPeriod.isValid())
            m_outcome.heldPeriod = std::exchange(m_context.heldPeriod, {});
    }

    void take(const GroupStep& step)
    {
        prepareToAggregate(step.aggregates, step.keys);
        runHeld(step);
    }

    void take(const PivotStep& step)
    {
        prepareToAggregate({step.value}, step.keys + QStringList{step.across});
        runHeld(step);
    }

    void take(const SortStep& step)
    {
        if (current().table->get(step.column).isNumber())
            push(keepOneFrequency(current(), m_context));
        push(run(step, current(), m_context));
    }

    void take(const TopStep& step)
    {
        const Column* by = m_context.lastSort ? current().table->find(m_context.lastSort->column) : nullptr;
        if (by != nullptr && !m_view.showTotals)
            push(dropRepeatedTotals(current(), {by}, m_context));
        push(run(step, current(), m_context));
    }

    void take(const YearsStep& step)
    {
        // Published years may stand among the months; it is the finest parts that are wanted.
        const FrequencyCounts counts = countFrequencies(current());
        for (const Frequency frequency : {Frequency::Month, Frequency::Quarter, Frequency::Half}) {
            if (counts[size_t(frequency)] > 0) {
                push(Stage::select(current(), passing(frequencyMask(current(), frequency))));
                break;
            }
        }
        push(dropRepeatedTotals(current(), {}, m_context));
        push(run(step, current(), m_context));
    }

    void take(const CompareStep& step)
    {
        periodColumn(*current().table);
        const QString named = step.from.isEmpty() ? step.to : step.from;
        if (named.isEmpty())
            push(keepOneFrequency(current(), m_context));
        else
            push(Stage::select(current(), passing(frequencyMask(current(), periodNamed(named).frequency))));
        const Column& column = numberColumn(*current().table, step.column);
        push(dropRepeatedTotals(current(), {&column}, m_context));
        push(run(step, current(), m_context));
    }

    void take(const OpenStep& step)
    {
        const Stage* grouping = m_outcome.grouping();
        const Slice input = current();
        Rows found;
        for (Row at = 0; grouping != nullptr && found.empty() && at < input.size(); ++at) {
            if (m_outcome.labelsOf(at) == step.labels)
                found = {at};
        }
        if (found.empty())
            fail({[] { return Tr::tr("The row that was opened is no longer there."); },
                  [] { return Tr::tr("Remove this step to go back."); }});
        const size_t source = m_outcome.firstGrouping - 1;
        Stage stage =
            Stage::select(m_outcome.stages[source].slice, m_outcome.positionsBehind(found, source, step.column));
        stage.positions = std::make_shared<const Rows>(stage.slice.size(), found.front());
        m_outcome.firstGrouping = m_outcome.lastGrouping = 0;
        m_context.made.clear();
        m_context.lastSort.reset();
        push(std::move(stage));
    }

    template <class S>
    void take(const S& step)
    {
        push(run(step, current(), m_context));
    }

    const View& m_view;
    StepContext& m_context;
    Outcome& m_outcome;
    size_t m_index = 0;
    bool m_hasFrequency = false;
    std::optional<Mask> m_postponed;
};

std::vector<size_t> shownColumns(const View& view, const Table& table)
{
    std::vector<size_t> indices;
    for (const Column* column : columnsNamed(table, view.columns))
        indices.push_back(size_t(column - table.columns.data()));
    for (size_t index = 0; view.columns.isEmpty() && index < table.columns.size(); ++index)
        indices.push_back(index);
    std::vector<size_t> shown = indices;
    for (const QString& name : view.hidden)
        std::erase_if(shown, [&, column = table.find(name)](size_t index) { return &table.columns[index] == column; });
    return shown.empty() ? indices : shown;
}

} // namespace

Outcome evaluate(const View& view, const Slice& source, const std::function<Slice(const Source&)>& load,
                 Progress& progress)
{
    Outcome outcome;
    outcome.stages.push_back({source});
    StepContext context{progress, load};
    const auto columns = attempt([&] {
        Evaluator(view, context, outcome).runAll();
        return shownColumns(view, *outcome.result().table);
    });
    progress.check();
    if (columns) {
        outcome.columns = *columns;
        outcome.notices = std::move(context.notices);
        outcome.made = context.made;
        outcome.frequency = context.frequency;
        outcome.compared = context.compared;
        outcome.sort = context.lastSort;
        outcome.rankedBy = context.rankedBy;
    } else {
        outcome.error = columns.error();
        outcome.stages.push_back(Stage::select(outcome.result(), {}));
        outcome.columns = shownColumns({}, *outcome.result().table);
    }
    return outcome;
}

} // namespace twstats
