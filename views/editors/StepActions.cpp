#include "views/editors/StepActions.h"

#include "models/chart/Builders.h"
#include "models/view/ViewEdits.h"
#include "views/editors/StepDialog.h"
#include "views/widgets/Widgets.h"

namespace twstats {
namespace {

/// The step that would give a table the column of periods that it lacks.
std::optional<Step> stepTowardsPeriods(const Table& table)
{
    const Column* periods = table.periodColumn();
    if (periods != nullptr && periods->type() == ColumnType::Text)
        return SplitStep{periods->info.id};
    return periods == nullptr && periodHeadedColumns(table).size() > 1 ? std::optional<Step>(UnpivotStep())
                                                                       : std::nullopt;
}

/// A filter with nothing ticked or typed lets everything through.
bool isBlank(const Step& step)
{
    const auto* filter = std::get_if<FilterStep>(&step);
    const bool ticksBlanks =
        filter != nullptr && (filter->test == FilterStep::Test::Is || filter->test == FilterStep::Test::IsNot);
    return filter != nullptr && (ticksBlanks ? filter->values.isEmpty() : filter->values.join("").isEmpty());
}

} // namespace

StepActions::StepActions(Session& session, QWidget* window) : QObject(window), m_session(session), m_window(window)
{
    connect(&session, &Session::answered, this, [this] {
        if (const auto pending = std::exchange(m_pending, {}))
            pending();
    });
    connect(&session, &Session::failed, this, [this] { m_pending = {}; });
}

void StepActions::whenAnswered(const std::function<void()>& then)
{
    if (m_session.jobs().isBusy())
        m_pending = then;
    else if (m_session.answer())
        then();
}

void StepActions::fillMenu(QMenu& menu)
{
    menu.clear();
    const std::vector<std::vector<Step>> sections{{FilterStep(), SortStep(), TopStep()},
                                                  {GroupStep(), PivotStep(), UnpivotStep()},
                                                  {CompareStep(), TimeStep(), YearsStep()},
                                                  {CalculateStep(), SplitStep()},
                                                  {AppendStep(), JoinStep()}};
    for (const std::vector<Step>& section : sections) {
        menu.addSeparator();
        for (const Step& step : section)
            menu.addAction(StepDialog::title(step) + "…", this, [this, step] { add(step); })
                ->setEnabled(m_session.answer() != nullptr);
    }
}

void StepActions::add(const Step& step, std::optional<size_t> chosenPlace)
{
    whenAnswered([this, step, chosenPlace] {
        const AnswerPtr answer = m_session.answer();
        const size_t place = chosenPlace.value_or(placeForNewStep(answer->view, step));
        const Slice& input = answer->inputOf(place);
        const bool needsPeriods = std::holds_alternative<CompareStep>(step) || std::holds_alternative<TimeStep>(step) ||
                                  std::holds_alternative<YearsStep>(step);
        if (const auto first = needsPeriods && !chosenPlace ? stepTowardsPeriods(*input.table) : std::nullopt) {
            m_session.edit([&](View& view) { insertNewStep(view, place, *first); });
            return add(step, place + 1);
        }
        Step fresh = step;
        const auto& columns = input.table->columns;
        if (const auto* filter = std::get_if<FilterStep>(&step); filter != nullptr && filter->column.isEmpty())
            fresh = newFilter(columns.front());
        const QString charted =
            answer->chart.series.empty() ? columns.front().info.id : answer->chart.series.front().column;
        if (auto* sort = std::get_if<SortStep>(&fresh))
            *sort = {charted, true};
        const bool needsSort = std::holds_alternative<TopStep>(step) && !answer->outcome.sort;
        openDialog(new StepDialog(
            fresh, input, m_session.library(),
            [this, place, needsSort, charted](const Step& edited) {
                if (isBlank(edited))
                    return;
                m_session.edit([&](View& view) {
                    insertNewStep(view, place, edited);
                    if (needsSort)
                        insertNewStep(view, place, SortStep{charted, true});
                });
            },
            m_window));
    });
}

void StepActions::edit(size_t index)
{
    whenAnswered([this, index] {
        const AnswerPtr answer = m_session.answer();
        if (index >= answer->view.steps.size())
            return;
        openDialog(new StepDialog(
            answer->view.steps[index], answer->inputOf(index), m_session.library(),
            [this, index](const Step& edited) {
                if (isBlank(edited))
                    return remove(index);
                m_session.edit([&](View& view) {
                    if (index < view.steps.size())
                        view.steps[index] = edited;
                });
            },
            m_window));
    });
}

void StepActions::remove(size_t index)
{
    m_session.edit([index](View& view) { removeStep(view, index); });
}

void StepActions::filterBy(const QString& column)
{
    whenAnswered([this, column] {
        const Answer& answer = *m_session.answer();
        const size_t leading = leadingFilterCount(answer.view);
        for (size_t index = 0; index < leading; ++index) {
            if (std::get<FilterStep>(answer.view.steps[index]).column == column && answer.outcome.grouping() == nullptr)
                return edit(index);
        }
        const Column* original = answer.loaded->slice.table->find(column);
        const size_t place =
            original != nullptr && !original->isNumber() ? leading : placeForNewStep(answer.view, FilterStep());
        if (const Column* found = answer.inputOf(place).table->find(column))
            add(newFilter(*found), place);
    });
}

void StepActions::zoom(const Period& first, const Period& last)
{
    const Answer& answer = *m_session.answer();
    const Column* periods = answer.outcome.result().table->periodColumn();
    if (periods == nullptr)
        return;
    const FilterStep filter{periods->info.id, FilterStep::Test::Between, {first.code(), last.code()}};
    const bool isInSource = answer.loaded->slice.table->find(filter.column) != nullptr;
    m_session.edit([&](View& view) {
        if (isInSource)
            return setLeadingFilter(view, filter);
        std::erase_if(view.steps, [&](const Step& step) {
            return std::holds_alternative<FilterStep>(step) && std::get<FilterStep>(step).column == filter.column;
        });
        view.steps.emplace_back(filter);
    });
}

void StepActions::openRows(Row position, const QString& column)
{
    const Answer& answer = *m_session.answer();
    if (position != noRow && answer.outcome.grouping() != nullptr && answer.view == m_session.view())
        m_session.edit([&](View& view) { view.steps.emplace_back(answer.outcome.openStepFor(position, column)); });
}

} // namespace twstats
