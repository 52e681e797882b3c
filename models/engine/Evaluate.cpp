#include "models/engine/Evaluate.h"

#include "models/engine/Kinds.h"
#include "models/engine/Requirements.h"
#include "models/engine/Rules.h"
#include "models/engine/StepContext.h"
#include "models/engine/ViewFilters.h"

#include <algorithm>
#include <numeric>

namespace twstats {
namespace {

constexpr size_t mostSteps = 200;

/// Runs steps one after another, and remembers them so that a later one can have them run again for a look-up.
class Runner {
public:
    Runner(Stage start, const QMap<QString, Kind>& kinds, StepContext context)
        : m_current(std::move(start)), m_kinds(kinds), m_context(std::move(context))
    {
        m_context.lookUp = [this](const Reach& reach) { return lookUp(reach); };
    }
    Q_DISABLE_COPY_MOVE(Runner)
    ~Runner() = default;

    const Stage& current() const { return m_current; }
    const StepContext& context() const { return m_context; }

    void run(const Step& step)
    {
        m_context.progress.check();
        accept(step, step.run(m_current, m_context));
    }

    /// `result` is what the step gives for current().
    void accept(const Step& step, Stage result)
    {
        if (step.keepsPeriodsApart(m_current.table())) {
            m_passable.push_back({step, m_current});
        } else {
            m_passable.clear();
            result.facts.hidesPeriods = result.facts.hidesPredecessors = false;
        }
        m_current = withMeanings(result, m_current.table(), m_kinds);
    }

    std::optional<Stage> lookUp(const Reach& wanted) const
    {
        const auto hidesWanted = [&](const Facts& facts) {
            return (wanted.pastPeriodFilters && facts.hidesPeriods) ||
                   (wanted.mergersUpTo.isValid() && facts.hidesPredecessors);
        };
        if (m_passable.empty() || !hidesWanted(m_current.facts))
            return {};
        // From the filter that first hid something.
        auto first = m_passable.end() - 1;
        while (first != m_passable.begin() && hidesWanted(first->input.facts))
            --first;

        StepContext context = m_context;
        context.reach.pastPeriodFilters = context.reach.pastPeriodFilters || wanted.pastPeriodFilters;
        if (!context.reach.mergersUpTo.isValid())
            context.reach.mergersUpTo = wanted.mergersUpTo;
        Runner again(first->input, m_kinds, std::move(context));
        again.m_passable.assign(m_passable.begin(), first);
        for (const TakenStep& taken : std::span(first, m_passable.end()))
            again.run(taken.step);
        return again.current();
    }

private:
    struct TakenStep {
        Step step;
        Stage input;
    };

    Stage m_current;
    const QMap<QString, Kind>& m_kinds;
    StepContext m_context;
    /// The latest steps, as far back as a look-up may go.
    std::vector<TakenStep> m_passable;
};

/// The frequency and the words of the search. Each acts as soon as there is something for it to act on, which a step
/// may have to make first.
class WaitingFilters {
public:
    explicit WaitingFilters(const View& view)
        : m_view(view), m_frequency(view.frequency), m_words(view.search.simplified().split(' ', Qt::SkipEmptyParts))
    {
    }

    void applyBefore(size_t stepIndex, Runner& runner)
    {
        // All words are looked for among the same rows, or one could pass for absent because of another.
        const Stage searched = runner.current();
        m_words.removeIf([&](const QString& word) {
            const WordFilter filter{word};
            std::optional<Stage> found =
                isMadeFrom(stepIndex, word) ? std::nullopt : filter.runIfFound(searched, runner.context());
            if (found && runner.current().slice.rows == searched.slice.rows)
                runner.accept(filter, std::move(*found));
            else if (found)
                runner.run(filter);
            return found.has_value();
        });
        if (m_frequency != Frequency::None && runner.current().table().periodColumn() != nullptr)
            runner.run(FrequencyFilter{std::exchange(m_frequency, Frequency::None)});
    }

    void finish(Runner& runner)
    {
        applyBefore(m_view.steps.size(), runner);
        if (m_frequency != Frequency::None)
            periodColumn(runner.current().table());
        if (!m_words.isEmpty())
            runner.accept(WordFilter{m_words.front()}, runner.current().filtered({}));
    }

private:
    /// "New" is a status that a comparison gives, though the source has it too, in New Taipei.
    bool isMadeFrom(size_t stepIndex, const QString& word) const
    {
        return std::ranges::any_of(std::span(m_view.steps).subspan(stepIndex), [&](const Step& step) {
            return step.madeTexts().contains(word, Qt::CaseInsensitive);
        });
    }

    const View& m_view;
    Frequency m_frequency;
    QStringList m_words;
};

void runSteps(const View& view, Runner& runner, Outcome& outcome)
{
    if (view.steps.size() + size_t(view.search.simplified().count(' ')) > mostSteps)
        fail({[] { return Tr::tr("A view can have at most %1 steps and search words.").arg(mostSteps); }});
    WaitingFilters waiting(view);
    bool isAddingFiles = true;
    for (size_t index = 0; index < view.steps.size(); ++index) {
        const Step& step = view.steps[index];
        isAddingFiles = isAddingFiles && step.has(StepTraits::Effect::AddsRows);
        if (!isAddingFiles)
            waiting.applyBefore(index, runner);
        outcome.inputs.push_back(runner.current());
        outcome.failedStep = int(index);
        runner.run(step);
        outcome.failedStep = -1;
    }
    waiting.finish(runner);
    if (const Stage& last = runner.current(); last.lastGrouping() == nullptr && last.facts.hidesPredecessors)
        outcome.withPredecessors = runner.lookUp({.mergersUpTo = spanOfPeriods(last.slice).second});
}

std::vector<size_t> shownColumns(const View& view, const Table& table)
{
    std::vector<size_t> indices;
    for (const Column* column : columnsNamed(table, view.columns))
        indices.push_back(table.indexOf(*column));
    if (view.columns.isEmpty()) {
        indices.resize(table.columns.size());
        std::iota(indices.begin(), indices.end(), 0);
    }
    std::vector<size_t> shown = indices;
    for (const QString& name : view.hidden)
        std::erase_if(shown, [&, column = table.find(name)](size_t index) { return &table.columns[index] == column; });
    return shown.empty() ? indices : shown;
}

} // namespace

Outcome evaluate(const View& view, const Slice& source, const LoadTable& load, Progress& progress)
{
    Outcome outcome;
    Runner runner(withMeanings({source}, {}, view.kinds), view.kinds,
                  {.progress = progress, .load = load, .showsTotals = view.showTotals});
    const auto columns = attempt([&] {
        runSteps(view, runner, outcome);
        return shownColumns(view, runner.current().table());
    });
    progress.check();
    if (columns) {
        outcome.last = runner.current();
        outcome.columns = *columns;
    } else {
        outcome.error = columns.error();
        // A question stops the figures, but the rows that it is about are still shown.
        outcome.last = outcome.error->question ? runner.current() : runner.current().filtered({});
        outcome.last.facts = {};
        outcome.last.notices.clear();
        outcome.columns = shownColumns({}, outcome.last.table());
    }
    return outcome;
}

} // namespace twstats
