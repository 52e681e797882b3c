#include "views/panels/StepBar.h"

#include "models/engine/Describe.h"
#include "models/view/PanelFilters.h"
#include "views/panels/KindBar.h"
#include "views/widgets/AnswerMenu.h"
#include "views/widgets/FlowLayout.h"

#include <QHBoxLayout>
#include <QStyle>

namespace twstats {
namespace {

QString noticeOf(const Answer& answer, Notice::Rule rule)
{
    for (const auto* notices : {&answer.outcome.last.notices, &answer.chart.notices}) {
        if (const auto found = std::ranges::find(*notices, rule, &Notice::rule); found != notices->end())
            return found->text();
    }
    return {};
}

void setStyleProperty(QWidget& widget, const char* name, bool value)
{
    if (widget.property(name).toBool() == value)
        return;
    widget.setProperty(name, value);
    widget.style()->unpolish(&widget);
    widget.style()->polish(&widget);
}

/// The filter that the chip of a held period stands for, if there is one.
bool picksHeldPeriod(const Answer& answer, size_t index)
{
    const Period& held = answer.outcome.facts().heldPeriod;
    if (!held.isValid() || answer.periods.empty())
        return false;
    const QString id = answer.preparedTable().periodColumn()->info.id;
    return findPanelFilter(answer.view, id) == index && tickedValues(answer.view, id) == QStringList{held.code()};
}

} // namespace

StepBar::StepBar(Session& session, StepActions& steps)
    : m_session(session), m_steps(steps), m_flow(new QWidget), m_frequencies(new Segments("frequency")),
      m_add(makeButton("addStep", [] { return Tr::tr("＋ Step"); }, {}))
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_flow, 1);
    row->addWidget(new KindBar(session), 0, Qt::AlignTop);
    new FlowLayout(m_flow);
    m_flow->layout()->addWidget(m_frequencies);
    m_flow->layout()->addWidget(m_add);
    m_add->setProperty("role", "add");
    auto* menu = new QMenu(m_add);
    m_add->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { m_steps.fillMenu(*menu); });

    connect(m_frequencies, &Segments::chosen, this, [this](int index) {
        const Frequency chosen = m_session.answer()->frequencies[size_t(index)];
        m_session.edit([chosen](View& view) { view.frequency = view.frequency == chosen ? Frequency::None : chosen; });
    });
    connect(&session, &Session::answered, this, &StepBar::refill);
}

void StepBar::refill()
{
    const Answer& answer = *m_session.answer();
    QStringList names;
    for (const Frequency frequency : answer.frequencies)
        names << frequencyName(frequency);
    const Frequency used =
        answer.view.frequency != Frequency::None ? answer.view.frequency : answer.outcome.facts().frequency;
    m_frequencies->setChoices(names, names.indexOf(frequencyName(used)));
    m_frequencies->setToolTip(toolTipText(noticeOf(answer, Notice::Rule::Frequency)));
    m_chips.clear();
    addPeriodChip(answer);
    for (size_t index = 0; index < answer.view.steps.size(); ++index) {
        if (!picksHeldPeriod(answer, index))
            addStepChip(answer, index);
    }
    addTotalsChip(answer);
    if (const View& view = answer.view; !view.hidden.isEmpty() || !view.columns.isEmpty()) {
        const auto showAll = [this] { m_session.edit([](View& changed) { changed.hidden = changed.columns = {}; }); };
        const auto count = int(answer.outcome.result().table->columns.size() - answer.outcome.columns.size());
        if (count > 0 || answer.outcome.error)
            m_chips.push_back({Tr::tr("%Ln column(s) hidden", nullptr, count), Tr::tr("Show all columns"),
                               [showAll](QPushButton&) { showAll(); }, showAll});
    }
    showChips();
}

void StepBar::addStepChip(const Answer& answer, size_t index)
{
    const QString text = answer.describeStep(index);
    Chip chip{text, text, [this, index](QPushButton&) { m_steps.edit(index); },
              [this, index] { m_steps.remove(index); }};
    if (answer.view.steps[index].has(StepTraits::Effect::OpensRows))
        chip = {"‹ " + text, Tr::tr("Go back"), [remove = chip.remove](QPushButton&) { remove(); }, chip.remove};
    if (answer.outcome.failedStep == int(index)) {
        chip.text = "⚠ " + text;
        chip.toolTip = answer.outcome.error->summary();
        chip.isBroken = true;
    }
    m_chips.push_back(std::move(chip));
}

