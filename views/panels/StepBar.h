#pragma once

#include "views/editors/StepActions.h"
#include "views/widgets/Widgets.h"

namespace twstats {

/// Above the chart: the frequency, a chip for each rule that acted and each step, and the kind of chart.
class StepBar : public QWidget {
public:
    StepBar(Session& session, StepActions& steps);

private:
    struct Chip {
        QString text;
        QString toolTip;
        std::function<void(QPushButton&)> click;
        std::function<void()> remove = {};
        bool isBroken = false;
    };
    struct ChipWidget {
        QWidget* frame;
        QPushButton* body;
        QPushButton* cross;
    };

    void refill();
    void addStepChip(const Answer& answer, size_t index);
    void addPeriodChip(const Answer& answer);
    void addTotalsChip(const Answer& answer);
    void showChips();
    ChipWidget makeChipWidget(size_t index);

    Session& m_session;
    StepActions& m_steps;
    QWidget* m_flow;
    Segments* m_frequencies;

    QPushButton* m_add;
    std::vector<Chip> m_chips;
    /// Reused from one answer to the next: styling a new button is slow, and would lose the keyboard's focus.
    std::vector<ChipWidget> m_widgets;
};

} // namespace twstats
