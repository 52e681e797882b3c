#include "views/panels/PointBar.h"

#include "views/widgets/Widgets.h"

#include <QHBoxLayout>

namespace twstats {

PointBar::PointBar(ChartActions& actions, ChartWidget& chart) : QWidget(&chart)
{
    setObjectName("pointBar");
    setAttribute(Qt::WA_StyledBackground);
    setAttribute(Qt::WA_NoMousePropagation);
    QPushButton* pin =
        makeButton("pin", [] { return Tr::tr("Pin the value"); }, [this, &actions] { actions.togglePin(m_hit); });
    QPushButton* note = makeButton(
        "note", [] { return Tr::tr("Note…"); }, [this, &actions] { actions.askForNote(actions.noteAt(m_hit)); });
    QPushButton* highlight = makeButton(
        "highlight", [] { return Tr::tr("Highlight"); },
        [this, &actions] { actions.toggleHighlight(actions.subjectAt(m_hit).key); });
    QPushButton* more = makeButton(
        "pointMenu", [] { return Tr::tr("More") + " ▾"; },
        [this, &actions] { actions.showMenu(m_hit, mapToGlobal(rect().bottomRight() - QPoint(70, 0))); });
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(4, 4, 4, 4);
    row->setSpacing(4);
    for (QPushButton* button : {pin, note, highlight, more})
        row->addWidget(button);
    addAction({}, QKeySequence::Cancel, this, &QWidget::hide);
    hide();

    connect(&chart, &ChartWidget::menuWanted, &actions, &ChartActions::showMenu);
    connect(&chart, &ChartWidget::pointClicked, this,
            [this, &actions, &chart, pin, highlight](std::optional<Hit> hit, QPoint at) {
                if (!hit || !chart.scene().spotOf(*hit))
                    return hide();
                m_hit = *hit;
                pin->setText(actions.isPinned(m_hit) ? Tr::tr("Unpin") : Tr::tr("Pin the value"));
                highlight->setVisible(actions.canHighlight(m_hit));
                adjustSize();
                // Clear of the pointer, so that a second click still reaches the chart.
                constexpr int clearance = 14;
                const int top = at.y() - clearance - height();
                move(std::max(0, std::min(at.x() - width() / 2, chart.width() - width())),
                     top >= 0 ? top : at.y() + clearance);
                show();
            });
}

} // namespace twstats
