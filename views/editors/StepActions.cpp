#include "views/editors/StepActions.h"

#include "models/table/HeadingPeriods.h"
#include "models/view/PanelFilters.h"
#include "models/view/StepTypes.h"
#include "models/view/ViewEdits.h"
#include "views/editors/StepDialog.h"
#include "views/widgets/Widgets.h"

#include <QCheckBox>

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

QString chartedColumn(const Answer& answer, const Slice& input)
{
    return answer.chart.firstColumn().isEmpty() ? input.table->columns.front().info.id : answer.chart.firstColumn();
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
    auto section = StepTraits::Menu::None;
    for (const Step& step : newSteps()) {
        if (step.traits().menu == StepTraits::Menu::None)
            continue;
        if (std::exchange(section, step.traits().menu) != step.traits().menu)
            menu.addSeparator();
        menu.addAction(step.title() + "…", this, [this, step] { add(step); })
            ->setEnabled(m_session.answer() != nullptr);
    }
}

StepDialog* StepActions::openEditor(const Step& step, size_t place)
{
    const Answer& answer = *m_session.answer();
    const Slice& input = answer.inputOf(place);
    auto* dialog = new StepDialog(step, input, chartedColumn(answer, input), m_session.library(), m_window);
    openDialog(dialog);
    return dialog;
}

void StepActions::add(const Step& step, std::optional<size_t> chosenPlace)
{
    whenAnswered([this, step, chosenPlace] {
        const AnswerPtr answer = m_session.answer();
        const size_t place = chosenPlace.value_or(placeForNewStep(answer->view, step));
        const Slice& input = answer->inputOf(place);
        if (const auto first =
                step.traits().needsPeriods && !chosenPlace ? stepTowardsPeriods(*input.table) : std::nullopt) {
            m_session.edit([&](View& view) { insertNewStep(view, place, *first); });
            return add(step, place + 1);
        }
        StepDialog* dialog = openEditor(step, place);
        const size_t lastPlace = closingOrderStart(answer->view);
        const QCheckBox* goesLast =
            step.has(StepTraits::Effect::AddsRows) && lastPlace > place
                ? dialog->addChoice("last", Tr::tr("Add them to the result of the steps so far, not to the source"))
                : nullptr;
        std::optional<SortStep> sort;
        if (step.has(StepTraits::Effect::RanksRows) && !answer->outcome.facts().order)
            sort = SortStep{chartedColumn(*answer, input), true};
        connect(dialog, &QDialog::accepted, this, [=, this] {
            if (dialog->step().isBlank())
                return;
            m_session.edit([&](View& view) {
                insertNewStep(view, goesLast != nullptr && goesLast->isChecked() ? lastPlace : place, dialog->step());
                if (sort)
                    insertNewStep(view, place, *sort);
            });
        });
    });
}

void StepActions::edit(size_t index)
{
    whenAnswered([this, index] {
        if (index >= m_session.answer()->view.steps.size())
            return;
        StepDialog* dialog = openEditor(m_session.answer()->view.steps[index], index);
        connect(dialog, &QDialog::accepted, this, [this, dialog, index] {
            if (dialog->step().isBlank())
                return remove(index);
            m_session.edit([&](View& view) {
                if (index < view.steps.size())
                    view.steps[index] = dialog->step();
            });
        });
    });
}

void StepActions::remove(size_t index)
{
    m_session.edit([&](View& view) { removeStep(view, index, m_session.answer()->outcome); });
}

void StepActions::filterBy(const QString& column)
{
    whenAnswered([this, column] {
        const Answer& answer = *m_session.answer();
        const Column* prepared = answer.preparedTable().find(column);
        const bool isLabel = prepared != nullptr && !prepared->isNumber();
        if (const auto index = findPanelFilter(answer.view, column);
            index && (isLabel || answer.outcome.grouping() == nullptr))
            return edit(*index);
        const size_t place = isLabel ? panelStepsOf(answer.view).end : closingOrderStart(answer.view);
        if (const Column* found = answer.inputOf(place).table->find(column))
            add(coveringEveryFile(FilterStep::on(*found), answer.view, place), place);
    });
}

void StepActions::setFilter(const FilterStep& filter)
{
    m_session.edit([&](View& view) { setPanelFilter(view, m_session.answer()->outcome, filter); });
}

void StepActions::zoom(const Period& first, const Period& last)
{
    if (const Column* periods = m_session.answer()->outcome.last.table().periodColumn())
        setFilter({periods->info.id, FilterStep::Test::Between, {first.code(), last.code()}});
}

} // namespace twstats