void StepBar::addPeriodChip(const Answer& answer)
{
    const Column* periods = answer.preparedTable().periodColumn();
    if (periods == nullptr || periods->type() != ColumnType::Period)
        return;
    const QString id = periods->info.id;
    if (const Period& held = answer.outcome.facts().heldPeriod; held.isValid() && !answer.periods.empty()) {
        m_chips.push_back(
            {Tr::tr("%1 %2 ▾", "the period column, and a period")
                 .arg(periods->info.name.text(), held.academic ? held.code() : held.text(answer.view.calendar)),
             noticeOf(answer, Notice::Rule::HeldPeriod), [this, id, held, all = answer.periods](QPushButton& button) {
                 QMenu* menu = makeAnswerMenu(m_session, &button);
                 for (auto period = all.rbegin(); period != all.rend(); ++period) {
                     QAction* action = menu->addAction(period->text(), this, [this, id, code = period->code()] {
                         m_steps.setFilter({id, FilterStep::Test::Is, {code}});
                     });
                     action->setCheckable(true);
                     action->setChecked(period->key() == held.key());
                 }
                 menu->popup(button.mapToGlobal(button.rect().bottomLeft()));
             }});
        return;
    }
    const auto isOnPeriods = [&](const Step& step) {
        return step.as<FilterStep>() != nullptr && step.as<FilterStep>()->column == id;
    };
    const auto& [first, last] = answer.span;
    if (!first.isValid() || first.key() == last.key() || std::ranges::any_of(answer.view.steps, isOnPeriods))
        return;
    const auto yearOf = [&](const Period& period) {
        return Period::ofYear(period.year, period.academic).code(answer.view.calendar);
    };
    m_chips.push_back({(first.year == last.year ? yearOf(first) : yearOf(first) + " – " + yearOf(last)) + " ▾",
                       Tr::tr("Choose a range of periods, or drag across the chart."),
                       [this, id](QPushButton&) { m_steps.filterBy(id); }});
}

void StepBar::addTotalsChip(const Answer& answer)
{
    const QString notice = noticeOf(answer, Notice::Rule::Totals);
    if (notice.isEmpty() && !answer.view.showTotals)
        return;
    m_chips.push_back({answer.view.showTotals ? Tr::tr("Totals shown ▾") : Tr::tr("Totals left out ▾"), notice,
                       [this](QPushButton& button) {
                           QMenu* menu = makeAnswerMenu(m_session, &button);
                           QAction* action =
                               menu->addAction(Tr::tr("Show total rows in rankings and charts"), this, [this] {
                                   m_session.edit([](View& view) { view.showTotals = !view.showTotals; });
                               });
                           action->setCheckable(true);
                           action->setChecked(m_session.view().showTotals);
                           menu->popup(button.mapToGlobal(button.rect().bottomLeft()));
                       }});
}

StepBar::ChipWidget StepBar::makeChipWidget(size_t index)
{
    const ChipWidget chip{new QWidget, new QPushButton, new QPushButton("✕")};
    auto* row = new QHBoxLayout(chip.frame);
    row->setContentsMargins({});
    row->setSpacing(0);
    for (const auto& [button, role] : {std::pair(chip.body, "chip"), std::pair(chip.cross, "remove")}) {
        button->setProperty("role", role);
        button->setObjectName(role);
        button->setFocusPolicy(Qt::TabFocus);
        row->addWidget(button);
    }
    connect(chip.body, &QPushButton::clicked, this,
            [this, index, body = chip.body] { Chip(m_chips[index]).click(*body); });
    connect(chip.cross, &QPushButton::clicked, this, [this, index] { Chip(m_chips[index]).remove(); });
    chip.frame
        ->addAction({}, QKeySequence::Delete, chip.cross,
                    [cross = chip.cross] {
                        if (cross->isVisible())
                            cross->click();
                    })
        ->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    m_flow->layout()->removeWidget(m_add);
    m_flow->layout()->addWidget(chip.frame);
    m_flow->layout()->addWidget(m_add);
    return chip;
}

void StepBar::showChips()
{
    while (m_widgets.size() < m_chips.size())
        m_widgets.push_back(makeChipWidget(m_widgets.size()));
    for (size_t index = 0; index < m_widgets.size(); ++index) {
        const ChipWidget& widget = m_widgets[index];
        widget.frame->setVisible(index < m_chips.size());
        if (index >= m_chips.size())
            continue;
        const Chip& chip = m_chips[index];
        setStyleProperty(*widget.body, "removable", bool(chip.remove));
        setStyleProperty(*widget.body, "broken", chip.isBroken);
        widget.body->setText(buttonText(chip.text));
        widget.body->setToolTip(toolTipText(chip.toolTip));
        widget.cross->setVisible(bool(chip.remove));
        widget.cross->setAccessibleName(Tr::tr("%1: %2").arg(Tr::tr("Remove"), chip.text));
    }
}

} // namespace twstats
