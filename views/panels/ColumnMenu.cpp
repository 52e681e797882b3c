#include "views/panels/ColumnMenu.h"

#include "models/engine/Describe.h"
#include "models/steps/Group.h"
#include "models/steps/Split.h"
#include "models/view/ViewEdits.h"
#include "views/dialogs/SummaryDialog.h"
#include "views/widgets/Widgets.h"

namespace twstats {
namespace {

QAction* addEdit(QMenu& menu, const QString& text, Session& session, const std::function<void(View&)>& change,
                 std::optional<bool> isOn = {})
{
    QAction* action = menu.addAction(buttonText(text), &session, [&session, change] { session.edit(change); });
    action->setCheckable(isOn.has_value());
    action->setChecked(isOn.value_or(false));
    return action;
}

void toggle(QStringList& list, const QString& item)
{
    if (list.removeAll(item) == 0)
        list << item;
}

void addDashChoice(QMenu& menu, const QString& id, Session& session)
{
    const bool isZero = session.answer()->view.source.files.front().options.dashIsZero.contains(id);
    const auto change = [id, isZero](View& view) {
        for (SourceFile& file : view.source.files) {
            file.options.dashIsZero.removeAll(id);
            if (!isZero)
                file.options.dashIsZero << id;
        }
    };
    addEdit(menu, Tr::tr("\"-\" means zero"), session, change, isZero);
}

} // namespace

void fillKindMenu(QMenu& menu, const QString& id, Session& session)
{
    const ColumnInfo& info = session.answer()->outcome.result().table->get(id).info;
    for (const Kind kind : {Kind::Flow, Kind::Stock, Kind::Rate, Kind::Average})
        addEdit(menu, kindName(kind), session, [id, kind](View& view) { view.kinds[id] = kind; }, kind == info.kind);
    menu.addSeparator();
    if (session.answer()->view.kinds.contains(id))
        addEdit(menu, Tr::tr("Go by the table again"), session, [id](View& view) { view.kinds.remove(id); });
    else if (const QString reason = reasonText(info.kindReason); !reason.isEmpty())
        menu.addAction(buttonText(reason))->setEnabled(false);
}

void fillColumnMenu(QMenu& menu, const QString& id, Session& session, StepActions& steps, QWidget* parent)
{
    const AnswerPtr answer = session.answer();
    const Column& column = answer->outcome.result().table->get(id);
    menu.addAction(Tr::tr("Summary…"), parent,
                   [answer, id, parent] { openDialog(new SummaryDialog(answer->outcome.result(), id, parent)); });
    menu.addSeparator();
    addEdit(menu, Tr::tr("Sort ascending"), session, [id](View& view) { sortResult(view, {id, false}); });
    addEdit(menu, Tr::tr("Sort descending"), session, [id](View& view) { sortResult(view, {id, true}); });
    menu.addAction(Tr::tr("Filter…"), &steps, [&steps, id] { steps.filterBy(id); });
    menu.addAction(Tr::tr("Group by it…"), &steps, [&steps, id] { steps.add(GroupStep{{id}}); });
    if (column.type() == ColumnType::Text)
        menu.addAction(Tr::tr("Split…"), &steps, [&steps, id] { steps.add(SplitStep{id}); });
    menu.addSeparator();

    if (column.isNumber())
        fillKindMenu(*menu.addMenu(Tr::tr("What its numbers are")), id, session);
    if (const Column* original = answer->loaded->slice.table->find(id); original != nullptr && original->isNumber()) {
        const auto& readings = original->dictionary().readings;
        if (answer->loaded->dataset == nullptr && std::ranges::find(readings, Reading::Dash) != readings.end())
            addDashChoice(menu, id, session);
    }
    addEdit(menu, Tr::tr("Hide the column"), session, [id](View& view) {
        view.hidden << id;
    })->setEnabled(answer->outcome.columns.size() > 1);
    fillVisibleColumnsMenu(*menu.addMenu(Tr::tr("Columns shown")), session);
}

void fillVisibleColumnsMenu(QMenu& menu, Session& session)
{
    constexpr size_t mostListed = 200;
    menu.clear();
    if (!session.answer())
        return;
    const Answer& answer = *session.answer();
    addEdit(menu, Tr::tr("Show all columns"), session, [](View& view) { view.hidden = view.columns = {}; });
    menu.addSeparator();
    const auto& columns = answer.outcome.result().table->columns;
    QStringList hidden;
    for (size_t index = 0; index < columns.size(); ++index) {
        if (std::ranges::find(answer.outcome.columns, index) == answer.outcome.columns.end())
            hidden << columns[index].info.id;
    }
    for (const Column& column : std::span(columns).first(std::min(columns.size(), mostListed))) {
        const auto toggleShown = [hidden, id = column.info.id](View& view) {
            view.columns.clear();
            toggle(view.hidden = hidden, id);
        };
        addEdit(menu, column.info.name.text(), session, toggleShown, !hidden.contains(column.info.id));
    }
}

} // namespace twstats
