#pragma once

#include "views/editors/ChartActions.h"
#include "views/widgets/PanelList.h"

namespace twstats {

/// The right panel's second page: everything that can be changed about the chart, and what has been added to it.
class ChartPage : public PanelList {
public:
    ChartPage(Session& session, ChartActions& actions);

private:
    void refill();
    void addHeading(const QString& text) { m_draft.push_back({text, Entry::Look::Heading}); }
    void addChoice(const QString& text, bool isOn, const std::function<void(ChartChoice&)>& change);
    void addExtra(const QString& text, ChartExtra extra);
    void addRemovable(const QString& text, const std::function<void()>& act,
                      const std::function<void(ChartEdits&)>& remove);
    void addLayout(const Answer& answer);
    void addClasses(const twstats::Panel& panel);
    void addMarks(const Chart& chart);
    void addSeries(const Chart& chart);
    void addAxes(const Chart& chart);
    void chooseCounty();

    Session& m_session;
    ChartActions& m_actions;
    /// The entries, while they are being made.
    std::vector<Entry> m_draft;
};

} // namespace twstats
